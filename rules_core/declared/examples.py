"""A GM's worked examples, whose expected figures are written as a book would print them."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from rules_core.asking.calculators import Answer, Output, chance_in, plain, show_output
from rules_core.asking.examples import Example
from rules_core.declared.calculators.calculator import DeclaredCalculator
from rules_core.declared.records import ExampleRecord, where_of
from rules_core.declared.rules import read_datum
from rules_core.errors import DataError, unknown
from rules_core.formulas.syntax.reader import key_of
from rules_core.model.entries import Source
from rules_core.play.ruleset import RuleSet
from rules_core.text import exact, number


@dataclass(frozen=True, eq=False)
class DeclaredExample(Example):
    """A decimal or a percentage need only be right to the places that it is written to."""

    def told(self, rules: RuleSet, answer: Answer) -> str:
        calculator = rules.entries.get(self.calculator)
        if not self.scene:
            return f"{answer.summary.rstrip('.')}."
        if isinstance(calculator, DeclaredCalculator):
            return calculator.question(rules, self.values).fill(self.scene)
        return super().told(rules, answer)

    def verify(self, rules: RuleSet) -> None:
        outputs = self.answer(rules).outputs
        for key, expected in self.expect.items():
            if key not in outputs:
                raise DataError(unknown("output", key, outputs))
            if not _agrees(outputs[key], str(expected)):
                raise DataError(
                    f"It expects {key} to be {expected}, but the rules give "
                    f"{_in_full(outputs[key], key)}."
                )


def _agrees(output: Output, expected: str) -> bool:
    if output is None or isinstance(output, str):
        return str(output).casefold() == expected.casefold()
    wanted, unit = read_datum(expected)
    if isinstance(wanted, str):
        return False
    found = Fraction(output) * (100 if unit == "%" else 1)
    if "." in expected or unit == "%":
        places = sum(map(str.isdigit, expected.partition(".")[2]))
        return number(found, places) == number(wanted, places)
    return found == wanted


def _in_full(output: Output, key: str) -> str:
    if not isinstance(output, Fraction) or output.denominator == 1:
        return str(plain(output))
    shown = number(output, 4) if chance_in(key, output) is None else show_output(output, key)
    return f"{exact(output)} ({shown})" if output.denominator < 10**9 else shown


def example_of(record: ExampleRecord, source: Source | None) -> Example:
    return DeclaredExample(
        record["id"],
        record["title"],
        record["text"],
        record["calculator"],
        {key_of(name): value for name, value in record["given"]},
        {key_of(name): value for name, value in record["expect"]},
        record.get("house"),
        source=source,
        where=where_of(record["id"]),
    )
