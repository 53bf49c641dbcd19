"""A calculator as a table to look answers up in, for places where nothing can run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from rules_core.asking.calculators import Calculator, show_output
from rules_core.asking.fields import OneOf, as_text, bare
from rules_core.errors import DataError, InputError, unknown
from rules_core.model.entries import Entry
from rules_core.results.blocks import Line, Sheet

if TYPE_CHECKING:
    from rules_core.play.ruleset import RuleSet


@dataclass(frozen=True)
class Axis:
    """A field and the values to try. A choice with no values tries all its options."""

    field: str
    values: Sequence[object] = ()

    def ticks(self, rules: RuleSet, calculator: Calculator[Any]) -> dict[str, str]:
        """Each value, with its label."""
        if self.field not in calculator.inputs.fields:
            raise DataError(unknown("field", self.field, calculator.inputs.fields))
        varied = bare(calculator.inputs.fields[self.field])
        labels = varied.options(rules) if isinstance(varied, OneOf) else {}
        texts = [as_text(value) for value in self.values] or list(labels)
        return {text: labels.get(text, text) for text in texts}


@dataclass(frozen=True, eq=False)
class Lookup(Entry):
    """One output against two fields, the rest `fixed`. The title should say what is fixed."""

    calculator: str
    output: str
    rows: Axis
    columns: Axis
    fixed: Mapping[str, object] = field(default_factory=dict)

    def sheet(self, rules: RuleSet) -> Sheet:
        calculator = rules.find(self.calculator, Calculator)
        rows, columns = (axis.ticks(rules, calculator) for axis in (self.rows, self.columns))
        calculator.inputs.read(rules, self.fixed)  # a mistake here must not pass as refusals

        def cell(row: str, column: str) -> str:
            values = {**self.fixed, self.rows.field: row, self.columns.field: column}
            try:
                outputs = calculator.answer(rules, values).outputs
            except InputError:
                return "not allowed"
            if self.output not in outputs:
                raise DataError(unknown("output", self.output, outputs))
            return show_output(outputs[self.output], self.output)

        fields = calculator.inputs.fields
        corner = f"{fields[self.rows.field].label} ↓ {fields[self.columns.field].label} →"
        lines = [Line([label, *(cell(row, c) for c in columns)]) for row, label in rows.items()]
        return Sheet(self.title, [corner, *columns.values()], lines)
