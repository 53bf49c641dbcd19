"""Making a build serve one export.

Every page is still rendered, so that links are checked and each rule's home is known. Only the
chosen pages go further.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from footwork.exports import disk
from footwork.exports.edition import Edition, needs_scripts
from footwork.exports.selection import Selection
from footwork.steps import Build
from rules_core import FootworkError

NAME = "footwork-export"


class Narrowing(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """Joins the plugins of the build that `config` describes."""

    edition: Edition

    def __init__(
        self,
        config: MkDocsConfig,
        selection: Selection,
        format: str,
        static: bool,
        progress: Callable[[str], None],
    ) -> None:
        self._selection, self._progress = selection, progress
        self.themed = format == "offline"
        self._scripted = self.themed or (format == "single" and not static)
        self._directory_urls = config.use_directory_urls
        self._read = 0
        config.plugins[NAME] = self

    def choose(self, build: Build) -> Edition | None:
        """Settle the pages. Returns them if they are to be written as a site."""
        site = build.site
        pages = [p for p in self._selection.of(site) if self._scripted or not needs_scripts(p)]
        if not pages:
            raise FootworkError("Those pages need scripts. Export them as offline or single.")
        self.edition = Edition(build, pages, build.config.site_url or "", self._directory_urls)
        if not self.themed:
            return None
        disk.mend_links(self.edition)
        site.addresses = build.assets.manifest["addresses"] = self.edition.addresses()
        return self.edition

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav, self._count = nav, len(files.documentation_pages())

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        self._read += 1
        if self._read % 50 == 0:
            self._progress(f"Reading the pages: {self._read} of {self._count}")

    @event_priority(-100)
    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        kept = {page.name for page in self.edition.pages if self.themed}
        for file in files.documentation_pages():
            if file.src_uri not in kept:
                file.inclusion = InclusionLevel.EXCLUDED
        nav = self._nav
        nav.items[:] = _pruned(nav.items, kept)
        nav.pages[:] = [page for page in nav.pages if page.file.src_uri in kept]
        neighbours = [None, *nav.pages, None]
        for number, page in enumerate(nav.pages):
            page.previous_page, page.next_page = neighbours[number], neighbours[number + 2]
        if self.themed:
            config.extra.pop("homepage", None)
            nav.homepage = next(
                (p for p in nav.pages if p.is_homepage), next(iter(nav.pages), None)
            )


def _pruned(items: list[StructureItem], kept: set[str]) -> list[StructureItem]:
    for item in items:
        if isinstance(item, Section):
            item.children[:] = _pruned(item.children, kept)
    return [
        item
        for item in items
        if (
            item.file.src_uri in kept
            if isinstance(item, Page)
            else getattr(item, "children", 1) != []
        )
    ]
