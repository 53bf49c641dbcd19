"""Tables for a calculator that declares no lookup."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from math import ceil, floor
from typing import Any

from rules_core.asking.calculators import Calculator
from rules_core.asking.fields import Dice, Field, Flag, Numeric, OneOf, Whole, as_text, bare
from rules_core.errors import InputError
from rules_core.play.ruleset import RuleSet
from rules_core.results.blocks import Block, Line, Sheet

_MOST_DERIVED = 2
_MOST_FIELDS_TRIED = 4
_MOST_ROWS = 12
_SCALES = (0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5)


def derived(rules: RuleSet, calculator: Calculator[Any]) -> list[Block]:
    """Its answer as each leading field changes. Nothing, if none of them changes it."""
    starts = calculator.inputs.texts(rules, {})
    fields = [f for f in calculator.inputs.fields.values() if _in_view(f, starts)]
    varied = (_varied(rules, calculator, field) for field in fields[:_MOST_FIELDS_TRIED])
    sheets = list(islice(filter(None, varied), _MOST_DERIVED))

    def captioned(sheet: Sheet) -> Sheet:
        held = [
            f"{field.label} {_values(rules, field).get(starts[field.name], starts[field.name])}"
            for field in fields
            if field.label != sheet.headings[0] and starts[field.name]
        ]
        return replace(sheet, caption=f"With {', '.join(held)}" if held else "")

    return [captioned(sheet) for sheet in sheets]


def _in_view(field: Field[Any], starts: dict[str, str]) -> bool:
    shown_if = field.layout.get("shown_if")
    applies = shown_if is None or starts[shown_if[0]] in shown_if[1]
    return applies and field.layout.get("place", "main") in ("main", "after")


def _varied(rules: RuleSet, calculator: Calculator[Any], field: Field[Any]) -> Sheet | None:
    answers = {}
    for value, label in islice(_values(rules, field).items(), _MOST_ROWS):
        with suppress(InputError):
            answers[label] = calculator.answer(rules, {field.name: value}).summary
    if len(set(answers.values())) < 2:
        return None
    return Sheet("", [field.label, "Answer"], [Line(row) for row in answers.items()])


def _values(rules: RuleSet, field: Field[Any]) -> dict[str, str]:
    kind = bare(field)
    if isinstance(kind, OneOf):
        return dict(kind.options(rules))
    if isinstance(kind, Flag):
        return {"false": "no", "true": "yes"}
    if isinstance(kind, Dice):
        return {f"{dice}D": f"{dice}D" for dice in range(1, min(kind.most, 8) + 1)}
    if isinstance(kind, Numeric):
        return {as_text(n): as_text(n) for n in _numbers(kind, field.start(rules))}
    return {}


def _numbers(field: Numeric[Any], start: str) -> list[int | Fraction]:
    low, high = ceil(field.low), floor(field.high)
    middle = round(float(start)) if re.fullmatch(r"-?\d+(\.\d+)?", start) else low
    if high - low < _MOST_ROWS:
        # Between 0.5 and 5, the ends say as much as the whole numbers.
        ends = [] if isinstance(field, Whole) else [field.low, field.high]
        return sorted({*range(low, high + 1), *ends})
    if middle < 8:
        first = max(low, middle - 4)
        near = list(range(first, first + 9))
    else:
        near = [round(middle * scale) for scale in _SCALES]
    return [n for n in near if low <= n <= high]
