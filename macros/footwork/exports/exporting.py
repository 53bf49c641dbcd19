"""One export, from the build that renders its pages to the files on disk."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from footwork.exports import destination, disk
from footwork.exports.selection import Selection, refusal
from footwork.exports.single.file import single_file
from footwork.exports.wikis.files import wiki_files
from footwork.exports.wikis.writers import WRITERS
from footwork.locations import nearby
from footwork.mkdocs_host.building import load_site_config, plugin_of, run_build
from footwork.mkdocs_host.narrowing import Narrowing
from footwork.sources import games
from rules_core import FootworkError

FORMATS = ("offline", "single", *WRITERS)


@dataclass(frozen=True)
class Export:
    """With no `house_rules`, the site's. With no `site_url`, that of mkdocs.yml."""

    format: str
    path: Path
    selection: Selection = field(default_factory=Selection)
    house_rules: Sequence[str] | None = None
    site_url: str | None = None
    static: bool = False
    live_links: bool = False

    @property
    def is_one_file(self) -> bool:
        return self.format == "single" or self.path.suffix.lower() == ".zip"


@dataclass(frozen=True)
class Exported:
    pages: int
    size: int
    has_address: bool


def export(
    wanted: Export, config_file: str | None = None, progress: Callable[[str], None] = lambda _: None
) -> Exported:
    _check(wanted)
    with TemporaryDirectory(prefix="footwork-") as scratch:
        config = load_site_config(config_file, site_dir=scratch, site_url=wanted.site_url)
        if wanted.path.resolve().is_relative_to(Path(config.docs_dir).resolve()):
            raise FootworkError(
                f"{nearby(str(wanted.path))} is among the site's own pages, where the next build "
                "would publish it. Export somewhere else."
            )
        plugin = plugin_of(config)
        if wanted.house_rules is not None:
            book = games.load_rulebook(plugin.config)
            plugin.config.house_rules = list(book.rules(wanted.house_rules).house)
        narrowing = Narrowing(config, wanted.selection, wanted.format, wanted.static, progress)
        if wanted.format == "offline":
            disk.configure(config)
        plugin.purpose = "export"
        progress("Reading the pages")
        run_build(config)
        edition = narrowing.edition
        progress(f"Making the {wanted.format} export")
        with games.blaming_game_code():
            if wanted.format == "single":
                files = {"": destination.sealed(single_file(edition, wanted.static))}
            elif wanted.format == "offline":
                files = disk.offline_files(edition)
            else:
                files = wiki_files(edition, wanted.format, wanted.live_links)
    progress(f"Writing {nearby(str(wanted.path))}")
    return Exported(len(edition.pages), _write(wanted, files), bool(edition.address))


def _check(wanted: Export) -> None:
    """Whatever can be refused before the wait."""
    if wanted.format not in FORMATS:
        raise refusal("format", wanted.format, FORMATS)
    if wanted.static and wanted.format != "single":
        raise FootworkError("--static goes with the format single.")
    if wanted.live_links and wanted.format not in WRITERS:
        raise FootworkError(f"--live-links goes with these formats: {', '.join(WRITERS)}.")
    if wanted.site_url is not None and not re.match(
        r"https?://[^/\s?#]+[^\s?#]*$", wanted.site_url
    ):
        raise FootworkError("--site-url needs a whole address, such as https://example.org/rules/.")
    if wanted.format == "single" and wanted.path.suffix.lower() not in (".html", ".htm"):
        raise FootworkError("A browser needs the file's name to end in .html, as in -o rules.html.")
    (destination.check_file if wanted.is_one_file else destination.check_folder)(wanted.path)


def _write(wanted: Export, files: dict[str, bytes]) -> int:
    if not wanted.is_one_file:
        destination.write_folder(wanted.path, files)
        return sum(map(len, files.values()))
    content = files[""] if wanted.format == "single" else destination.sealed_zip(files)
    destination.write_file(wanted.path, content)
    return len(content)
