"""Dice and their exact odds."""

from rules_core.dice.luck import Luck, in_turn
from rules_core.dice.sums import (
    Distribution,
    die,
    exploding,
    one_of,
    pool,
    weighted,
    with_wild_die,
    without_highest,
)

__all__ = [
    "Distribution",
    "Luck",
    "die",
    "exploding",
    "in_turn",
    "one_of",
    "pool",
    "weighted",
    "with_wild_die",
    "without_highest",
]
