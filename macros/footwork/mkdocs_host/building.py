"""Running MkDocs quietly, with its failures turned into plain messages."""

from __future__ import annotations

import errno
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import TemplateError
from mkdocs.commands.build import build
from mkdocs.commands.serve import serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import get_files

from footwork.build import Publication
from footwork.content.packaged import pages_for
from footwork.content.site import Site
from footwork.mkdocs_host.config import options_of, publication_of
from footwork.mkdocs_host.plugin import GUARD, FootworkPlugin, PagesChecked
from footwork.mkdocs_host.preview import FAILED
from footwork.mkdocs_host.screening import screen, screen_games
from footwork.output.sites import SITE, check_site_folder
from footwork.output.staging import staged
from footwork.sources.games import load_rulebook
from footwork.sources.options import Options
from footwork.sources.secrets.gate import Gate
from rules_core import FootworkError

_PREVIEW_NEWS = {"Serving on": "Serving on {} (Ctrl+C stops it)", "Reloading browsers": "Rebuilt."}


class _Reporter(logging.Handler):
    """Passes on warnings and a preview's news, and keeps errors for one closing message."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []
        self.serving = False
        self._failed = False

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.name == "mkdocs.livereload":
            self._preview_news(message)
        elif message.startswith("Error reading page") and message.endswith(":"):
            pass  # the reason follows
        elif record.levelno >= logging.ERROR and not self.serving:
            self.errors.append(message)
        elif record.levelno >= logging.WARNING:
            self._failed |= message == FAILED
            print(message, file=sys.stderr)

    def _preview_news(self, message: str) -> None:
        for phrase, news in _PREVIEW_NEWS.items():
            if phrase in message:
                self.serving = True
                if not self._failed:
                    print(news.format(message.split()[-1]))
                self._failed = False


@contextmanager
def _quietly() -> Iterator[None]:
    logger, reporter = logging.getLogger("mkdocs"), _Reporter()
    before = logger.level, logger.propagate
    logger.addHandler(reporter)
    logger.setLevel(logging.INFO)
    logger.propagate = False
    try:
        yield
    except MkDocsException as error:
        raise FootworkError("\n".join(reporter.errors) or error.message) from None
    except TemplateError as error:  # MkDocs has named the page
        raise FootworkError("\n".join(reporter.errors) or f"The theme failed: {error}") from None
    finally:
        logger.removeHandler(reporter)
        logger.setLevel(before[0])
        logger.propagate = before[1]


def load_site_config(config_file: str | None, **overrides: object) -> MkDocsConfig:
    with _quietly():
        return load_config(config_file, config_file_path=None, **overrides)


def plugin_of(config: MkDocsConfig) -> FootworkPlugin:
    for plugin in config.plugins.values():
        if isinstance(plugin, FootworkPlugin):
            return plugin
    raise FootworkError(f"{config.config_file_path}: Add footwork to the list under plugins.")


def read_settings(config_file: str | None) -> tuple[Options, Publication]:
    config = load_site_config(config_file)
    return options_of(plugin_of(config).config, config), publication_of(config)


def run_build(config: MkDocsConfig) -> Site:
    """Build into `config.site_dir`."""
    plugin = plugin_of(config)
    plugin.in_place = True
    with _quietly():
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        except PagesChecked:
            pass
        finally:
            config.plugins.on_shutdown()
    return plugin.site


def build_site(
    config_file: str | None, site_dir: str | None = None, site_url: str | None = None
) -> tuple[Path, Site]:
    """Build aside first, so that a failure leaves the last good site in place."""
    folder = site_dir and str(Path(site_dir).resolve())
    config = load_site_config(config_file, site_dir=folder, site_url=site_url)
    target = Path(config.site_dir)
    check_site_folder(target)
    with staged(target) as stage:
        config.site_dir = str(stage.folder)
        site = run_build(config)
        stage.put_in_place(SITE)
    return target, site


def check_site(config_file: str | None) -> Site:
    with TemporaryDirectory(prefix="footwork-") as scratch:
        config = load_site_config(config_file, site_dir=scratch)
        plugin_of(config).check_only = True
        return run_build(config)


def survey_secrets(config_file: str | None) -> tuple[Gate, bool]:
    """The gate once it has seen every file, and whether the site has its guard. No page is
    rendered, so this works on a site that will not build."""
    config = load_site_config(config_file)
    gate = Gate(options_of(plugin_of(config).config, config))
    book = load_rulebook(gate.options, gate)
    screen_games(pages_for(book) if gate.options.packaged_pages else {}, gate)
    screen(get_files(config), config, (), gate)
    return gate, GUARD in config.markdown_extensions


def serve_site(config_file: str | None, address: str | None, gm: bool = False) -> None:
    config = load_site_config(config_file, dev_addr=address)
    plugin_of(config).gm = gm
    host, port = config.dev_addr
    if gm and not address:  # to a browser another port is another site, with its own storage
        address = f"{host}:{port + 1}"
    if gm and host not in ("127.0.0.1", "localhost", "::1"):
        print(f"Anyone who can reach {host} can read every secret.", file=sys.stderr)
    try:
        with _quietly():
            serve(config_file, livereload=True, dev_addr=address)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise FootworkError("That port is in use. Pick another: serve -a 127.0.0.1:8001") from None
