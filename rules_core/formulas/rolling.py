"""Really rolling a formula, with every die to show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from rules_core.formulas import evaluation
from rules_core.formulas.evaluation import MOST_TRIES, Arguments, Dice, Evaluation, Known
from rules_core.formulas.faults import DEEPEST, Steps
from rules_core.formulas.pools import Pool, Question
from rules_core.formulas.syntax import tree
from rules_core.formulas.syntax.names import Names
from rules_core.results.throws import Cup, Die, Throw

_STEPS_A_DIE = 40


def throw(pool: Pool, cup: Cup, steps: Steps) -> list[Die]:
    """Every die in the order thrown, with those that were rerolled or dropped."""
    dice: list[Die] = []
    sides = len(pool.faces)

    def face() -> int:
        rerolls = 0
        while True:
            steps.take(_STEPS_A_DIE)
            shown = pool.faces[cup.face(sides) - 1]
            if not (pool.reroll and pool.reroll.passed_by(shown) and (pool.again or not rerolls)):
                return shown
            dice.append(Die(sides, (shown,), counts=False, fate="rerolled"))
            rerolls += 1

    for _ in range(pool.size):
        faces = [face()]
        while pool.explode and pool.explode.passed_by(faces[-1]):
            if not pool.joined:
                dice.append(Die(sides, (faces.pop(),), fate="exploded"))
            faces.append(face())
        dice.append(Die(sides, tuple(faces)))
    ranked = sorted((n for n, die in enumerate(dice) if die.counts), key=lambda n: -dice[n].total)
    kept = {ranked[place] for place in pool.kept(len(ranked))}
    kind = _kind(pool.faces)
    return [replace(die, counts=n in kept, kind=kind) for n, die in enumerate(dice)]


def _kind(faces: Sequence[int]) -> Literal["", "fate", "listed"]:
    if list(faces) == [-1, 0, 1]:
        return "fate"
    return "" if list(faces) == list(range(1, len(faces) + 1)) else "listed"


class _Handful(Dice):
    """Thrown only when it is first asked, since `die!` takes up the dice of `die` unthrown."""

    __slots__ = ("_faces", "_rolling", "_written", "name", "pool")

    def __init__(self, rolling: Rolling, pool: Pool, written: str) -> None:
        self._rolling, self.pool, self._written, self.name = rolling, pool, written, ""
        self._faces: list[int] | None = None

    def answer(self, question: Question) -> int:
        rolling = self._rolling
        if self._faces is None:
            dice = throw(self.pool, rolling.cup, rolling.steps)
            named = self.name not in ("", self._written)
            label = f"{self.name} ({self._written})" if named else self._written
            rolling.throws.append(Throw(label, dice))
            self._faces = sorted((die.total for die in dice if die.counts), reverse=True)
        rolling.steps.take(len(self._faces))
        return question.answer(self._faces)


class Rolling(Evaluation):
    def __init__(self, names: Names, cup: Cup) -> None:
        super().__init__(names, Steps())
        self.cup = cup
        self.throws: list[Throw] = []
        self._calls = 0
        self.ways |= {
            tree.Term: self._term,
            tree.Explode: self._explode,
            tree.Times: self._times,
            tree.Call: self._call,
            tree.Cell: self._cell,
        }

    def name(self, node: tree.Name, known: Known, arguments: Arguments) -> Any:
        first = node.key not in known
        value = super().name(node, known, arguments)
        if first and isinstance(value, _Handful):
            value.name = node.place.text
        return value

    def _term(self, node: tree.Term, known: Known, arguments: Arguments) -> Dice:
        numbers = [self.number(part, known, arguments) for part in node.parts]
        pool = evaluation.pool_of(node, *numbers)
        self.steps.take(len(pool.faces))
        return _Handful(self, pool, node.place.text)

    def _explode(self, node: tree.Explode, known: Known, arguments: Arguments) -> Dice:
        dice = self.value(node.parts[0], known, arguments)
        return _Handful(
            self, evaluation.exploded(node, getattr(dice, "pool", None)), node.place.text
        )

    def _times(self, node: tree.Times, known: Known, arguments: Arguments) -> Any:
        tries = self.number(node.parts[0], known, arguments)
        total = 0
        for _ in range(
            evaluation.whole(tries, node.parts[0], "The number of tries", 0, MOST_TRIES)
        ):
            self.steps.take(evaluation.STEPS_A_NODE)
            total += self.number(node.tried, {}, arguments)
        return total

    def _call(self, node: tree.Call, known: Known, arguments: Arguments) -> Any:
        self.steps.take(evaluation.STEPS_A_NODE)
        given = tuple([self.value(part, known, arguments) for part in node.parts])
        if self._calls == DEEPEST:
            raise evaluation.too_deep(node)
        self._calls += 1
        value = self.value(self.names[node.key], known, given)
        self._calls -= 1
        return value

    def _cell(self, node: tree.Cell, known: Known, arguments: Arguments) -> Any:
        row = self.value(node.parts[0], known, arguments)
        return self.value(evaluation.cell_of(node, row), known, ())
