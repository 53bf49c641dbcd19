"""The MkDocs plugin. It only wires: the work is in plain functions, which will outlive MkDocs."""

from __future__ import annotations

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import clean_directory

from footwork import steps
from footwork.assets.files import Assets
from footwork.build import Build, Purpose
from footwork.content import links, tables
from footwork.content.calculator_blocks import with_calculators
from footwork.content.dice.odds import with_afterwords
from footwork.content.dice.random_tables import with_random_tables
from footwork.content.moves import find_moves
from footwork.content.site import Site, SitePage
from footwork.content.templating import Templating
from footwork.exports.steps import OneExport, WholeSite
from footwork.locations import nearby, raise_any
from footwork.mkdocs_host import last_check, preview, themes
from footwork.mkdocs_host.aside import Aside
from footwork.mkdocs_host.config import PluginConfig, options_of, publication_of
from footwork.mkdocs_host.macros_plugin import Host
from footwork.mkdocs_host.material import search
from footwork.mkdocs_host.pages import Pages
from footwork.mkdocs_host.screening import gm_page
from footwork.sources import games
from footwork.sources.secrets.gate import Gate
from footwork.sources.secrets.review.advice import summary
from footwork.sources.unlisted import unlisted_files
from rules_core import FootworkError
from rules_core.book.checks import faults
from rules_core.book.discovery import submodules

GUARD = "footwork.guard"

_log = logging.getLogger("mkdocs.plugins.footwork")


class PagesChecked(Exception):  # noqa: N818  (a signal, not an error)
    """Ends a check once every page has been read, before anything is written."""


@contextmanager
def _stopping_the_build() -> Iterator[None]:
    try:
        with games.blaming_game_code():
            yield
    except FootworkError as error:
        raise PluginError(str(error)) from None


def _warn(message: str, config: MkDocsConfig) -> None:
    """The page is whole all the same, so even a strict build goes on."""
    _log.log(logging.INFO if config.strict else logging.WARNING, message)


class FootworkPlugin(BasePlugin[PluginConfig]):  # type: ignore[no-untyped-call]
    site: Site
    build: Build
    purpose: Purpose = "site"
    export: OneExport | None = None
    check_only = False
    gm = False
    """Build the GM's edition, with every secret."""
    in_place = False
    """Write straight into `site_dir`, which is a scratch folder or is being added to."""
    _aside: Aside | None = None
    _depth = 0  # a plugin may run a build inside a build
    _server: LiveReloadServer | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.in_place |= dirty or command == "serve"
        if command == "serve":
            self.purpose = "preview"
            sys.dont_write_bytecode = True  # it would land in a watched folder and start a rebuild

    def on_shutdown(self) -> None:
        # MkDocs keeps one plugin object for the whole process.
        self.purpose, self.export, self.check_only, self._server = "site", None, False, None
        self.gm = self.in_place = False
        self._leave()

    def on_build_error(self, *, error: Exception) -> None:
        self._leave()

    def _leave(self) -> None:
        if self._aside:
            self._aside.close()
        self._aside, self._depth = None, 0

    @event_priority(1000)  # before another plugin notes the folder, or the extensions
    def _take_charge(self, config: MkDocsConfig) -> None:
        config.markdown_extensions[:] = [e for e in config.markdown_extensions if e != GUARD]
        search.set_up(config, replaced=self.config.search)
        self._depth += 1
        if self.gm:
            config.site_name = f"GM · {config.site_name}"
        if not self.in_place and not self._aside:
            self._aside = Aside(config)

    def _configure(self, config: MkDocsConfig) -> None:
        if self.purpose == "preview":
            games.forget_games()
        with _stopping_the_build():
            try:
                gate = Gate(options_of(self.config, config), self.gm)
                book = games.load_rulebook(gate.options, gate)
            finally:
                self._watch()  # a file just added to mkdocs.yml may be the very one to mend
            raise_any(faults(book))
            self.site = Site(book, gate)
            self.site.remarks += unlisted_files(options_of(self.config), gate.read)
        self._steps = [*submodules(steps.__name__), self.export or WholeSite()]
        self._templating = Templating(self.site, self.config.lenient or self.config.obsidian)
        if not self.config.lenient:
            # Our own link check follows, and names the line.
            config.validation.links.not_found = config.validation.links.anchors = 0
            config.validation.links.unrecognized_links = 0

    on_config = CombinedEvent(_take_charge, _configure)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        plugin = config.plugins.get("macros")
        self._host = Host(plugin, self._templating) if plugin else None

    @event_priority(100)  # no other plugin may see a secret
    def _gather(self, files: Files, /, *, config: MkDocsConfig) -> None:
        with _stopping_the_build():
            self._pages = Pages(self.site, files, config, self.site.gate.options)

    @event_priority(-100)  # other plugins may have added pages
    def _arrange(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._pages.arrange(files)

    on_files = CombinedEvent(_gather, _arrange)

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        nav.items[:] = self._pages.indexes.shortened(nav.items)

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        file = page.file
        self.site.begin(SitePage(file.src_uri, file.url, file.abs_src_path or file.src_uri))

    @event_priority(50)
    def _before_other_plugins(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        is_ours = self._pages.is_as_screened(markdown, page)
        markdown = self._with_our_macros(self._pages.begin(markdown, page), page)
        self.site.page.worked_out += [markdown] * is_ours
        return markdown

    def _with_our_macros(self, markdown: str, page: Page) -> str:
        with _stopping_the_build():
            markdown = with_calculators(self.site, markdown)
        if page.meta.get("render_macros") is False:
            return markdown
        if self._host and not self._pages.is_packaged(page):
            self._host.hand_over(markdown)
            return markdown
        page.meta["render_macros"] = False  # once is enough
        with _stopping_the_build():
            return self._templating.render(markdown)

    @event_priority(-1)
    def _after_other_plugins(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        if self._host is None or page.meta.get("render_macros") is False:
            return markdown
        with _stopping_the_build():
            return self._host.follow_up(markdown, dict(page.meta))

    on_page_markdown = CombinedEvent(_before_other_plugins, _after_other_plugins)

    @event_priority(50)
    def _place_blocks(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        self._pages.end()
        if self.gm:
            html = gm_page(html, page, self.site.gate)
        self.site.page.properties = dict(page.meta)
        themes.keep_titles_as_text(page)
        self.site.page.title = str(page.title or "")
        html = tables.with_marked_tables(self.site, html)
        html = with_afterwords(self.site.page, with_random_tables(self.site, html))
        self._as_we_left_it = self.site.page.with_blocks(html)
        return self._as_we_left_it

    @event_priority(-100)
    def _mend_blocks(self, html: str, /, **_: object) -> str:
        return themes.with_blocks_mended(self._as_we_left_it, html)

    on_page_content = CombinedEvent(_place_blocks, _mend_blocks)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        pages = [file.page for file in files.documentation_pages() if file.page]
        for page in pages:
            self.site.pages[page.file.src_uri].html = page.content or ""
        with _stopping_the_build():
            links.resolve(self.site)
            raise_any(self.site.faults)
            urls = [file.url for file in files if file.inclusion is not InclusionLevel.EXCLUDED]
            links.check(self.site, urls, self.config.lenient)
            self.site.moves = find_moves(self.site, urls)
            if self.check_only:
                self.site.remarks += self.site.warnings
                last_check.check_pages(self.site, config)
                raise PagesChecked
            self._show_warnings(config)
            self._pages.wiki.connect(
                self.export.pages(self.site) if self.export else self.site.pages.values()
            )
            assets, folder = Assets(self.site.book, self.site.addresses), Path(config.site_dir)
            self.build = Build(
                self.site, publication_of(config), self.purpose, folder, assets, self._steps
            )
            self.build.run("prepare")
        for page in pages:
            page.content = self.site.pages[page.file.src_uri].html
        config.extra_css.insert(0, self.build.assets.style_sheet)
        self._scripts, self._lacking = self.build.assets.scripts(), set[str]()
        config.extra_javascript.extend(self._scripts)
        themes.keep_names_as_text(config)

    @event_priority(1)
    def _before_search(self, _: object, /, *, page: Page, config: MkDocsConfig, **__: Any) -> None:
        has_rules = bool(self.site.pages[page.file.src_uri].anchors)
        self._searched = search.AsSearched(page, config, has_rules)

    @event_priority(-1)
    def _after_search(self, _: object, /, **__: Any) -> None:
        self._searched.restore()

    on_page_context = CombinedEvent(_before_search, _after_search)

    @event_priority(100)
    def _fit_the_theme(self, html: str, /, *, page: Page, config: MkDocsConfig) -> str:
        self._as_we_left_it = html
        if html.strip():  # or the theme means to skip it
            for lack in themes.lacks(html, bool(self.site.pages[page.file.src_uri].calculators)):
                if lack not in self._lacking:
                    self._lacking.add(lack)
                    _warn(f"{page.file.src_uri}: The theme's template {lack}.", config)
            html = themes.with_assets(html, page.url, self.build.assets.style_sheet, self._scripts)
        return html

    on_post_page = CombinedEvent(_fit_the_theme, _mend_blocks)

    def _finish(self, *, config: MkDocsConfig) -> None:
        with _stopping_the_build():
            self.build.assets.write(self.build.folder)
            self.build.run("finish")
        self._show_warnings(config)

    def _show_warnings(self, config: MkDocsConfig) -> None:
        for warning in dict.fromkeys(nearby(str(each)) for each in self.site.warnings):
            _warn(warning, config)
        self.site.warnings.clear()

    @event_priority(-1000)  # after whatever any other plugin writes
    def _release(self, *, config: MkDocsConfig) -> None:
        self._depth -= 1
        if self._depth or self.purpose == "export":  # an export's own files are checked
            return
        with _stopping_the_build():
            try:
                last_check.check_folder(self.site, config, Path(config.site_dir))
            except FootworkError:
                clean_directory(config.site_dir)
                raise
            if self._aside:
                self._aside.put_in_place()
        self._leave()
        for line in summary(self.site.gate):
            _log.info(line)

    on_post_build = CombinedEvent(_finish, _release)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> None:
        self._server = server
        self._watch()
        server.builder = preview.forgiving(server.builder, Path(config.site_dir))

    def _watch(self) -> None:
        if self._server:
            for path in games.game_folders():
                if Path(path).exists():
                    self._server.watch(path)
