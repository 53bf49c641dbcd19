"""What stands in for a calculator where nothing can run."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from footwork.exports.paper.derived import derived
from footwork.runtime.cache import fingerprint, remembered
from rules_core import Calculator, Lookup
from rules_core.html.blocks import blocks_html
from rules_core.html.canvas import Canvas
from rules_core.html.markup import Html, tag
from rules_core.play.ruleset import RuleSet
from rules_core.results.blocks import Block
from rules_core.text import listed

CALCULATOR = re.compile(
    r'(?P<live><rules-calculator\b[^>]*?\sdata-calculator="?(?P<id>[^"\s>]+)'
    r"[^<]*+(?:<(?!/rules-calculator>)[^<]*+)*+</rules-calculator>)"
    r"(?:<rules-lookups\b[^<]*+(?:<(?!/rules-lookups>)[^<]*+)*+</rules-lookups>)?"
)
"""A calculator in a rendered page, with its lookups if they have been put after it."""

_MOST_BORROWED = 4
_DERIVING = Path(__file__).with_name("derived.py").read_bytes()


class Lookups:
    """A planner's table can take seconds, so each is kept until the rules change.

    `core` is any text that changes whenever the engine, a game or the site's settings do.
    """

    def __init__(self, rules: RuleSet, core: str) -> None:
        self.rules = rules
        self._core = core
        self._tables: dict[str, Html] = {}
        self._html: dict[tuple[str, ...], Html] = {}
        self._declared: dict[str, list[Lookup]] = {}
        for entry in rules.entries.values():
            if isinstance(entry, Lookup):
                self._declared.setdefault(entry.calculator, []).append(entry)

    def declared(self, calculator: str) -> list[Lookup]:
        return self._declared.get(calculator, [])

    def table(self, lookup: Lookup) -> Html:
        return self._drawn(lookup.id, lambda: [lookup.sheet(self.rules)])

    def _drawn(self, id: str, blocks: Callable[[], Sequence[Block]]) -> Html:
        def draw() -> bytes:
            return blocks_html(blocks(), Canvas(self.rules)).encode()

        if id not in self._tables:
            key = fingerprint("lookup", _DERIVING, self._core, *self.rules.house, id)
            self._tables[id] = Html(remembered(key, draw).decode())
        return self._tables[id]

    def html(self, id: str, page: str) -> Html:
        """A calculator's tables and their house rules, less any that the page shows anyway."""
        declared = self.declared(id)
        wanted = [each for each in declared if f'data-view="entry:{each.id}"' not in page]
        key = (id, *(each.id for each in wanted))
        if key not in self._html and (wanted or not declared):
            calculator = self.rules.find(id, Calculator)
            tables = [self.table(each) for each in wanted] or self._stand_ins(calculator)
            house = made_under(self.rules, calculator.game)
            self._html[key] = tag(
                "div",
                tag("p", tag("strong", f"{calculator.title}: lookup"), class_="fw-title"),
                tables,
                tag("p", house, class_="fw-source") if house else None,
                class_="fw-lookups",
            )
        return self._html.get(key, Html())

    def _stand_ins(self, calculator: Calculator[Any]) -> list[Html]:
        if tables := self._drawn(calculator.id, lambda: derived(self.rules, calculator)):
            return [tables]
        # A tracker's answer follows from its whole history, so its game's tables must serve.
        firsts = [each[0] for each in self._declared.values() if each[0].game == calculator.game]
        note = "This one works only live." + " To do it by hand, use these tables." * bool(firsts)
        return [tag("p", note), *map(self.table, firsts[:_MOST_BORROWED])]

    def after_calculators(self, html: str) -> str:
        """A page with each calculator's lookups after its first appearance, for printing."""
        seen: set[str] = set()

        def add(found: re.Match[str]) -> str:
            if found["id"] in seen:
                return found[0]
            seen.add(found["id"])
            tables = self.html(found["id"], html)
            return found["live"] + tag("rules-lookups", tables)

        return CALCULATOR.sub(add, html)


@lru_cache(maxsize=1)
def lookups_for(rules: RuleSet, core: str) -> Lookups:
    """The same object for every step of one build."""
    return Lookups(rules, core)


def made_under(rules: RuleSet, *games: str) -> str:
    bearing = {house.id for game in games for house in rules.book.house_rules_for(game)}
    titles = [f"“{house.title}”" for house in rules.house_rules if house.id in bearing]
    if not titles:
        return "Made with no house rules." if bearing else ""
    return f"Made with the house rule{'s' * (len(titles) > 1)} {listed(titles)}."
