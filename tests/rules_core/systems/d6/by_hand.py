"""The D6 movement rules written out again, sharing no code with the planners that they check."""

from fractions import Fraction
from functools import cache

TERRAINS = ["very-easy", "easy", "moderate", "difficult", "very-difficult", "heroic"]
SPEEDS = ["stopped", "cautious", "cruising", "high", "all-out"]
MULTIPLIERS = [0, Fraction(1, 2), 1, 2, 4]
NUMBERS = [3, 8, 13, 18, 25, 35, 45, 55]


def difficulty(speed, terrain):
    shift = ([None, None, 0, 1] if terrain < 3 else [-1, 0, 1, 2])[speed - 1]
    return None if shift is None else NUMBERS[terrain + shift]


def consequence(missed_by, speed, vehicle):
    """The share of the distance, then next round's speed, lost dice, and whether it is lost."""
    if missed_by <= 3:
        return 1, speed, 0, False
    if missed_by <= 6:
        return Fraction(1, 2), speed, 1, False
    if missed_by <= 10 and not vehicle:
        return Fraction(1, 2), 0, 2, False
    return Fraction(1, 4), 0, 0, True


def throw(rng, plain, exploding):
    total = sum(rng.randint(1, 6) for _ in range(plain))
    while exploding:
        face = rng.randint(1, 6)
        total += face
        exploding -= face < 6
    return total


@cache
def chance_of(total, plain, exploding):
    if total < plain + exploding or not plain + exploding:
        return Fraction(total == 0 == plain + exploding)
    if plain:
        return sum(chance_of(total - face, plain - 1, exploding) for face in range(1, 7)) / 6
    return sum(chance_of(total - face, 0, exploding - (face < 6)) for face in range(1, 7)) / 6


def worst_terrain(route, start, end):
    worst, edge = 0, 0
    for metres, terrain in route:
        if edge < end and edge + metres > start:
            worst = max(worst, terrain)
        edge += metres
    return worst
