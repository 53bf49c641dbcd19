"""What one build has learnt about its pages."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from footwork.sources.secrets.gate import Gate
from rules_core import Calculator, DataError, Game, Rulebook, Table
from rules_core.declared.naming import PAGES_GAME
from rules_core.html.markup import Html

_PLACEHOLDER = re.compile(r"<p>\s*<!--footwork:(\d+)-->\s*</p>|<!--footwork:(\d+)-->")


class Placed(NamedTuple):
    """A calculator on a page, with the values that its author gave it."""

    calculator: Calculator[Any]
    values: Mapping[str, object]
    html: str


@dataclass
class SitePage:
    """`name` is its path under docs/, `url` its address from the site's root, `path` its file.

    `anchors` maps each id that the page presents to the element that does so. `references` are
    the ids that its author linked to, and `calculators` those it holds. A `portable` page was
    written for any site, so it may mention what this one lacks. `properties` is its front matter.
    `afterwords` are blocks that wait for the end of the paragraph that asked for them.
    """

    name: str
    url: str
    path: str
    title: str = ""
    html: str = ""
    portable: bool = False
    properties: dict[str, Any] = field(default_factory=dict)
    anchors: dict[str, str] = field(default_factory=dict)
    references: list[str] = field(default_factory=list)
    calculators: list[str] = field(default_factory=list)
    placed: list[Placed] = field(default_factory=list)
    afterwords: list[tuple[str, str]] = field(default_factory=list)
    worked_out: list[str] = field(default_factory=list)
    """What Footwork itself made for it, from what the gate for secrets let through."""
    _blocks: list[str] = field(default_factory=list)

    def hold(self, html: str) -> str:
        """Keep a block out of Markdown's hands, which would rewrite it. Returns its stand-in."""
        self._blocks.append(html)
        self.worked_out.append(html)
        return f"<!--footwork:{len(self._blocks) - 1}-->"

    def with_blocks(self, html: str) -> str:
        held = {str(number): block for number, block in enumerate(self._blocks)}
        return _PLACEHOLDER.sub(lambda match: held.get(match[1] or match[2], match[0]), html)


Moves = dict[str, dict[str, SitePage]]
"""For each former address, the page that took each of its headings. "" stands for all others."""


class Site:
    page: SitePage
    """The page being rendered."""

    def __init__(self, book: Rulebook, gate: Gate | None = None) -> None:
        self.book = book
        self.gate = gate or Gate()
        self.rules = book.rules()
        self.pages: dict[str, SitePage] = {}
        self.addresses: dict[str, str] = {}
        self.moves: Moves = {}
        self.drawn: dict[str, Html] = {}
        """Calculators as they start, since many pages hold the same one."""
        self.faults: list[DataError] = []
        self.remarks: list[DataError] = []
        """What `check` reports, though it stops no build."""
        self.warnings: list[DataError] = []
        """Remarks that a build shows too."""
        self.withheld = 0
        """How many pages are secret."""

    def source_lines(self) -> list[tuple[str, str]]:
        """Each published line of the page's own file, after its `path:line`."""
        text = self.gate.pages.get(self.page.name)
        return [(f"{self.page.path}:{n}", line) for n, line in text.numbered] if text else []

    def listed_games(self) -> list[Game]:
        """A table's mark may be there only for links, so tables alone make no game of the pages."""
        ours = any(
            e.game == PAGES_GAME and not isinstance(e, Table) for e in self.book.entries.values()
        )
        return [game for game in self.book.games.values() if game.id != PAGES_GAME or ours]

    def begin(self, page: SitePage) -> None:
        self.page = self.pages[page.name] = page
