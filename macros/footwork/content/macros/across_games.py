"""Macros that gather from every game: rulings, and what house rules change."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from footwork.content.macros.rules import Macros as Placing
from footwork.content.site import Site
from footwork.runtime.bundle import core_sources
from footwork.runtime.cache import fingerprint, remembered
from rules_core import DataError, Entry, Fold, HouseRule, Ruling
from rules_core.book.comparisons import Comparison, Rewording
from rules_core.declared.calculators.calculator import DeclaredCalculator
from rules_core.errors import unknown
from rules_core.html.blocks import blocks_html
from rules_core.html.calculators import switches_html
from rules_core.html.canvas import Canvas, rule_link
from rules_core.html.entries import view_html
from rules_core.html.markup import Html, tag
from rules_core.model.entries import PART

_OPEN_TABLES = 3


def _heading(text: str) -> str:
    """A Markdown heading, so that it joins the page's contents, whatever the text holds."""
    return "## " + re.sub(r"[^\w ,.-]|_", lambda mark: f"&#{ord(mark[0])};", " ".join(text.split()))


class Macros:
    def __init__(self, site: Site) -> None:
        self._site = site

    def rulings(self) -> str:
        """Every ruling and erratum, game by game, each linked to its place in the rules."""
        rules, parts = self._site.rules, []
        for game in self._site.book.games.values():
            found = sorted(self._site.book.every(Ruling, game.id), key=lambda r: not r.erratum)
            items = [
                tag(
                    "div",
                    tag("rules-view", view_html(rules, name), data_view=name, class_="fw-block"),
                    tag("p", rule_link(rules, ruling.id, "See it in its place")),
                    class_="fw-listed",
                )
                for ruling in found
                for name in [f"entry:{ruling.id}"]
            ]
            if items:
                listing = tag("rules-block", items, data_search_exclude=True)
                parts += [_heading(game.title), self._site.page.hold(listing)]
        return "\n\n".join([self._handout(), *parts] if self._site.book.ruling_options else parts)

    def _handout(self) -> str:
        return self._site.page.hold(tag("rules-block", tag("rules-handout"), class_="screen-only"))

    def house_rule_changes(self, id: str = "", /) -> str:
        """A house rule, or all of them, "as printed" beside "at our table", with the odds."""
        known = self._site.book.house_rules
        if id and id not in known:
            raise DataError(unknown("house rule", id, known))
        parts = [self._handout()] if known and not id else []
        for house_rule in [known[id]] if id else known.values():
            parts.append(_heading(house_rule.title))
            parts.append(self._site.page.hold(self._remembered_changes(house_rule)))
            added = (each for each in house_rule.added if isinstance(each, DeclaredCalculator))
            parts += (Placing(self._site).calculator(each.id) for each in added)
        return "\n\n".join(parts) or "This site has no house rules."

    def _remembered_changes(self, house_rule: HouseRule) -> str:
        # Working out every lookup table twice is slow, and only a change to the rules can alter it.
        settings = self._site.book.settings
        code = [
            Path(__file__).read_bytes(),
            *(s for _, s in sorted(core_sources(settings).items())),
        ]
        key = fingerprint(house_rule.id, settings.to_json(), *code)
        html = remembered(key, lambda: tag("rules-block", self._changes(house_rule)).encode())
        return html.decode()

    def _changes(self, house_rule: HouseRule) -> Iterator[Html]:
        rules, book = self._site.rules, self._site.book
        comparison = Comparison(book, house_rule)
        games = ", ".join(game.title for game in book.games.values() if game.id in house_rule.games)
        about = tag("p", f"{games}. {house_rule.reason}")
        yield tag("div", switches_html(rules, [house_rule]), about, class_="fw-house-rule")
        yield from map(self._rewording, comparison.rewordings())
        for title, sheets in (
            ("How the odds move", list(comparison.odds())),
            ("What it does to the tables", list(comparison.tables())),
            ("What it does to the answers", list(comparison.lookups())),
        ):
            if sheets:
                first, rest = sheets[:_OPEN_TABLES], sheets[_OPEN_TABLES:]
                blocks = [*first, Fold("More tables that change", rest)] if rest else first
                shown = blocks_html(blocks, Canvas(rules))
                yield tag("h3", title)
                yield tag("div", shown, class_="fw-block fw-changes")

    def _rewording(self, change: Rewording) -> Html:
        sides = (("As printed", change.before), ("At our table", change.after))
        rules, (whole, is_part, _) = self._site.rules, change.entry.id.partition(PART)
        title = f"{rules.find(whole, Entry).title}: {change.entry.title}" if is_part else ""
        return tag(
            "div",
            tag("p", tag("strong", rule_link(rules, whole, title))),
            tag(
                "dl", (tag("div", tag("dt", a), tag("dd", b or "No such rule.")) for a, b in sides)
            ),
            class_="fw-rewording",
        )
