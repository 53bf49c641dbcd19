"""A mover from round to round: the speeds within reach, and every way that a round can end."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from rules_core import Context
from rules_core.systems.d6 import data, failures, movement
from rules_core.systems.d6.attempts import Attempt, attempt
from rules_core.systems.d6.data import Failure, Terrain
from rules_core.systems.d6.inputs import MoveInputs

MOST_ROUNDS = 50  # a limit of the calculators, not of the game
STOPPED = "stopped"


class Momentum(NamedTuple):
    """What one round hands to the next. `step` counts speeds up from 0, which is stopped."""

    step: int = 0
    dice_lost: int = 0
    resting: bool = False


class Ending(NamedTuple):
    """One way for a round to go. Without a `failure`, the move was made."""

    chance: Fraction
    metres: Fraction
    after: Momentum
    failure: Failure | None = None


class Stride(NamedTuple):
    """A round at one speed, by the same rules as the Move calculator."""

    move: Attempt
    endings: list[Ending]


class Runner:
    def __init__(self, ctx: Context, **values: object) -> None:
        """`values` are fields of the Move calculator, already read."""
        self._ctx = ctx.aside()
        self._inputs = MoveInputs.read(ctx.rules, {}).but(**values)
        self._strides: dict[tuple[int, str, int, int], Stride | None] = {}
        self.speeds = ctx.current(data.SPEEDS).rows
        self.vehicle = self._inputs.vehicle
        self.agility = movement.speed_steps(ctx, self.vehicle)
        self.move = movement.move_for(ctx, self._inputs.move, self._inputs.mode, self.vehicle)
        self.distances = [Fraction(0)]
        self.distances += [movement.distance(self._ctx, self.move, each) for each in self.speeds]

    def step_of(self, key: str) -> int:
        return [STOPPED, *(speed.key for speed in self.speeds)].index(key)

    def key(self, step: int) -> str:
        return self.speeds[step - 1].key if step else STOPPED

    def label(self, step: int) -> str:
        return self.speeds[step - 1].label if step else "Stopped"

    def within_reach(self, step: int) -> range:
        return range(max(0, step - self.agility), min(len(self.speeds), step + self.agility) + 1)

    def towards(self, step: int, wanted: int) -> int:
        return max(step - self.agility, min(step + self.agility, wanted))

    def stride(self, step: int, terrain: Terrain, dice_lost: int, points: int = 0) -> Stride | None:
        """None if the rules do not allow it: other actions all-out, or no die left to roll."""
        key = (step, terrain.key, dice_lost, points)
        if key not in self._strides:
            self._strides[key] = self._stride(step, terrain, dice_lost, points)
        return self._strides[key]

    def _stride(self, step: int, terrain: Terrain, dice_lost: int, points: int) -> Stride | None:
        speed = self.speeds[step - 1]
        if speed.alone and self._inputs.other_actions:
            return None
        lost = self._inputs.penalty_dice + dice_lost
        inputs = self._inputs.but(
            speed=speed, terrain=terrain, penalty_dice=lost, character_points=points
        )
        move = attempt(self._ctx, inputs)
        endings = [Ending(move.chance, move.distance, Momentum(step))]
        if check := move.check:
            if not check.pool.can_roll:
                return None
            odds = failures.failure_chances(
                self._ctx, check.pool, check.difficulty, self.vehicle, move.chance
            )
            endings += [self.mishap(step, failure, chance) for failure, chance in odds]
        return Stride(move, [ending for ending in endings if ending.chance])

    def mishap(self, step: int, failure: Failure, chance: Fraction = Fraction(1)) -> Ending:
        # Dice lost for a round that is itself lost no longer matter.
        after = Momentum(0 if failure.stops else step, failure.dice_next)
        after = Momentum(resting=True) if failure.loses_next else after
        return Ending(chance, self.distances[step] * failure.covered, after, failure)
