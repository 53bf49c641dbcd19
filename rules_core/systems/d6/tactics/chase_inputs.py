"""The chase calculator's fields, and its record of a played round."""

from __future__ import annotations

from rules_core import (
    Flag,
    Inputs,
    Maybe,
    Number,
    Records,
    RowChoice,
    RulingChoice,
    Text,
    Whole,
)
from rules_core.asking.fields import Seed
from rules_core.systems.d6 import data
from rules_core.systems.d6 import rulings as move_rulings
from rules_core.systems.d6.inputs import MoveRating, PipDice, WildInputs
from rules_core.systems.d6.rolling import MOST_DICE, MOST_DIFFICULTY
from rules_core.systems.d6.tactics.routes import plain_number
from rules_core.systems.d6.tactics.runners import MOST_ROUNDS, Momentum

MOST_GAP = 1_000_000
ROLES = ("pursuer", "quarry")
_NOT_BEGUN = ("played", ["[]", ""])


class Played(Inputs):
    """How things stood when a round ended. It is kept whole, so later edits leave it true."""

    round = Whole("Round", 1, 1, 10 * MOST_ROUNDS)
    gap = Number("Gap", 0, -10 * MOST_GAP, 10 * MOST_GAP)
    story = Text("What happened", "")
    pursuer_step = Whole("Pursuer’s speed", 0, 0, 100)
    pursuer_dice_lost = Whole("Pursuer’s lost dice", 0, 0, MOST_DICE)
    pursuer_resting = Flag("Pursuer loses a round")
    quarry_step = Whole("Quarry’s speed", 0, 0, 100)
    quarry_dice_lost = Whole("Quarry’s lost dice", 0, 0, MOST_DICE)
    quarry_resting = Flag("Quarry loses a round")

    def as_record(self) -> dict[str, object]:
        return vars(self) | {"gap": plain_number(self.gap)}

    def momentum(self, role: str) -> Momentum:
        return Momentum(*(getattr(self, f"{role}_{name}") for name in Momentum._fields))


def _rolled(role: str) -> Maybe[int]:
    low, high = -MOST_DIFFICULTY, 2 * MOST_DIFFICULTY
    obsolete = ("played", "terrain", *(f"{role}_{name}" for name in ("skill", "speed", "vehicle")))
    label = f"{role.capitalize()} rolled"
    return Maybe(Whole(label, None, low, high, place="after", cleared_by=obsolete))


def _maneuverability(role: str) -> PipDice:
    shown_if = (f"{role}_vehicle", ["true"])
    label = f"{role.capitalize()}’s maneuverability"
    return PipDice(label, "0D", MOST_DICE, place="folded", shown_if=shown_if)


class ChaseInputs(WildInputs):
    pursuer_move = MoveRating("Pursuer’s Move", 11)
    quarry_move = MoveRating("Quarry’s Move", data.TYPICAL_MOVE.value)
    pursuer_skill = PipDice("Pursuer’s skill", "4D", MOST_DICE)
    quarry_skill = PipDice("Quarry’s skill", "4D", MOST_DICE)
    pursuer_speed = RowChoice("Pursuer’s speed", data.SPEEDS, "high")
    quarry_speed = RowChoice("Quarry’s speed", data.SPEEDS, "high")
    gap = Number("Starting gap (m)", 15, 0, MOST_GAP, shown_if=_NOT_BEGUN)
    terrain = RowChoice("Terrain", data.TERRAINS, "moderate")
    pursuer_rolled = _rolled("pursuer")
    quarry_rolled = _rolled("quarry")
    escape_gap = Number("Escapes at (m)", 50, 0, MOST_GAP, place="after")
    rounds = Whole("Rounds to forecast", 10, 1, MOST_ROUNDS, place="after")
    pursuer_penalty_dice = Whole("Pursuer’s wounds (D)", 0, 0, MOST_DICE, place="folded")
    quarry_penalty_dice = Whole("Quarry’s wounds (D)", 0, 0, MOST_DICE, place="folded")
    pursuer_vehicle = Flag("Pursuer drives", place="folded")
    quarry_vehicle = Flag("Quarry drives", place="folded")
    pursuer_maneuverability = _maneuverability("pursuer")
    quarry_maneuverability = _maneuverability("quarry")
    standing_start = Flag("Both start stopped", place="folded", shown_if=_NOT_BEGUN)
    all_out = RulingChoice(move_rulings.ALL_OUT)
    played = Records("Rounds played", Played)
    seed = Seed(kept_by=("pursuer_rolled", "quarry_rolled", "rounds", "escape_gap"))
