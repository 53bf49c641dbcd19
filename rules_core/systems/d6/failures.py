"""What a failed movement roll costs."""

from __future__ import annotations

from fractions import Fraction
from itertools import groupby

from rules_core import Bands, Context, rule
from rules_core.systems.d6 import BASE, data, rulings
from rules_core.systems.d6.data import Failure, Impact, Speed
from rules_core.systems.d6.rolling import Pool, chance_of, totals
from rules_core.text import signed


def failure_table(ctx: Context, vehicle: bool) -> Bands[Failure]:
    return ctx.current(data.VEHICLE_FAILURES if vehicle else data.CHARACTER_FAILURES)


@rule(
    "d6.failure",
    "Missing the roll",
    "Take your total from the difficulty. The bigger the gap, the worse the mishap.",
    source=BASE,
)
def failure_for(ctx: Context, missed_by: int, vehicle: bool) -> Failure:
    failure = failure_table(ctx, vehicle).covering(missed_by)
    ctx.because(failure, f"Missing by {missed_by} is in the {failure.span} row: {failure.label}.")
    if failure.damage is not None and (vehicle or failure.damage >= 0):
        ctx.cite(rulings.AFTER_COLLISION, "The collision cuts the move short and costs a round.")
    return failure


def failure_chances(
    ctx: Context, pool: Pool, difficulty: int, vehicle: bool, made: Fraction | None = None
) -> list[tuple[Failure, Fraction]]:
    """Each row of the failure table, with the chance that this roll ends there.

    `made` is the chance of success, if it is known already.
    """
    ctx = ctx.aside()
    thrown = totals(ctx, pool)
    better = chance_of(ctx, pool, difficulty) if made is None else made
    *rows, (last, _) = _worst_misses(ctx, vehicle, difficulty - thrown.lowest)
    chances = []
    for row, missed_by in rows:
        as_good = max(better, thrown.at_least(difficulty - missed_by))
        chances.append((row, as_good - better))
        better = as_good
    return [*chances, (last, 1 - better)]


def _worst_misses(ctx: Context, vehicle: bool, most: int) -> list[tuple[Failure, int]]:
    """Each failure in turn, with the worst miss that leads to it."""
    if ctx.current(failure_for).logic is failure_for.logic:  # the planners ask this very often
        return [(row, row.high or most) for row in failure_table(ctx, vehicle).rows]
    misses = groupby(range(1, max(1, most) + 1), lambda miss: failure_for(ctx, miss, vehicle))
    return [(row, max(run)) for row, run in misses]


@rule(
    "d6.collision",
    "Collision damage",
    "Start with the dice for your speed, then adjust them for how badly you missed and for the "
    "angle you hit at. They cannot fall below nothing.",
    source=BASE,
)
def collision_dice(
    ctx: Context, failure: Failure, speed: Speed, vehicle: bool, impact: Impact | None = None
) -> int | None:
    if failure.damage is None:
        return None
    row = ctx.current(data.COLLISION_DICE)[speed.key]
    start = row.vehicle if vehicle else row.character
    parts = [f"{start}D for the speed"]
    if failure.damage:
        parts.append(f"{signed(failure.damage)}D for the miss")
    if impact and impact.dice:
        parts.append(f"{signed(impact.dice)}D for a {impact.label.lower()}")
    dice = max(0, start + failure.damage + (impact.dice if impact else 0))
    return ctx.because(dice, f"{', '.join(parts)}: {dice}D of damage.")


def costs(failure: Failure, vehicle: bool) -> list[str]:
    """The dice and rounds that a failure takes, in words."""
    words = []
    if failure.dice_now:
        words.append(f"−{failure.dice_now}D this round")
    lost = "move" if vehicle else "actions"
    if failure.stops:
        words.append(f"no {lost} this round or next" if failure.loses_next else f"no more {lost}")
    elif failure.loses_next:
        words.append(f"no {lost} next round")
    if failure.dice_next:
        words.append(f"−{failure.dice_next}D next round")
    return words
