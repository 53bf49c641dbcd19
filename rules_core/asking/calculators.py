"""Declared calculators: typed fields in, a result that explains itself out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Generic

from rules_core.asking.inputs import In
from rules_core.model.entries import Entry
from rules_core.play.context import Context, Step
from rules_core.results.blocks import Block
from rules_core.text import exact, number, percent, show

if TYPE_CHECKING:
    from rules_core.play.ruleset import RuleSet

Plain = bool | int | float | str | None
Output = Plain | Fraction
"""A Fraction is always a chance, as is a float named `...chance`. Other amounts are numbers."""


def plain(output: Output) -> Plain:
    """An output as it stands in JSON: a chance is an exact fraction in a string."""
    return exact(output) if isinstance(output, Fraction) else output


def chance_in(key: str, output: Output) -> Fraction | None:
    """An exact chance, or a planner's decimal one, which goes by its name. Otherwise None."""
    if isinstance(output, Fraction) or (isinstance(output, float) and key.endswith("chance")):
        return Fraction(output)
    return None


def show_output(output: Output, key: str = "") -> str:
    if (chance := chance_in(key, output)) is not None:
        return percent(chance)
    return number(output) if isinstance(output, float) else show(output)


@dataclass(frozen=True)
class Result:
    """What a calculator returns: the answer in one line, its named outputs, and what to show."""

    summary: str
    outputs: Mapping[str, Output]
    blocks: Sequence[Block] = ()


@dataclass(frozen=True)
class Answer:
    """A result together with the working that produced it."""

    summary: str
    outputs: Mapping[str, Output]
    blocks: Sequence[Block]
    steps: Sequence[Step]

    def to_data(self) -> dict[str, object]:
        return {
            "outputs": {key: plain(value) for key, value in self.outputs.items()},
            "steps": [{"rule": step.rule, "text": step.text} for step in self.steps],
        }


@dataclass(frozen=True, eq=False)
class Calculator(Entry, Generic[In]):
    inputs: type[In]
    work: Callable[[Context, In], Result]

    def answer(self, rules: RuleSet, values: Mapping[str, object]) -> Answer:
        """Read the values and work them out, or raise InputError."""
        inputs = self.inputs.read(rules, values)
        ctx = Context(rules, inputs.chosen_rulings(), rule=self.id)
        result = self.work(ctx, inputs)
        steps = {
            (step.rule, step.text): step for step in ctx.steps
        }  # a rule used twice says it once
        return Answer(result.summary, result.outputs, result.blocks, list(steps.values()))


def calculator(
    id: str, title: str, inputs: type[In]
) -> Callable[[Callable[[Context, In], Result]], Calculator[In]]:
    """Declare a function of `(ctx, inputs)` as a calculator."""
    return lambda work: Calculator(id, title, inputs, work)
