"""Who is moving: Pace, and the Edges, Hindrances and Wounds that change it."""

from __future__ import annotations

from dataclasses import dataclass

from rules_core import Context, Rule, rule
from rules_core.systems.swade import BASE, data
from rules_core.systems.swade.data import Die
from rules_core.text import count, signed


@dataclass(frozen=True)
class Runner:
    """`pace` and `running_die` are before Edges and Wounds. `modifier` is to every Trait roll."""

    pace: int
    running_die: Die
    athletics: Die
    wild_card: bool = True
    wounds: int = 0
    modifier: int = 0
    fleet_footed: bool = False
    free_runner: bool = False


FLEET_FOOTED = Rule(
    "swade.fleet-footed",
    "Fleet-Footed",
    "This Edge is worth {swade.fleet-footed-pace:+} Pace, and moves your running die up by "
    "{swade.fleet-footed-steps} size, which for most people makes it a "
    "{swade.running-dice.d8.label}.",
    source=BASE,
)

FREE_RUNNER = Rule(
    "swade.free-runner",
    "Free Runner",
    "With this Edge, Difficult Ground does not slow you, whether you walk or run.",
    source=BASE,
)

SLOWED = Rule(
    "swade.slowed",
    "Slower characters",
    "Some Hindrances lower your Pace, and can change the printed running die too. Give the "
    "calculators the Pace and the die that you are left with.",
    source=BASE,
)


@rule(
    "swade.wounds",
    "Wounds",
    "You can carry up to {swade.most-wounds} Wounds. Every one of them is {swade.wound-modifier} "
    "on Trait rolls and {swade.wound-pace} Pace, though you always keep a Pace of "
    "{swade.least-pace}.",
    source=BASE,
)
def wounded_pace(ctx: Context, pace: int, wounds: int) -> int:
    most = ctx.value(data.MOST_WOUNDS)
    if wounds > most:
        raise ctx.refuse(
            f"Nobody carries more than {most} Wounds. Enter 0 to {most}.",
            "wounds",
            {"wounds": most},
        )
    if not wounds:
        return pace
    left = max(ctx.value(data.LEAST_PACE), pace + wounds * ctx.value(data.WOUND_PACE))
    lost = signed(wounds * ctx.value(data.WOUND_MODIFIER))
    why = f"With {count(wounds, 'Wound')}, Pace is {left} and Trait rolls are at {lost}."
    return ctx.because(left, why)


def pace_of(ctx: Context, runner: Runner) -> int:
    pace = runner.pace
    if runner.fleet_footed:
        pace += ctx.value(data.FLEET_PACE)
        ctx.cite(FLEET_FOOTED, f"Fleet-Footed takes Pace from {runner.pace} to {pace}.")
    return wounded_pace(ctx, pace, runner.wounds)


def trait_modifier(ctx: Context, runner: Runner) -> int:
    """What the runner brings to every Trait roll, before the turn's own penalty."""
    return runner.modifier + runner.wounds * ctx.value(data.WOUND_MODIFIER)
