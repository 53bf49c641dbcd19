"""Asking a calculator backwards: which values of one field give the chance that is wanted?

Nothing here assumes that more is better. With exploding dice it sometimes is not, so every value
charted has been tried, and “or more” is said only after trying some of those beyond.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from time import monotonic
from typing import Any

from rules_core.asking.calculators import Answer, Calculator, Output, chance_in
from rules_core.asking.fields import Field, Numeric, OneOf, bare
from rules_core.errors import InputError
from rules_core.play.ruleset import RuleSet
from rules_core.results.blocks import Cell, Figures

_WINDOW = 25
_PROBES = 4
_PATIENCE_SECONDS = 1.0  # a slow calculator charts fewer values rather than hold up the next answer


def chances_in(outputs: Mapping[str, Output]) -> dict[str, Fraction]:
    found = {key: chance_in(key, value) for key, value in outputs.items()}
    return {key: chance for key, chance in found.items() if chance is not None}


def named_chances(calculator: Calculator[Any], answer: Answer) -> dict[str, str]:
    """The chances to ask about, in words: the calculator's, or else those that stand over them."""
    chances = chances_in(answer.outputs)
    shown = {
        cell.output: label
        for block in answer.blocks
        if isinstance(block, Figures)
        for label, cell in block.figures.items()
        if isinstance(cell, Cell)
    }
    keys = sorted(chances, key=lambda key: (key != "chance", key not in shown))
    own = {key: shown.get(key) or key.replace("_", " ").capitalize() for key in keys}
    return {key: words for key, words in (calculator.chances or own).items() if key in chances}


@lru_cache(maxsize=256)
def _chances(
    rules: RuleSet, calculator: Calculator[Any], values: tuple[tuple[str, str], ...]
) -> dict[str, Fraction]:
    """Kept, since each letter of a new goal and each other chance asks about the same values."""
    try:
        return chances_in(calculator.answer(rules, dict(values)).outputs)
    except InputError:
        return {}


def variable_fields(calculator: Calculator[Any], texts: Mapping[str, str]) -> list[Field[Any]]:
    """The fields on show that have an order of values, dice first."""

    def on_show(field: Field[Any]) -> bool:
        other, values = field.layout.get("shown_if", ("", ()))
        return field.layout.get("place") != "hidden" and (not other or texts[other] in values)

    def has_order(field: Field[Any]) -> bool:
        if field.stepper:
            return field.stepper.ladder(texts[field.name]) is not None
        return isinstance(field, Numeric | OneOf)

    usable = [f for f in calculator.inputs.fields.values() if on_show(f) and has_order(bare(f))]
    return sorted(usable, key=lambda field: not bare(field).stepper)


@dataclass(frozen=True)
class Goal:
    chance: Fraction
    at_most: bool = False

    def met_by(self, chance: Fraction | None) -> bool:
        if chance is None:
            return False
        return chance <= self.chance if self.at_most else chance >= self.chance


@dataclass(frozen=True)
class Trial:
    """One value of the field. Its chance is None where the rules refuse it."""

    text: str
    label: str
    chance: Fraction | None
    current: bool


class Sweep:
    """One output of a calculator as one field climbs its ladder of values."""

    def __init__(
        self,
        rules: RuleSet,
        calculator: Calculator[Any],
        texts: Mapping[str, str],
        field: Field[Any],
        output: str,
    ) -> None:
        self.field = field
        self._rules, self._calculator, self._texts, self._output = rules, calculator, texts, output
        kind = bare(field)
        ladder = kind.ladder(texts[field.name], rules)
        if ladder is None:
            raise InputError(f"{field.label} has no values to try.")
        self._rungs, self._text = ladder.rungs, ladder.text
        self._labels = kind.options(rules) if isinstance(kind, OneOf) else {}
        here = ladder.here
        self._here = here - self._rungs.start if here is not None and here in self._rungs else None
        self._tried: dict[int, Trial] = {}
        self._deadline = monotonic() + _PATIENCE_SECONDS

    def _try(self, position: int) -> Trial:
        if position not in self._tried:
            text, name = self._text(self._rungs[position]), self.field.name
            values = {**self._texts, name: text}
            for other in self._calculator.inputs.fields.values():
                if position != self._here and name in other.layout.get("cleared_by", ()):
                    values[other.name] = other.start(self._rules)  # as the form would
            found = _chances(self._rules, self._calculator, tuple(values.items()))
            label = self._labels.get(text, text)
            self._tried[position] = Trial(
                text, label, found.get(self._output), position == self._here
            )
        return self._tried[position]

    def matters(self) -> bool:
        """A quick look for any effect on the chance."""
        here, last = self._here or 0, len(self._rungs) - 1
        found: set[Fraction | None] = set()
        for position in (here, here + 1, here - 1, 0, here + _WINDOW):
            if monotonic() > self._deadline - _PATIENCE_SECONDS / 2:
                break  # the other half is for the chart
            found.add(self._try(max(0, min(last, position))).chance)
            if len(found - {None}) > 1:
                return True
        return False

    def goes_on(self, goal: Goal, end: Trial, upwards: bool) -> bool:
        """Whether the goal is still met from an end of the chart on, at ever longer strides."""
        start = next(position for position, trial in self._tried.items() if trial is end)
        limit, stride = len(self._rungs) - 1 if upwards else 0, _WINDOW // 4
        beyond = {limit}
        while stride < abs(limit - start) and len(beyond) < _PROBES:
            beyond.add(start + stride if upwards else start - stride)
            stride *= 4
        for position in sorted(beyond, reverse=not upwards):
            if position not in self._tried and monotonic() > self._deadline:
                return False
            chance = self._try(position).chance
            if chance is not None and not goal.met_by(chance):
                return False
        return True

    def trials(self, goal: Goal) -> list[Trial]:
        """A run of neighbouring values, around the nearest point where the goal is won or lost."""
        size = len(self._rungs)
        centre = self._turning_point(goal) if size > _WINDOW else self._here or 0
        first = max(0, min(centre - _WINDOW // 2, size - _WINDOW))
        charted: list[int] = []
        for position in sorted(
            range(first, min(size, first + _WINDOW)), key=lambda p: abs(p - centre)
        ):
            if len(charted) > 2 and monotonic() > self._deadline:
                break
            self._try(position)
            charted.append(position)
        return [self._tried[position] for position in sorted(charted)]

    def _turning_point(self, goal: Goal) -> int:
        here, last = self._here or 0, len(self._rungs) - 1
        met = goal.met_by(self._try(here).chance)
        stride = 1
        while stride < 2 * last and monotonic() < self._deadline:
            for far in (min(last, here + stride), max(0, here - stride)):
                chance = self._try(far).chance
                if chance is not None and goal.met_by(chance) != met:
                    return self._bisect(goal, here, far, met)
            stride *= 2
        return here

    def _bisect(self, goal: Goal, near: int, far: int, met: bool) -> int:
        while abs(far - near) > 1:
            middle = (near + far) // 2
            if goal.met_by(self._try(middle).chance) == met:
                near = middle
            else:
                far = middle
        return far
