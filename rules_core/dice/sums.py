"""Exact odds for sums of dice, exploding ones included.

A distribution is a generating function: a polynomial with integer weights, divided by
(s - x^s) for each exploding die of s sides. Adding rolls multiplies the functions, and any
total's chance is one term of the series, so no explosion is ever cut off.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from itertools import count as upwards
from math import ceil, floor, lcm, prod
from operator import add, sub

from rules_core.dice import throwers
from rules_core.dice.throwers import Thrower
from rules_core.results.throws import Cup, Die, Throw

_CERTAIN, _NEVER = Fraction(1), Fraction(0)
_USUAL_DICE = 24


class Distribution:
    """The chance of every total of a roll, and its dice. Build one with `pool` or `exploding`."""

    __slots__ = ("_below", "_exploding", "_scale", "_thrower", "_weights", "lowest")

    def __init__(
        self,
        lowest: int,
        weights: Sequence[int],
        scale: int,
        exploding: tuple[int, ...] = (),
        thrower: Thrower | None = None,
    ) -> None:
        self.lowest = lowest
        self._weights = tuple(weights)
        self._scale = scale
        self._exploding = exploding
        self._thrower = thrower or self._draw
        self._below: tuple[list[int], int] = ([0], 1)

    @property
    def highest(self) -> int | None:
        """The greatest total, or None when a die explodes."""
        return None if self._exploding else self.lowest + len(self._weights) - 1

    def at_least(self, total: float | Fraction) -> Fraction:
        terms = ceil(total) - self.lowest
        if terms <= 0:
            return _CERTAIN
        if terms >= len(self._weights) and not self._exploding:
            return _NEVER
        if terms >= len(self._below[0]):
            self._below = self._expand(max(terms + 64, 2 * len(self._below[0])))
        below, scale = self._below
        return Fraction(scale - below[terms], scale)

    def between(self, low: float | Fraction | None, high: float | Fraction | None) -> Fraction:
        """The chance of a total from `low` to `high` inclusive. None leaves that end open."""
        reached = _CERTAIN if low is None else self.at_least(low)
        return reached if high is None else reached - self.at_least(floor(high) + 1)

    def exactly(self, total: float | Fraction) -> Fraction:
        return self.between(total, total)

    def outcomes(self) -> Iterator[tuple[int, Fraction]]:
        """Each possible total with its chance, for a roll that cannot explode."""
        self._must_end()
        for offset, weight in enumerate(self._weights):
            if weight:
                yield self.lowest + offset, Fraction(weight, self._scale)

    def throw(self, cup: Cup, label: str = "") -> Throw:
        """Really roll it. Each total comes up as often as the odds say."""
        return Throw(label, *self._thrower(cup))

    def _draw(self, cup: Cup) -> tuple[list[Die], int]:
        """Bare weights have no dice, so their total is shown as the face of one."""
        share = cup.share()
        total = next(t for t in upwards(self.lowest) if self.at_least(t + 1) <= share)
        return [Die(self._scale, (total,), kind="listed")], 0

    def __add__(self, other: Distribution | float | Fraction) -> Distribution:
        if not isinstance(other, Distribution):
            if other != (whole := floor(other)):
                raise ValueError(f"Totals are whole numbers. Round {float(other)} first.")
            if not whole:
                return self
            return Distribution(
                self.lowest + whole,
                self._weights,
                self._scale,
                self._exploding,
                throwers.added(self._thrower, whole),
            )
        return Distribution(
            self.lowest + other.lowest,
            _multiply(self._weights, other._weights),
            self._scale * other._scale,
            self._exploding + other._exploding,
            throwers.added(self._thrower, other._thrower),
        )

    __radd__ = __add__

    def __neg__(self) -> Distribution:
        self._must_end()
        return Distribution(
            1 - self.lowest - len(self._weights),
            self._weights[::-1],
            self._scale,
            thrower=throwers.negated(self._thrower),
        )

    def __sub__(self, other: Distribution | float | Fraction) -> Distribution:
        return self + -other

    def __rsub__(self, other: float | Fraction) -> Distribution:
        return -self + other

    def _must_end(self) -> None:
        if self._exploding:
            raise ValueError("An exploding roll has no highest total.")

    def _expand(self, terms: int) -> tuple[list[int], int]:
        """Running sums of the first terms of the series, over one denominator."""
        if not self._exploding:
            return [0, *accumulate(self._weights)], self._scale
        lift = prod(sides ** (terms // sides + 1) for sides in self._exploding)
        series = [weight * lift for weight in self._weights[:terms]]
        series += [0] * (terms - len(series))
        for sides in self._exploding:
            series[:sides] = [weight // sides for weight in series[:sides]]
            for n in range(sides, terms):
                series[n] = (series[n] + series[n - sides]) // sides
        return [0, *accumulate(series)], self._scale * lift


def _multiply(left: Sequence[int], right: Sequence[int]) -> list[int]:
    if len(left) > len(right):
        left, right = right, left
    product = [0] * (len(left) + len(right) - 1)
    scaled = {factor: _times(right, factor) for factor in set(left) if factor}
    for start, factor in enumerate(left):
        if factor:
            span = slice(start, start + len(right))
            product[span] = map(add, product[span], scaled[factor])
    return product


def _times(weights: Sequence[int], factor: int) -> Sequence[int]:
    return weights if factor == 1 else [weight * factor for weight in weights]


@lru_cache(maxsize=512)
def _ways(count: int, sides: int) -> tuple[int, ...]:
    """How many ways `count` dice make each total, from `count` up."""
    if count == 0:
        return (1,)
    # Each usual pool builds on the one before. Larger ones would recurse too deep for a browser.
    known = min(count - 1, _USUAL_DICE)
    ways = _ways(known, sides)
    for _ in range(count - known):
        sums = [*[0] * sides, *accumulate(ways + (0,) * (sides - 1))]
        ways = tuple(map(sub, sums[sides:], sums))
    return ways


def weighted(weights: Mapping[int, int]) -> Distribution:
    """A roll in which each total has the given number of ways to come up."""
    totals = [total for total, ways in weights.items() if ways]
    span = range(min(totals), max(totals) + 1)
    return Distribution(span[0], [weights.get(total, 0) for total in span], sum(weights.values()))


def pool(count: int, sides: int = 6) -> Distribution:
    """The sum of plain dice. No dice always make 0."""
    if count < 0 or sides < 1:
        raise ValueError(f"There is no such roll as {count}d{sides}.")
    return Distribution(
        count, _ways(count, sides), sides**count, thrower=throwers.plain(count, sides)
    )


def die(sides: int = 6) -> Distribution:
    return pool(1, sides)


def exploding(sides: int = 6, name: str = "") -> Distribution:
    """A die that adds and rolls again on its highest face, without limit."""
    if sides < 2:
        raise ValueError("An exploding die needs at least two sides.")
    return Distribution(1, [1] * (sides - 1), 1, (sides,), throwers.exploding(sides, name))


def without_highest(count: int, sides: int = 6) -> Distribution:
    """The sum of plain dice once the highest is taken away."""
    if count == 0:
        return pool(0)
    ways = [0] * ((count - 1) * (sides - 1) + 1)
    for top in range(1, sides + 1):
        # Rolls whose highest die is `top`: all at most `top`, less all below it. Taking it away
        # moves them down, and the lowest `top - 1` totals cannot hold such a die.
        at_most, below = _ways(count, top), _ways(count, top - 1) if top > 1 else ()
        rolls = [*map(sub, at_most, below), *at_most[len(below) :]][top - 1 :]
        ways[: len(rolls)] = map(add, ways, rolls)
    return Distribution(count - 1, ways, sides**count, thrower=throwers.less_highest(count, sides))


def with_wild_die(
    others: Distribution, sides: int, bad: int, spoilt: Distribution, name: str = "Wild"
) -> Distribution:
    """An exploding die and `others`. If its first face is `bad`, only `spoilt` counts."""
    if not 1 <= bad <= sides:
        return exploding(sides, name) + others
    faces = {face: pool(0) + face for face in range(1, sides)} | {sides: exploding(sides) + sides}
    kept = one_of((1, roll) for face, roll in faces.items() if face != bad)
    whole = one_of([(1, spoilt), (sides - 1, others + kept)])
    whole._thrower = throwers.wild(sides, name, bad, others._thrower, spoilt._thrower)
    return whole


def one_of(branches: Iterable[tuple[int, Distribution]]) -> Distribution:
    """A roll that goes one of several ways, each as often as its weight says."""
    parts = list(branches)
    shared: list[int] = []
    for _, part in parts:
        shared += _lacking(part._exploding, shared)
    lowest = min(part.lowest for _, part in parts)
    scale = lcm(*(part._scale for _, part in parts))
    total: list[int] = []
    for often, part in parts:
        weights = _times(part._weights, often * (scale // part._scale))
        for sides in _lacking(shared, part._exploding):
            weights = _multiply(weights, [sides, *[0] * (sides - 1), -1])
        start = part.lowest - lowest
        span = slice(start, start + len(weights))
        total += [0] * (span.stop - len(total))
        total[span] = map(add, total[span], weights)
    thrower = throwers.branching([(often, part._thrower) for often, part in parts])
    scale *= sum(often for often, _ in parts)
    return Distribution(lowest, total, scale, tuple(shared), thrower)


def _lacking(wanted: Sequence[int], held: Sequence[int]) -> list[int]:
    """The dice of `wanted` that are left once each of `held` has cancelled one of its kind."""
    left = list(wanted)
    for sides in held:
        if sides in left:
            left.remove(sides)
    return left
