"""A declared calculator as a table, for places where nothing can run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cache
from itertools import islice
from math import ceil, floor
from typing import Any

from rules_core.asking.fields import Field, Flag, Numeric, OneOf, as_text
from rules_core.asking.lookups import Axis, Lookup
from rules_core.declared.calculators.calculator import DeclaredCalculator
from rules_core.declared.calculators.fields import WIDEST
from rules_core.declared.calculators.question import Question
from rules_core.declared.calculators.roles import fields_behind
from rules_core.errors import DataError, InputError, unknown
from rules_core.formulas.showing import odds_cell
from rules_core.play.ruleset import RuleSet
from rules_core.results.blocks import Line, Sheet

_REFUSED = "not allowed"
_ROWS, _COLUMNS, _BESIDE_OTHERS = 7, 5, 3
_MOST_LISTED, _MOST_ROWS, _MOST_COLUMNS = 12, 24, 6
_STRIDES = ((9, 1), (19, 2), (49, 5), (99, 10), (249, 25), (999, 100))


@dataclass(frozen=True, eq=False)
class DeclaredLookup(Lookup):
    """With `outputs`, each is a column, and the rows change each of the `varied` fields in turn.

    An axis with no values takes some on either side of its field's start.
    """

    _: KW_ONLY
    outputs: Sequence[str] = ()
    varied: Sequence[Axis] = ()

    def sheet(self, rules: RuleSet) -> Sheet:
        try:
            calculator, rows, columns = self.frame(rules)
        except (DataError, InputError) as error:
            raise DataError(f"{self.id}: {error}", self.where) from None
        fields, cells = (
            calculator.inputs.fields,
            _Cells(rules, calculator, self.fixed, with_units=bool(self.outputs)),
        )
        if self.outputs:
            labels = [calculator.label_in(key, calculator.glossary(rules)) for key in self.outputs]
            corner = "Changing" if self.varied[1:] else fields[self.rows.field].label
            lines = list(islice(self._each_alone(rules, calculator, cells), _MOST_ROWS))
            return Sheet(self._caption(rules, calculator), [corner, *labels], lines)
        corner = f"{fields[self.rows.field].label} ↓ {fields[self.columns.field].label} →"
        lines = []
        for row, label in rows.items():
            across = ({self.rows.field: row, self.columns.field: column} for column in columns)
            lines.append(Line([label, *(cells.at(values, [self.output])[0] for values in across)]))
        return Sheet(self._caption(rules, calculator), [corner, *columns.values()], lines)

    def frame(self, rules: RuleSet) -> tuple[DeclaredCalculator, dict[str, str], dict[str, str]]:
        calculator = rules.find(self.calculator, DeclaredCalculator)
        calculator.inputs.read(rules, self.fixed)
        for key in self.outputs or [self.output]:
            if key not in calculator.outputs:
                raise DataError(unknown("output", key, calculator.outputs))
        rows = _ticks(rules, calculator, self.rows, _ROWS)
        return calculator, rows, _ticks(rules, calculator, self.columns, _COLUMNS)

    def verify(self, rules: RuleSet) -> None:
        calculator, *_ = self.frame(rules)
        if not self.outputs and self.rows.field == self.columns.field:
            raise DataError(f"Its rows and its columns both vary {self.rows.field}.")
        for axis in (self.rows, self.columns):
            for value in axis.values:
                calculator.inputs.fields[axis.field].read(str(value), rules)

    def _each_alone(
        self, rules: RuleSet, calculator: DeclaredCalculator, cells: _Cells
    ) -> Iterator[Line]:
        several, starts = len(self.varied) > 1, calculator.inputs.texts(rules, self.fixed)
        unchanged = cells.at({}, self.outputs) if several else []
        if several:
            yield Line(["Nothing", *unchanged])
        for axis in self.varied:
            name = calculator.inputs.fields[axis.field].label
            ticks = _ticks(rules, calculator, axis, _BESIDE_OTHERS if several else _ROWS)
            for text, label in ticks.items():
                if not several or text != starts[axis.field]:
                    found = cells.at({axis.field: text}, self.outputs)
                    if found != unchanged:
                        yield Line([f"{name}: {label}" if several else label, *found])

    def _caption(self, rules: RuleSet, calculator: DeclaredCalculator) -> str:
        """Its title, and the values that it holds still."""
        keys = self.outputs or [self.output]
        moving = [] if self.varied[1:] else [self.rows.field, self.columns.field]
        question = calculator.question(rules, self.fixed)
        behind = fields_behind(calculator, question.glossary, keys)
        held = question.held(behind, moving)
        means = [key for key in keys if question.is_a_mean(key)]
        notes = [f"With {held}."] * bool(held) + ["Totals are averages."] * bool(means)
        if not self.outputs and (unit := calculator.unit_in(self.output, question.glossary)):
            notes.insert(0, f"In {unit}.")
        return " ".join([f"{self.title}." if notes else self.title, *notes])


class _Cells:
    """Cells that differ only in their numbers share one question. A grid has no room for units."""

    def __init__(
        self,
        rules: RuleSet,
        calculator: DeclaredCalculator,
        fixed: Mapping[str, object],
        with_units: bool,
    ) -> None:
        self._with_units = with_units
        self._rules, self._calculator, self._fixed = rules, calculator, fixed
        self._questions: dict[object, Question] = {}
        self._number = cache(lambda name, text: calculator.inputs.fields[name].read(text, rules))

    def at(self, values: Mapping[str, str], keys: Sequence[str]) -> list[str]:
        fields = self._calculator.inputs.fields
        numbers = [name for name in values if isinstance(fields[name], Numeric)]
        rest = {name: text for name, text in values.items() if name not in numbers}
        like = (*numbers, *rest.items())
        try:
            if like not in self._questions:
                given = {**self._fixed, **rest}
                self._questions[like] = self._calculator.question(self._rules, given)
            for name in numbers:
                self._questions[like].renumber(name, self._number(name, values[name]))
            shown = self._questions[like].shown(keys, keep=True)
        except InputError:
            return [_REFUSED] * len(keys)
        return [odds_cell(each.odds, unit=each.unit * self._with_units).text for each in shown]


def _ticks(rules: RuleSet, calculator: DeclaredCalculator, axis: Axis, most: int) -> dict[str, str]:
    if axis.values or axis.field not in calculator.asked:
        ticks = axis.ticks(rules, calculator)
        return {text: re.sub("^-", "−", label) for text, label in ticks.items()}
    field = calculator.inputs.fields[axis.field]
    if isinstance(field, OneOf | Flag):
        room = _MOST_LISTED if most != _COLUMNS else _MOST_COLUMNS
        return dict(islice(axis.ticks(rules, calculator).items(), room))
    texts = _around(
        field, field.start(rules), calculator.asked[axis.field].get("step"), most, rules
    )
    return {text: text.replace("-", "−") for text in texts}


def _around(
    field: Field[Any], start: str, step: str | None, most: int, rules: RuleSet
) -> list[str]:
    """Values about a field's start, which stop at 0 unless its author allows for less."""
    if not isinstance(field, Numeric):
        ladder = field.ladder(start, rules)
        if ladder is None or ladder.here is None:
            return [start]
        first = max(ladder.rungs.start or 1, ladder.here - most // 2)
        return [ladder.text(rung) for rung in range(first, first + most) if rung in ladder.rungs]
    if not step and most > _BESIDE_OTHERS and 2 <= field.high - field.low <= most + 1:
        return [str(whole) for whole in range(ceil(field.low), floor(field.high) + 1)]
    middle = Fraction(start)
    size = abs(middle)
    stride = Fraction(
        step or next((s for top, s in _STRIDES if size <= top), 10 ** len(start) // 100)
    )
    low = 0 if field.low == -WIDEST and middle > 0 else field.low
    near = (middle + n * stride for n in sorted(range(-most, most), key=abs))
    return [as_text(v) for v in sorted(islice((v for v in near if low <= v <= field.high), most))]
