from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from rules_core import Context, DieCode, dice
from rules_core.systems.d6.rolling import Pool, totals
from tests.support.cases import BOOK

HARDEST = 45
# Deep enough that every chain icepool cuts short has already passed HARDEST.
EXPLODING = icepool.d6.explode(depth=HARDEST // 6 + 1)


def ours(count, pips, wild, points):
    return totals(Context(BOOK.rules()), Pool(DieCode(count, pips), wild, points))


def icepools(count, pips, wild, points):
    others = (count - 1) @ icepool.d6
    if wild == "off":
        thrown = count @ icepool.d6
    elif wild == "add":
        thrown = others + EXPLODING
    else:
        dropped = icepool.d6.lowest(count - 1, count - 2) if count > 2 else 0
        thrown = EXPLODING.map(lambda face: dropped if face == 1 else others + face)
    return thrown + pips + points @ EXPLODING


@pytest.mark.parametrize("wild", ["add", "drop", "off"])
@pytest.mark.parametrize(
    ("count", "pips", "points"), [(1, 0, 0), (2, 2, 1), (3, -1, 0), (5, 1, 2), (9, 0, 0)]
)
def test_agrees_exactly_with_icepool(count, pips, wild, points):
    mine, theirs = ours(count, pips, wild, points), icepools(count, pips, wild, points)
    for difficulty in range(HARDEST + 1):
        assert mine.at_least(difficulty) == theirs.probability(">=", difficulty)


def keep_throwing(needed):
    """The chance that one exploding die reaches `needed`, a throw at a time."""
    if needed <= 1:
        return Fraction(1)
    return (sum(face >= needed for face in range(1, 6)) + keep_throwing(needed - 6)) / 6


@pytest.mark.parametrize("wild", ["add", "drop", "off"])
@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_agrees_with_brute_force(count, wild):
    for difficulty in range(0, 40, 3):
        wins = Fraction(0)
        for first, *rest in product(range(1, 7), repeat=count):
            total = first + sum(rest) + 1
            if wild == "drop" and first == 1:
                total -= first + max(rest, default=0)
            explodes = wild != "off" and first == 6
            wins += keep_throwing(difficulty - total) if explodes else total >= difficulty
        assert ours(count, 1, wild, 0).at_least(difficulty) == wins / 6**count


def test_no_explosion_is_cut_off():
    assert dice.exploding(6).at_least(6 * 80 + 1) == Fraction(1, 6**80)


def test_one_roll_less_another():
    ways = Counter(a + b - c for a, b, c in product(range(1, 7), range(1, 7), range(1, 5)))
    expected = {total: Fraction(n, 144) for total, n in ways.items()}
    assert dict((dice.pool(2) - dice.die(4)).outcomes()) == expected


def test_an_exploding_roll_cannot_be_listed():
    with pytest.raises(ValueError, match="no highest total"):
        list(dice.exploding().outcomes())


def test_a_roll_is_taken_from_a_number():
    assert dict((10 - dice.die(6)).outcomes()) == dict.fromkeys(range(4, 10), Fraction(1, 6))


def test_a_number_fields_fractions_go_with_rolls():
    roll = dice.die(6) + Fraction(2)
    assert (roll.lowest, roll.at_least(Fraction(9, 2))) == (3, Fraction(2, 3))
    assert (roll.between(3.5, 5.5), roll.exactly(4.5)) == (Fraction(1, 3), 0)
    with pytest.raises(ValueError, match="Totals are whole numbers"):
        roll + Fraction(1, 2)
