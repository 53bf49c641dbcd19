"""Dice and their exact odds."""

from rules_core.dice.sums import (
    Distribution,
    die,
    exploding,
    one_of,
    pool,
    weighted,
    without_highest,
)

__all__ = ["Distribution", "die", "exploding", "one_of", "pool", "weighted", "without_highest"]
