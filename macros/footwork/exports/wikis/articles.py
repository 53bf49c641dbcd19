"""A page as a wiki's article: lookups for its calculators, and credits at its foot."""

from __future__ import annotations

import re
from urllib.parse import quote

from footwork.content.site import SitePage
from footwork.exports.edition import Edition, Target, title_of
from footwork.exports.paper.lookups import CALCULATOR
from footwork.exports.trees import words_of
from footwork.exports.wikis.document import Node, Piece, paragraph
from footwork.exports.wikis.parsing import read
from rules_core import Calculator

_SAFE_SCHEME = re.compile(r"(https?|mailto|tel):|//", re.IGNORECASE)


def address_text(address: str) -> str:
    """An address with nothing in it that any wiki's markup acts on."""
    return quote(address, safe="%/:?#&=+,;@!$*-._~")


class Articles:
    """Every link goes to the live site. Subclasses know better for some wikis."""

    page: SitePage
    """The page being read."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._lookups: dict[str, tuple[Node, ...]] = {}
        self._shown: set[str] = set()
        self._copyright = words_of(edition.build.publication.copyright)

    def body(self, page: SitePage) -> tuple[Node, ...]:
        self.page, self._shown = page, set()
        # Forms are most of a page's bulk, and none of them is wanted.
        html = CALCULATOR.sub(
            r'<rules-calculator data-calculator="\g<id>"></rules-calculator>', page.html
        )
        blocks = read(html, self)
        if not any(block.kind == "heading" and block.detail == "1" for block in blocks):
            return (Node("heading", (title_of(page),), "1"), *blocks)
        return blocks

    def foot(self, page: SitePage) -> tuple[Node, ...]:
        name: Piece = self.edition.title
        if address := self.edition.live(Target(page.url, page)):
            name = Node("link", (name,), address_text(address))
        source = Node("aside", ("From ", name, f". {self._copyright}".rstrip()))
        credits = (Node("aside", (line,)) for line in self.edition.credits([page]))
        return (Node("divider"), *map(paragraph, (source, *credits)))

    def link(self, href: str) -> str:
        target = self.edition.target(self.page, href) if href else None
        if target is None:
            return address_text(re.sub("^//", "https://", href)) if _SAFE_SCHEME.match(href) else ""
        within = self.edition.holds(target.page) and not target.query and self.within(target)
        return within or address_text(self.edition.live(target))

    def image(self, src: str) -> str:
        target = self.edition.target(self.page, src)
        carried = target and self.edition.file(target) and self.carried(target)
        return carried or self.link(src)

    def within(self, target: Target) -> str:
        """The wiki's address for a place in an exported page, if that can be known."""
        return ""

    def carried(self, target: Target) -> str:
        """The wiki's address for an image, if it can go along."""
        return ""

    def calculator(self, id: str) -> list[Piece]:
        if id in self._shown:
            return []
        self._shown.add(id)
        html = self.edition.lookups.html(id, self.page.html)
        if html not in self._lookups:
            self._lookups[html] = read(html, self)
        pieces: list[Piece] = [*self._lookups[html]]
        if address := self.edition.live_calculator(self.page, id):
            words = f"Open the live calculator: {self.edition.rules.find(id, Calculator).title}"
            pieces.append(paragraph(Node("link", (words,), address_text(address))))
        return pieces
