"""Fields that several calculators share."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Unpack, cast

from rules_core import (
    Choice,
    Dice,
    Flag,
    Inputs,
    Layout,
    Maybe,
    Number,
    RowChoice,
    RuleSet,
    RulingChoice,
    Seed,
    Stepper,
    Whole,
)
from rules_core.systems.d6 import data, rulings
from rules_core.systems.d6.movement import MODES
from rules_core.systems.d6.rolling import MOST_DICE, MOST_DIFFICULTY, WILD_MODES

MOST_MOVE = 100_000
PIPS_TO_A_DIE = 3
# The GM's number, the modifier and the collision may all be settled after the dice have fallen.
_ANOTHER_ROLL = (
    *("move", "mode", "vehicle", "terrain", "speed", "seed"),
    *("skill", "maneuverability", "other_actions", "penalty_dice"),
    *("wild", "character_points", "force_point"),
)


class PipDice(Dice):
    """A die code that steps as skills improve: 3D, 3D+1, 3D+2, 4D."""

    def __init__(self, label: str, start: str, most: int, **layout: Unpack[Layout]) -> None:
        super().__init__(label, start, most, **layout)
        code = r"(?:(?P<whole>\d+)D6?(?P<part>[+-]\d+)?)?"
        self.stepper = Stepper(code, "{whole}D{part}", 0, most * PIPS_TO_A_DIE, PIPS_TO_A_DIE)


class MoveRating(Number):
    """Metres a round. A list may give 7.5."""

    def __init__(self, label: str, start: object, **layout: Unpack[Layout]) -> None:
        super().__init__(label, start, 0, MOST_MOVE, **layout)

    def allowed(self, rules: RuleSet) -> str:
        return f"{super().allowed(rules)}, with at most two decimals"

    def read(self, text: str, rules: RuleSet) -> Fraction:
        move = super().read(text, rules)
        # "1.000" is a thousand in half the world, so it must not pass as 1.
        if re.search(r"\.[0-9]{3}", text) or (move * 100).denominator != 1:
            raise self.refusal(text, rules)
        # A whole Move stays an int, which house rules written in Python may count on.
        return cast(Fraction, move.numerator) if move.denominator == 1 else move


def vehicle_field() -> Flag:
    """It is folded away, so it must not outlast a change to swimming or climbing."""
    return Flag("In a vehicle", place="folded", cleared_by=("mode",))


class WildInputs(Inputs):
    wild = Choice("Wild Die", WILD_MODES, place="folded")


class LuckInputs(WildInputs):
    character_points = Whole("Character Points", 0, 0, MOST_DICE, place="folded")
    force_point = Flag("Force Point", place="folded")


class MoveInputs(LuckInputs):
    move = MoveRating("Move", data.TYPICAL_MOVE.value)
    skill = PipDice("Skill", "3D", MOST_DICE)
    terrain = RowChoice("Terrain", data.TERRAINS, "moderate", chips=True)
    speed = RowChoice("Speed", data.SPEEDS, "high")
    mode = Choice("Way of moving", MODES)
    rolled = Maybe(
        Whole(
            "I rolled",
            None,
            -MOST_DIFFICULTY,
            2 * MOST_DIFFICULTY,
            place="after",
            cleared_by=_ANOTHER_ROLL,
        )
    )
    other_actions = Whole("Other actions", 0, 0, MOST_DICE, place="after")
    penalty_dice = Whole("Dice lost to wounds", 0, 0, MOST_DICE, place="folded")
    modifier = Whole("Difficulty modifier", 0, -MOST_DIFFICULTY, MOST_DIFFICULTY, place="folded")
    difficulty = Maybe(
        Whole(
            "GM’s number", None, 0, MOST_DIFFICULTY, place="folded", cleared_by=("terrain", "speed")
        )
    )
    impact = RowChoice("Collision", data.IMPACTS, place="folded")
    complex_route = Flag("Tricky, unknown route", place="folded")
    vehicle = vehicle_field()
    maneuverability = PipDice(
        "Maneuverability", "0D", MOST_DICE, place="folded", shown_if=("vehicle", ["true"])
    )
    all_out = RulingChoice(rulings.ALL_OUT)
    seed = Seed("total", "outcome", "covered_m", "damage_dice")
