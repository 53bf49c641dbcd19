"""Lookups for printing, quick references, embeds, and what a reader can download."""

from __future__ import annotations

from urllib.parse import unquote

from footwork.exports import disk, downloads
from footwork.exports.bare import BarePages
from footwork.exports.edition import Edition
from footwork.exports.embeds import add_embeds
from footwork.exports.paper import quick_reference
from footwork.mkdocs_host import narrowing
from footwork.steps import Build

ORDER = 10


def prepare(build: Build) -> None:
    export = build.config.plugins.get(narrowing.NAME)
    edition = export.choose(build) if isinstance(export, narrowing.Narrowing) else _whole(build)
    if edition is None:
        return
    sheets = {game.id for game in quick_reference.games_of(edition)}
    for page in edition.pages:
        page.html += downloads.page_actions(edition, page, sheets)


def finish(build: Build) -> None:
    export = build.config.plugins.get(narrowing.NAME)
    if isinstance(export, narrowing.Narrowing):
        if export.themed:
            _for_paper(export.edition, BarePages(build, disk.HELPER))
        return
    edition, pages = _whole(build), BarePages(build)
    _for_paper(edition, pages)
    add_embeds(edition, pages)
    if build.purpose == "site":
        downloads.add_downloads(edition)


def _for_paper(edition: Edition, pages: BarePages) -> None:
    """Lookups join the pages only now, so that the search never reads them."""
    quick_reference.add_quick_references(edition, pages)
    for page in edition.pages:
        path = edition.build.folder / unquote(page.url)
        path = path / "index.html" if path.is_dir() else path
        if page.calculators and path.is_file():
            path.write_bytes(edition.lookups.after_calculators(path.read_bytes().decode()).encode())


def _whole(build: Build) -> Edition:
    return Edition(build, build.site.pages.values(), build.config.site_url or "")
