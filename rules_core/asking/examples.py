"""Worked examples as data, so a build can tell when one no longer matches its rule."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from rules_core.asking.calculators import Answer, Calculator, Output, Plain, plain, show_output
from rules_core.asking.fields import OneOf
from rules_core.errors import DataError, unknown
from rules_core.model.entries import Entry
from rules_core.text import exact

if TYPE_CHECKING:
    from rules_core.play.ruleset import RuleSet


@dataclass(frozen=True, eq=False)
class Example(Entry):
    """A scene whose `{names}` are the calculator's outputs or fields.

    `expect` holds the outputs as printed, or under `house` if it is given. Without `house` the
    page follows the reader's house rules.
    """

    scene: str
    calculator: str
    values: Mapping[str, object]
    expect: Mapping[str, Plain]
    house: Sequence[str] | None = None

    def rules_for(self, rules: RuleSet) -> RuleSet:
        return rules if self.house is None else rules.with_house(self.house)

    def answer(self, rules: RuleSet) -> Answer:
        return rules.find(self.calculator, Calculator).answer(rules, self.values)

    def told(self, rules: RuleSet, answer: Answer) -> str:
        """The scene with its numbers in."""
        inputs = rules.find(self.calculator, Calculator).inputs
        words = inputs.texts(rules, self.values)
        for name, field in inputs.fields.items():
            if isinstance(field, OneOf):
                words[name] = field.options(rules)[field.key(words[name], rules)]
        words |= {key: show_output(value, key) for key, value in answer.outputs.items()}

        def word(match: re.Match[str]) -> str:
            if match[1] not in words:
                raise DataError(unknown("field or output", match[1], words))
            return str(words[match[1]])

        return re.sub(r"\{(\w+)\}", word, rules.fill(self.scene))

    def verify(self, rules: RuleSet) -> None:
        """Raise DataError unless the rules still give what the example expects."""
        if not self.expect:
            raise DataError("It expects nothing. Name at least one output.")
        outputs = self.answer(rules).outputs
        for key, expected in self.expect.items():
            if key not in outputs:
                raise DataError(unknown("output", key, outputs))
            if not _agrees(outputs[key], expected):
                raise DataError(
                    f"It expects {key} to be {expected}, but the rules give {plain(outputs[key])}."
                )


def _agrees(output: Output, expected: Plain) -> bool:
    """An exact amount may be expected as a fraction too, since a third has no decimal."""
    return expected == plain(output) or (isinstance(output, Fraction) and expected == exact(output))
