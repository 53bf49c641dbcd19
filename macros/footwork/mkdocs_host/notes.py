"""A GM's own pages in a build: read as Obsidian reads them, and joined up as a wiki."""

from __future__ import annotations

import json
from itertools import count

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from footwork.content.dice.dice_roller import VaultRolls
from footwork.content.site import Site
from footwork.content.wiki.connections import Wiki
from footwork.content.wiki.tags import Tags
from footwork.mkdocs_host import dialects
from footwork.mkdocs_host.material.properties import keep_usable
from footwork.sources.notes.layout import spaced_out
from footwork.sources.notes.tags import tags_of
from footwork.sources.notes.unshown import DRAWING, unshown
from footwork.sources.notes.vault import folded
from footwork.sources.notes.wikilinks import Surroundings, Wikilinks
from rules_core import DataError


def add_page(files: Files, config: MkDocsConfig, name: str, title: str, body: str = "") -> File:
    """One that Footwork makes up, for a list."""
    header = f"title: {json.dumps(title, ensure_ascii=False)}\nrender_macros: false\nhide: [toc]"
    content = f"---\n{header}\n---\n{body}"
    file = File.generated(config, name, content=content, inclusion=InclusionLevel.INCLUDED)
    files.append(file)
    return file


class Notes:
    def __init__(self, site: Site, files: Files, config: MkDocsConfig) -> None:
        self._site, self._config = site, config
        self._vault, options = site.gate.vault, site.gate.options
        self._obsidian = options.obsidian
        self._keep_addresses_apart(files)
        self.wiki = Wiki()
        if options.obsidian if options.wiki is None else options.wiki:
            self.wiki.notes = set(self._vault.public)
            self._add_tags(files)
        published = {file.src_uri for file in files if file.inclusion.is_in_serve()}
        tag_pages = {key: tag.page for key, tag in self.wiki.tags.every.items()}
        slug = dialects.heading_slug(config)
        self._around = Surroundings(self._vault, slug, published.__contains__, tag_pages)

    def read(self, markdown: str, page: Page) -> str:
        """A page as plain Markdown."""
        name = page.file.src_uri
        if name not in self._vault.public:
            return markdown
        dropped = keep_usable(page.meta, self._config, is_note=self._obsidian)
        if not self._obsidian:
            for key in dropped:
                self._warn(name, f"{key}:", f"The theme cannot use this {key}, so it is ignored.")
            return markdown
        if self._vault.is_drawing(name):
            self._warn(name, "excalidraw-plugin", DRAWING)
            return "*This drawing can be seen only in Obsidian.*"
        rolls = VaultRolls(self._site)
        links = Wikilinks(self._around, name, page.file.url, rolls.link)
        markdown = spaced_out(rolls.spans(links.markdown(markdown)))
        self.wiki.embeds[name] = links.embedded
        for written, message in links.remarks.items():
            self._warn(name, written, message)
        if text := self._site.gate.pages.get(name):
            for line, message in unshown(text.text, dialects.drawn(self._config)):
                self._site.warnings.append(DataError(message, text.where(line)))
        return markdown

    def _warn(self, name: str, written: str, message: str) -> None:
        text = self._site.gate.pages.get(name)
        self._site.warnings.append(DataError(message, text.where_is(written) if text else name))

    def _add_tags(self, files: Files) -> None:
        public = self._vault.public.items()
        notes = {n: tags_of(t, self._obsidian) for n, t in public if not self._vault.is_drawing(n)}
        tags = self.wiki.tags = Tags(notes, files.src_uris.keys())
        for tag in tags.every.values():
            file = add_page(files, self._config, tag.page, f"#{tag.name}", "[All tags](index.md)")
            file.inclusion = InclusionLevel.NOT_IN_NAV
        if tags.every:
            index = add_page(files, self._config, tags.index, "Tags")
            if self._config.nav is not None:
                index.inclusion = InclusionLevel.NOT_IN_NAV

    def _keep_addresses_apart(self, files: Files) -> None:
        """Keep.md and Keep/index.md would be written to one file. The last has always won it."""
        own = [file for file in files if file.src_uri in self._vault.public]
        taken, seen = {folded(file.dest_uri) for file in files}, dict[str, File]()
        for file in reversed(own):
            other = seen.setdefault(folded(file.dest_uri), file)
            if other is file:
                continue
            message = f"This page and {other.src_uri} would have one address"
            if other.dest_uri != file.dest_uri:
                message += " on Windows and macOS. Rename one."
            else:
                file.dest_uri = _numbered(file.dest_uri, taken)
                taken.add(folded(file.dest_uri))
                vars(file).pop("url", None)  # MkDocs has kept the old one
                message += f", so this one is at {file.url}. Rename one."
            self._warn(file.src_uri, "", message)


def _numbered(path: str, taken: set[str]) -> str:
    ending = "/index.html" if path.endswith("/index.html") else ".html"
    paths = (f"{path.removesuffix(ending)}-{number}{ending}" for number in count(2))
    return next(each for each in paths if folded(each) not in taken)
