"""A calculator's answers as printed, beside those under a house rule."""

from __future__ import annotations

from rules_core.declared.calculators.calculator import DeclaredCalculator
from rules_core.declared.calculators.question import Shown
from rules_core.errors import InputError
from rules_core.formulas.showing import odds_cell
from rules_core.play.ruleset import RuleSet
from rules_core.results.blocks import Cell, Line, Sheet
from rules_core.text import signed


def moved_odds(calculator: DeclaredCalculator, before: RuleSet, after: RuleSet) -> Sheet | None:
    """At its starting values. None if the house rule leaves those answers alone."""
    try:
        questions = [r.current(calculator).question(r, {}) for r in (before, after)]
        pairs = list(zip(*(question.shown() for question in questions), strict=True))
    except InputError:
        return None
    if all(was.output == now.output for was, now in pairs):
        return None
    lines = [Line([now.label, _figure(was), _figure(now, _change(was, now))]) for was, now in pairs]
    held = questions[0].held(list(calculator.asked))
    caption = f"{calculator.title}, with {held}" if held else calculator.title
    return Sheet(caption, ["Answer", "As printed", "At our table"], lines)


def _figure(shown: Shown, change: str = "") -> Cell:
    cell = odds_cell(shown.odds, unit=shown.unit)
    note = ", ".join(filter(None, (cell.note, change)))
    return Cell(cell.text, note, tone="fair" if change else "", meter=cell.meter)


def _change(was: Shown, now: Shown) -> str:
    if was.output == now.output:
        return ""
    if was.odds.sort != now.odds.sort or now.odds.sort == "text":
        return "changed"
    shift = now.odds.mean - was.odds.mean
    if now.odds.sort == "number":
        return signed(shift)
    return f"{signed(round(shift * 100, 1))} points" if now.odds.rolled else "changed"
