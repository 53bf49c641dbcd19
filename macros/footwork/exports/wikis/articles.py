"""A page as an article for any wiki: lookups for its calculators, and credits at its foot."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import quote

from footwork.content.site import SitePage
from footwork.exports.edition import Edition, Target, games_on, title_of
from footwork.exports.paper.lookups import CALCULATOR
from footwork.exports.trees import Element, parse, words_of
from rules_core import Calculator
from rules_core.paper.lookups import made_under
from rules_core.wikis.document import Node, Piece, paragraph
from rules_core.wikis.parsing import SCREEN_ONLY, read

_SAFE_SCHEME = re.compile(r"(https?|mailto|tel):|//", re.IGNORECASE)


def address_text(address: str) -> str:
    """An address with nothing in it that any wiki's markup acts on."""
    return quote(address, safe="%/:?#&=+,;@!$*-._~")


class Article(NamedTuple):
    """`ids` are all those of the page, in order. Each heading has one of its own."""

    blocks: tuple[Node, ...]
    ids: list[str]
    screen_only: set[str]


class Articles:
    """Reads each page once, for any number of wikis.

    Where a link or picture is on the site, its address is a key of `targets`.
    """

    _page: SitePage

    def __init__(self, edition: Edition) -> None:
        self.targets: dict[str, Target] = {}
        self._edition = edition
        self._read: dict[str, Article] = {}
        self._lookups: dict[str, tuple[Node, ...]] = {}
        self._shown: set[str] = set()
        self._copyright = words_of(edition.build.publication.copyright)

    def of(self, page: SitePage) -> Article:
        if page.name not in self._read:
            self._page, self._shown = page, set()
            # Forms are most of a page's bulk, and none of them is wanted.
            body = parse(CALCULATOR.sub(_emptied, page.html))
            self.prepare(body)
            _name_headings(body)
            ids = [str(id) for id in body.xpath("//@id")]
            left = {str(id) for each in body.find_class(SCREEN_ONLY) for id in each.xpath(".//@id")}
            blocks = read(body, self)
            if not any(block.kind == "heading" and block.detail == "1" for block in blocks):
                blocks = (Node("heading", (title_of(page),), "1"), *blocks)
            self._read[page.name] = Article(blocks, ids, left)
        return self._read[page.name]

    def prepare(self, body: Element) -> None:
        """For a subclass to change a page before it is read."""

    def made_under(self, page: SitePage) -> Piece:
        games = games_on(self._edition.site, page)
        return made_under(self._edition.rules, *(game.id for game in games))

    def foot(self, page: SitePage) -> tuple[Node, ...]:
        name: Piece = self._edition.title
        if address := self._edition.live(Target(page.url, page)):
            name = Node("link", (name,), address_text(address))
        source = Node("aside", ("From ", name, f". {self._copyright}".rstrip()))
        lines = (self.made_under(page), *self._edition.sources([page]))
        credits = (Node("aside", (line,)) for line in lines if line)
        return (Node("divider"), *map(paragraph, (source, *credits)))

    def address(self, href: str) -> str:
        target = self._edition.target(self._page, href) if href else None
        if target is None:
            return address_text(re.sub("^//", "https://", href)) if _SAFE_SCHEME.match(href) else ""
        key = f"/{target.path}?{target.query}#{target.fragment}"
        self.targets[key] = target
        return key

    def calculator(self, id: str) -> list[Piece]:
        if id in self._shown:
            return []
        self._shown.add(id)
        title = self._edition.rules.find(id, Calculator).title
        link = self.live_link(id, f"Open the live calculator: {title}")
        return [*self.lookups(id), *([paragraph(link)] if link else [])]

    def lookups(self, id: str) -> tuple[Node, ...]:
        html = self._edition.lookups.view(id, self._page.html)
        if html not in self._lookups:
            self._lookups[html] = read(parse(html), self)
        return self._lookups[html]

    def live_link(self, id: str, words: str) -> Node | None:
        address = self._edition.live_calculator(self._page, id)
        return Node("link", (words,), address_text(address)) if address else None


def _emptied(calculator: re.Match[str]) -> str:
    return f"{calculator[0].partition('>')[0]}></rules-calculator>"


def _name_headings(body: Element) -> None:
    taken = {""}
    for number, heading in enumerate(body.iter("h1", "h2", "h3", "h4", "h5", "h6")):
        if heading.get("id", "") in taken:
            heading.set("id", f"heading.{number}")
        taken.add(heading.get("id"))
