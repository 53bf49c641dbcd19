"""A file for each page, in one wiki's markup, linked together as far as that wiki allows."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import PurePosixPath
from posixpath import dirname, relpath
from urllib.parse import quote, unquote

from footwork.content.site import SitePage
from footwork.exports.edition import Edition, Target, title_of
from footwork.exports.trees import parse
from footwork.exports.wikis.articles import Articles, address_text
from footwork.exports.wikis.writers import WRITERS
from footwork.exports.wikis.writers.mediawiki import INTERNAL

_NOT_IN_A_TITLE = re.compile(r'[][#<>|{}/\\:*?"_%&~\s]+')
_LONGEST_TITLE = 80


def wiki_files(edition: Edition, format: str, live_links: bool = False) -> dict[str, bytes]:
    writer = WRITERS[format]()
    wiki = _WIKIS.get(format, _Files)(edition, live_links)
    files = {}
    for page in edition.pages:
        text = writer.document((*wiki.body(page), *wiki.foot(page)))
        files[f"{wiki.stem(page)}.{writer.ENDING}"] = text.encode()
    return files | wiki.images


class _Files(Articles):
    def __init__(self, edition: Edition, live_links: bool) -> None:
        super().__init__(edition)
        self.images: dict[str, bytes] = {}
        self._live_links = live_links
        self._headings: dict[str, dict[str, str]] = {}

    def stem(self, page: SitePage) -> str:
        return str(PurePosixPath(page.name).with_suffix(""))

    def within(self, target: Target) -> str:
        return "" if self._live_links or not target.page else self.place(target.page, target)

    def place(self, page: SitePage, target: Target) -> str:
        return ""

    def heading_over(self, page: SitePage, id: str) -> str:
        """Wikis make anchors of headings alone, so a link to a rule goes to the one above it."""
        if id and page.name not in self._headings:
            over = self._headings[page.name] = {}
            words = ""
            for element in parse(page.html).xpath("//*[@id]"):
                if re.fullmatch("h[2-6]", element.tag):
                    for permalink in element.find_class("headerlink"):
                        permalink.drop_tree()
                    words = " ".join(element.text_content().split())
                over[element.get("id")] = words
        return self._headings.get(page.name, {}).get(id, "")

    def carry(self, target: Target, name: str) -> None:
        if file := self.edition.file(target):
            self.images[name] = file.read_bytes()


class _Fragments(_Files):
    def place(self, page: SitePage, target: Target) -> str:
        here = page is self.page and target.fragment
        return address_text(f"#{target.fragment}") if here else ""


class _Vault(_Files):
    """Markdown files find each other by their paths."""

    def place(self, page: SitePage, target: Target) -> str:
        words = self.heading_over(page, target.fragment)
        anchor = words and "#" + quote(re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-"))
        return (
            anchor if anchor and page is self.page else self._to(f"{self.stem(page)}.md") + anchor
        )

    def carried(self, target: Target) -> str:
        self.carry(target, unquote(target.path))
        return self._to(unquote(target.path))

    def _to(self, path: str) -> str:
        return quote(relpath(f"/{path}", f"/{dirname(self.page.name)}"))


class _MediaWiki(_Files):
    """Articles find each other by their titles, which are the files' names."""

    @cached_property
    def _titles(self) -> dict[str, str]:
        # From every page of the site, so that a title does not depend on what is exported with it.
        pages = self.edition.site.pages.values()
        sections = self.edition.sections
        titles = (f"{sections.get(p.name) or self.edition.title} - {title_of(p)}" for p in pages)
        return dict(zip((page.name for page in pages), _distinct(titles), strict=True))

    def stem(self, page: SitePage) -> str:
        return self._titles[page.name]

    def place(self, page: SitePage, target: Target) -> str:
        words = self.heading_over(page, target.fragment)
        anchor = f"#{words}" if words and not re.search(r"[][<>|{}#]", words) else ""
        return INTERNAL + (anchor if anchor and page is self.page else self.stem(page) + anchor)

    def carried(self, target: Target) -> str:
        name = _NOT_IN_A_TITLE.sub("-", unquote(target.path))
        self.carry(target, f"images/{name}")
        return INTERNAL + name


_WIKIS: dict[str, type[_Files]] = {"html": _Fragments, "markdown": _Vault, "mediawiki": _MediaWiki}


def _distinct(titles: Iterable[str]) -> list[str]:
    """Titles that MediaWiki and every file system accept, and can tell apart."""
    taken: dict[str, str] = {}
    for wanted in titles:
        title = plain = _NOT_IN_A_TITLE.sub(" ", wanted)[:_LONGEST_TITLE].strip(" .-") or "Page"
        number = 1
        while title.casefold() in taken:
            number += 1
            title = f"{plain} ({number})"
        taken[title.casefold()] = title
    return list(taken.values())
