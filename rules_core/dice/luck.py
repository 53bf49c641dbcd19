"""Reading a roll's outcome from its chance, so that the two cannot disagree."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from rules_core.dice.sums import Distribution
from rules_core.results.throws import Cup


class Luck:
    """Where a throw ranks among all that could have been made.

    `better` is the chance of a better throw, and `as_good` of one at least as good. A throw
    succeeds if it is `within` the chance of success. Under "meet the target" those are just the
    throws that meet it, and a house rule that changes the chance moves the line with it.
    """

    def __init__(self, cup: Cup, better: Fraction, as_good: Fraction) -> None:
        self._cup, self._better, self._as_good = cup, better, as_good

    @classmethod
    def of(cls, cup: Cup, totals: Distribution, total: int) -> Luck:
        """For a roll in which higher is better."""
        return cls(cup, totals.at_least(total + 1), totals.at_least(total))

    def within(self, chance: Fraction | float) -> bool:
        """Whether it is among the best throws that make up this chance."""
        chance = Fraction(chance)
        if self._better < chance < self._as_good:
            # The line runs through this very throw, so the cup says which side it is on.
            if self._cup.share() * (self._as_good - self._better) < chance - self._better:
                self._as_good = chance
            else:
                self._better = chance
        return self._as_good <= chance


def in_turn(chances: Sequence[Fraction], overall: Fraction) -> list[Fraction]:
    """The chance to use for each of several rolls, so that all are passed `overall` of the time."""
    if prod(chances) == overall:
        return list(chances)
    reached = [Fraction(1)]
    for chance in chances[:-1]:
        reached.append(max(overall, reached[-1] * chance))
    pairs = zip(reached, [*reached[1:], overall], strict=True)
    return [after / before if before else before for before, after in pairs]
