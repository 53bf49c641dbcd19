"""A move from start to finish: the rules applied in order to one set of inputs."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from rules_core import Context, Cup, DieCode, Throw
from rules_core.systems.d6 import failures, movement, rolling
from rules_core.systems.d6.data import Failure, Level
from rules_core.systems.d6.inputs import LuckInputs, MoveInputs
from rules_core.systems.d6.rolling import MOST_DIFFICULTY, Pool, throw
from rules_core.text import number


@dataclass(frozen=True)
class Check:
    """The roll that a move calls for."""

    level: Level
    difficulty: int
    pool: Pool


@dataclass(frozen=True)
class Attempt:
    distance: Fraction
    is_action: bool
    action_penalty: int
    check: Check | None
    chance: Fraction


@dataclass(frozen=True)
class Outcome:
    """How a move turned out. Without a `failure` it succeeded."""

    distance: Fraction
    failure: Failure | None = None
    damage_dice: int | None = None


def gather_pool(
    ctx: Context,
    code: DieCode,
    luck: LuckInputs,
    *,
    moving: bool,
    lost: int = 0,
    maneuverability: DieCode | None = None,
) -> Pool:
    points = luck.character_points
    if luck.force_point:
        code = rolling.with_force_point(ctx, code, points)
    if maneuverability and maneuverability != DieCode(0):
        code = movement.with_maneuverability(ctx, code, maneuverability)
    code = rolling.less_dice(ctx, code, lost)
    if points:
        points = rolling.point_dice(ctx, points, moving)
    return rolling.within_limit(ctx, Pool(code, luck.wild, points), "skill" if moving else "dice")


def attempt(ctx: Context, inputs: MoveInputs) -> Attempt:
    move = movement.move_for(ctx, inputs.move, inputs.mode, inputs.vehicle)
    distance = movement.distance(ctx, move, inputs.speed)
    action = movement.is_action(ctx, inputs.speed, inputs.terrain, inputs.complex_route)
    movement.check_alone(ctx, inputs.speed, inputs.other_actions)
    penalty = rolling.action_penalty(ctx, inputs.other_actions + action)
    level = movement.roll_level(ctx, inputs.speed, inputs.terrain)
    # Gathered even with no roll due, so that forbidden points are refused at every speed.
    pool = gather_pool(
        ctx if level else ctx.aside(),
        inputs.skill,
        inputs,
        moving=True,
        lost=penalty + inputs.penalty_dice,
        maneuverability=inputs.maneuverability if inputs.vehicle else None,
    )
    if level is None:
        return Attempt(distance, action, penalty, None, Fraction(1))
    difficulty = movement.difficulty(ctx, level, inputs.difficulty, inputs.modifier)
    if difficulty > MOST_DIFFICULTY:
        too_hard = f"That makes the difficulty {difficulty}. The limit is {MOST_DIFFICULTY}."
        raise ctx.refuse(too_hard, "modifier")
    chance = rolling.chance_of(ctx, pool, difficulty)
    return Attempt(distance, action, penalty, Check(level, difficulty, pool), chance)


def roll_for(
    ctx: Context, inputs: MoveInputs, move: Attempt, cup: Cup | None = None
) -> tuple[MoveInputs, list[Throw]]:
    """Throw the dice, and enter their total. One that the player typed comes first."""
    check = move.check
    if inputs.seed is None or inputs.rolled is not None or not (check and check.pool.can_roll):
        return inputs, []
    thrown = throw(ctx, cup or Cup(inputs.seed), check.pool)
    return inputs.but(rolled=thrown.total), [thrown]


def failure_of(
    ctx: Context, check: Check, total: int, vehicle: bool, cup: Cup | None = None
) -> Failure | None:
    if rolling.succeeds(ctx, check.pool, total, check.difficulty, cup):
        return None
    return failures.failure_for(ctx, max(1, check.difficulty - total), vehicle)


def mishap(ctx: Context, inputs: MoveInputs, move: Attempt, failure: Failure) -> Outcome:
    damage = failures.collision_dice(ctx, failure, inputs.speed, inputs.vehicle, inputs.impact)
    return Outcome(move.distance * failure.covered, failure, damage)


def outcome(
    ctx: Context, inputs: MoveInputs, move: Attempt, cup: Cup | None = None
) -> Outcome | None:
    """What the total in `rolled` means, if there is one and there was a roll to make."""
    if inputs.rolled is None or move.check is None or not move.check.pool.can_roll:
        return None
    if failure := failure_of(ctx, move.check, inputs.rolled, inputs.vehicle, cup):
        return mishap(ctx, inputs, move, failure)
    ctx.cite(rolling.chance_of, f"{inputs.rolled} is enough for {number(move.check.difficulty)}.")
    return Outcome(move.distance)
