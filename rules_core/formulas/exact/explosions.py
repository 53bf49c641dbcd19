"""Pools with rerolls and explosions, turned into pools of plain dice.

A pool of exploding dice always ends with as many faces that stop as it had dice, and some number
that exploded. That number is independent of the faces, so the pool is a mixture of plain ones.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import comb, inf
from operator import add
from typing import Any

from rules_core.formulas.exact.faces import Group, answers
from rules_core.formulas.exact.weights import Weights, mix
from rules_core.formulas.faults import Steps
from rules_core.formulas.pools import Pool, Question
from rules_core.formulas.spans import EndlessError, Span, UnsettledError, span

_NEGLIGIBLE = 10**14  # one chance in this many
_ADDITIVE = ("total", "count")
_FEW = 64


class Explosions:
    """Follows `depth` of them, and gives spans for the rest. None drops a negligible rest."""

    def __init__(self, depth: int | None, steps: Steps) -> None:
        self._depth, self._steps = depth, steps
        self._answers: dict[tuple[Pool, tuple[Question, ...]], Weights] = {}

    def answers(self, pool: Pool, questions: tuple[Question, ...]) -> Weights:
        if not questions:
            return {(): 1}
        if (pool, questions) not in self._answers:
            self._steps.take(len(pool.faces))
            self._answers[pool, questions] = self._worked_out(pool, questions)
        return self._answers[pool, questions]

    def _worked_out(self, pool: Pool, questions: Sequence[Question]) -> Weights:
        ways = pool.ways()
        bursts = {f: n for f, n in ways.items() if pool.explode and pool.explode.passed_by(f)}
        stops = {face: n for face, n in ways.items() if face not in bursts}
        if bursts and pool.size:
            only_summed = not pool.keep and all(q.kind == "total" for q in questions)
            if only_summed or not pool.joined:
                return self._mixture(pool, stops, bursts, questions)
            ways = self._open_ended(stops, *bursts.popitem())
        return answers([Group(pool.size, ways)], pool.kept(pool.size), questions, self._steps)

    def _chances(self, dice: int, stop: int, burst: int) -> list[int]:
        """The ways of 0, 1, 2… explosions, ending with those of any more, if spans are wanted."""
        sides, short, whole = stop + burst, 0, (stop + burst) ** dice
        ways: list[int] = []
        while len(ways) != self._depth and (self._depth or (whole - short) * _NEGLIGIBLE > whole):
            self._steps.take(8, whole)
            ways.append(comb(dice + len(ways) - 1, len(ways)) * burst ** len(ways) * stop**dice)
            short, whole = (short + ways[-1]) * sides, whole * sides
        self._steps.take(len(ways) * 8, whole)
        scaled = [often * sides ** (len(ways) - n) for n, often in enumerate(ways)]
        return [*scaled, whole - short] if self._depth else scaled

    def _open_ended(self, stops: Weights, top: int, burst: int) -> Weights:
        """One die that explodes onto itself."""
        if top == 0:
            return stops
        chances = self._chances(1, sum(stops.values()), burst)
        self._steps.take(len(chances) * len(stops) * 2, chances[0])
        beyond = self._depth * top + min(stops) if self._depth else inf
        found: Weights = {}
        for bursts, often in enumerate(chances):
            for face, ways in stops.items():
                total = bursts * top + face
                key = total if total < beyond else Span(beyond, inf)
                found[key] = found.get(key, 0) + often * ways
        return found

    def _mixture(
        self, pool: Pool, stops: Weights, bursts: Weights, questions: Sequence[Question]
    ) -> Weights:
        chances = self._chances(pool.size, sum(stops.values()), sum(bursts.values()))
        branches = []
        # Where explosions only add a fixed amount, the dice that stop are worked out once.
        fixed = len(bursts) == 1 and not pool.keep and all(q.kind in _ADDITIVE for q in questions)
        if fixed:
            stopped = answers([Group(pool.size, stops)], range(pool.size), questions, self._steps)
        for added, often in reversed(list(enumerate(chances))):
            if fixed:
                self._steps.take(len(stopped) * 2 * len(questions))
                gains = [added * question.worth(min(bursts)) for question in questions]
                found = {tuple(map(add, each, gains)): ways for each, ways in stopped.items()}
            else:
                groups = [Group(pool.size, stops), Group(added, bursts)]
                found = answers(groups, pool.kept(pool.size + added), questions, self._steps)
            if added == self._depth:
                found = _or_more(found, pool, stops, bursts, added, questions)
            branches.append((often, found))
        return mix(branches, self._steps)


def _or_more(
    found: Weights,
    pool: Pool,
    stops: Weights,
    bursts: Weights,
    added: int,
    questions: Sequence[Question],
) -> Weights:
    """The answers with `added` explosions, widened to hold those with any more."""
    widenings = [_widening(pool, stops, bursts, added, question) for question in questions]
    widened: Weights = {}
    for each, ways in found.items():
        key = tuple(widen(answer) for widen, answer in zip(widenings, each, strict=True))
        widened[key] = widened.get(key, 0) + ways
    return widened


def _widening(
    pool: Pool, stops: Weights, bursts: Weights, added: int, question: Question
) -> Callable[[Any], Any]:
    dice = pool.size + added
    now, later = (question.among(pool.kept(n)) for n in (dice, dice + 1))
    gains = {1} if question.kind == "matches" else set(map(question.worth, bursts))
    if pool.keep or question.kind in ("highest", "lowest"):
        if min(bursts) < max(stops) or question.kind == "matches":
            raise EndlessError
        if len(now) == len(later) and later.start > now.start >= added:
            return lambda answer: answer  # it looks only at dice that stopped
        if now == later and now.stop <= added:  # only at dice that exploded
            return lambda _: span(len(now) * min(gains), len(now) * max(gains))
        endless = question.kind in _ADDITIVE and pool.keep and pool.keep[0] in ("dh", "dl")
        at_the_top = now.start == 0 and now.stop >= added
        if not (endless and now and now.start <= added and (len(gains) == 1 or at_the_top)):
            raise UnsettledError if added < _FEW else EndlessError
    if gains == {0}:
        return lambda answer: answer
    if min(gains) <= 0 <= max(gains):
        raise EndlessError
    return lambda answer: Span(answer, inf) if min(gains) > 0 else Span(-inf, answer)
