"""A table of chances, by rounds left and Character Points in hand, held in one integer.

Each chance is a fixed-point number in a lane of its own. One multiplication or comparison then does
for the whole table, which is several times quicker than going round a list.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

_BITS = 50
_LANE = 2 * _BITS + 2  # room for a chance times a chance

CERTAIN = 1 << _BITS
_FULL = 2 * CERTAIN - 1


class Chances:
    """Arithmetic on the tables of one size. A table of no chance at all is 0."""

    def __init__(self, rounds: int, points: int) -> None:
        self._width = points + 1
        self.a_round = self._width * _LANE
        """Shifting a table left by this lets a round go by."""
        column = sum(1 << left * self.a_round for left in range(rounds + 1))
        columns = [column << held * _LANE for held in range(self._width)]
        self.certain = sum(columns) * CERTAIN
        self._carries = self.certain << 1
        affording = [sum(columns[spent:]) * _FULL for spent in range(self._width)]
        spans = [
            (1 << (most + 1) * self.a_round) - (1 << self.a_round) for most in range(rounds + 1)
        ]
        self._wanted = [[lanes & span for lanes in affording] for span in spans]

    def at(self, table: int, rounds: int, points: int) -> int:
        return (table >> ((rounds * self._width + points) * _LANE)) & _FULL

    def before(self, weights: Sequence[int], tables: Sequence[int], spent: int, most: int) -> int:
        """The table a round earlier, if that round spends points and leads to one of these.

        It goes up to `most` rounds, and is rounded down, so only certainty comes out as certain.
        """
        total: int = sum(map(mul, weights, tables))
        return (total << (self.a_round + spent * _LANE - _BITS)) & self._wanted[most][spent]

    def best(self, tables: Sequence[int]) -> int:
        """The greatest of each chance."""
        best = 0
        for table in tables:
            if best and table:
                # A lane keeps its carry bit only where there was no need to borrow it.
                carries = ((best | self._carries) - table) & self._carries
                ahead = carries - (carries >> (_BITS + 1))  # all ones in those lanes
                best = table ^ ((table ^ best) & ahead)
            else:
                best = best or table
        return best


def weights_for(chances: Sequence[Fraction]) -> list[int]:
    """They add up to exactly `CERTAIN`, and nothing possible gets 0."""
    weights = [-(-each.numerator * CERTAIN // each.denominator) for each in chances]
    weights[weights.index(max(weights))] += CERTAIN - sum(weights)
    return weights
