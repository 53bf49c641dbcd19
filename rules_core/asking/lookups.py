"""A calculator as a table to look answers up in, for places where nothing can run."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import TYPE_CHECKING, Any

from rules_core.asking.calculators import Calculator, show_output
from rules_core.asking.fields import Field, Flag, OneOf, as_text, bare
from rules_core.errors import DataError, InputError, unknown
from rules_core.model.entries import Entry
from rules_core.results.blocks import Line, Sheet

if TYPE_CHECKING:
    from rules_core.play.ruleset import RuleSet

_REFUSED = "not allowed"


@dataclass(frozen=True)
class Axis:
    """A field and the values to try. A choice or a flag with no values tries them all."""

    field: str
    values: Sequence[object] = ()

    def ticks(self, rules: RuleSet, calculator: Calculator[Any]) -> dict[str, str]:
        """Each value, with its label."""
        if self.field not in calculator.inputs.fields:
            raise DataError(unknown("field", self.field, calculator.inputs.fields))
        varied = bare(calculator.inputs.fields[self.field])
        labels = varied.options(rules) if isinstance(varied, OneOf) else {}
        if isinstance(varied, Flag):
            labels = {"false": "No", "true": "Yes"}
        texts = [as_text(value) for value in self.values] or list(labels)
        if not texts:
            raise DataError(f'List the values to try, as in Axis("{self.field}", [...]).')
        return {text: labels.get(text, text) for text in texts}


@dataclass(frozen=True, eq=False)
class Lookup(Entry):
    """One output against two fields, the rest `fixed`. The title should say what is fixed."""

    calculator: str
    output: str
    rows: Axis
    columns: Axis
    fixed: Mapping[str, object] = field(default_factory=dict)
    only_if: Mapping[str, bool] = field(default_factory=dict, kw_only=True)
    """House rules that must be on, or off, for it to belong on a quick reference."""

    def sheet(self, rules: RuleSet) -> Sheet:
        try:
            calculator, rows, columns = self.frame(rules)
            lines = [
                Line([label, *(self._cell(rules, row, column) for column in columns)])
                for row, label in rows.items()
            ]
        except (DataError, InputError) as error:
            raise DataError(f"{self.id}: {error}", self.where) from None
        fields = calculator.inputs.fields
        corner = f"{fields[self.rows.field].label} ↓ {fields[self.columns.field].label} →"
        return Sheet(self.title, [corner, *columns.values()], lines)

    def frame(self, rules: RuleSet) -> tuple[Calculator[Any], dict[str, str], dict[str, str]]:
        """Its calculator, rows and columns, with nothing worked out."""
        calculator = rules.find(self.calculator, Calculator)
        rows, columns = (axis.ticks(rules, calculator) for axis in (self.rows, self.columns))
        calculator.inputs.read(rules, self.fixed)  # a mistake here must not pass as refusals
        return calculator, rows, columns

    def verify(self, rules: RuleSet) -> None:
        """Raise if any name in it is wrong, at the cost of one cell."""
        calculator, rows, columns = self.frame(rules)
        if self.rows.field == self.columns.field:
            raise DataError(f"Its rows and its columns both vary {self.rows.field}.")
        for axis, ticks in ((self.rows, rows), (self.columns, columns)):
            _verify_choices(rules, calculator.inputs.fields[axis.field], ticks)
        for row, column in product(rows, columns):
            if self._cell(rules, row, column) != _REFUSED:
                return

    def _cell(self, rules: RuleSet, row: str, column: str) -> str:
        values = {**self.fixed, self.rows.field: row, self.columns.field: column}
        try:
            outputs = rules.find(self.calculator, Calculator).answer(rules, values).outputs
        except InputError:
            return _REFUSED
        if self.output not in outputs:
            raise DataError(unknown("output", self.output, outputs))
        return show_output(outputs[self.output], self.output)


def _verify_choices(rules: RuleSet, varied: Field[Any], texts: Iterable[str]) -> None:
    """A misspelt choice would pass for one that is not allowed. A house rule may add a real one."""
    if not isinstance(bare(varied), OneOf | Flag):
        return
    for text in texts:
        try:
            varied.read(text, rules)
        except InputError:
            houses = (rules.book.rules([id]) for id in rules.book.house_rules)
            if not any(_reads(varied, text, house) for house in houses):
                raise


def _reads(varied: Field[Any], text: str, rules: RuleSet) -> bool:
    try:
        varied.read(text, rules)
    except InputError:
        return False
    return True
