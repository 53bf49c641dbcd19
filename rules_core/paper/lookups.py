"""What stands in for a calculator where nothing can run."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any

from rules_core.asking.calculators import Calculator
from rules_core.asking.lookups import Lookup
from rules_core.errors import DataError, InputError
from rules_core.html.blocks import blocks_html
from rules_core.html.canvas import Canvas
from rules_core.html.markup import Html, tag
from rules_core.model.rules import Ruling
from rules_core.paper.derived import derived
from rules_core.play.ruleset import RuleSet
from rules_core.results.blocks import Block
from rules_core.text import listed

_MOST_BORROWED = 4


class Lookups:
    """Every calculator's tables under one set of rules. A planner's can take seconds to draw."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self._tables: dict[str, Html] = {}
        self._declared: dict[str, list[Lookup]] = {}
        for entry in rules.entries.values():
            if isinstance(entry, Lookup):
                self._declared.setdefault(entry.calculator, []).append(entry)

    def declared(self, calculator: str) -> list[Lookup]:
        return self._declared.get(calculator, [])

    def table(self, lookup: Lookup) -> Html:
        return self._kept(lookup.id, lambda: [lookup.sheet(self.rules)])

    def derived(self, calculator: Calculator[Any]) -> Html:
        return self._kept(calculator.id, lambda: derived(self.rules, calculator))

    def _kept(self, id: str, blocks: Callable[[], Sequence[Block]]) -> Html:
        if id not in self._tables:
            self._tables[id] = self.draw(id, blocks)
        return self._tables[id]

    def draw(self, id: str, blocks: Callable[[], Sequence[Block]]) -> Html:
        try:
            return blocks_html(blocks(), Canvas(self.rules))
        except (DataError, InputError):
            if self.rules is self.rules.book.rules():
                raise  # the author's to mend
            return Html()  # it is about a row or a rule that the reader has put out of play

    def html(self, id: str, shown: Collection[str] = ()) -> Html:
        """A calculator's tables and the rules behind them, less those that are `shown` anyway."""
        calculator, declared = self.rules.find(id, Calculator), self.declared(id)
        wanted = [each for each in declared if each.id not in shown]
        if declared and not wanted:
            return Html()
        tables = [self.table(each) for each in wanted] or self._stand_ins(calculator)
        lost = (each.title for each in wanted if not self.table(each))
        house = made_under(self.rules, calculator.game)
        return tag(
            "div",
            tag("p", tag("strong", f"{calculator.title}: lookup"), class_="fw-title"),
            tables,
            (tag("p", f"Left out, since these rules do not allow it: {title}") for title in lost),
            tag("p", house, class_="fw-source") if house else None,
            class_="fw-lookups",
        )

    def _stand_ins(self, calculator: Calculator[Any]) -> list[Html]:
        if tables := self.derived(calculator):
            return [tables]
        # A tracker's answer follows from its whole history, so its game's tables must serve.
        firsts = [each[0] for each in self._declared.values() if each[0].game == calculator.game]
        note = "This one works only live." + " To do it by hand, use these tables." * bool(firsts)
        return [tag("p", note), *map(self.table, firsts[:_MOST_BORROWED])]


@lru_cache(maxsize=2)
def lookups_under(rules: RuleSet) -> Lookups:
    return Lookups(rules)


def made_under(rules: RuleSet, *games: str) -> str:
    """The house rules that are on for these games, and any ruling that is not the site's."""
    book = rules.book
    bearing = {house.id for game in games for house in book.house_rules_for(game)}
    titles = [f"“{house.title}”" for house in rules.house_rules if house.id in bearing]
    house = f"the house rule{'s' * (len(titles) > 1)} {listed(titles)}" if titles else ""
    sentences = [f"Made with {house or 'no house rules'}."] if bearing else []
    reached = {id for game in games if game in book.games for id in book.games[game].requires}
    for id in rules.rulings:
        ruling = rules.entries.get(id)
        if isinstance(ruling, Ruling) and ruling.game in (*games, *reached):
            sentences.append(f"{ruling.title}: {ruling.options[rules.option_of(ruling)]}.")
    return " ".join(sentences)
