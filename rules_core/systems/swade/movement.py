"""How far a turn carries you, and what it costs, as printed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules_core import Context, Rule, dice, rule
from rules_core.systems.swade import BASE, data, rulings
from rules_core.systems.swade.runners import FLEET_FOOTED, FREE_RUNNER, Runner, pace_of
from rules_core.text import count, number, share, signed

Distances = Mapping[Fraction, Fraction]
"""The chance of each distance, in inches."""


@dataclass(frozen=True)
class Plan:
    """What is declared for a turn. With `charge`, the last other action is a melee attack."""

    runs: int = 0
    other_actions: int = 0
    charge: bool = False
    difficult: bool = False
    prone: bool = False


def inches(distance: Fraction | int) -> str:
    return f"{number(distance)}″"


def span(distances: Distances) -> str:
    """`12″`, or `7–12″` when a die decides."""
    least, most = min(distances), max(distances)
    return inches(most) if least == most else f"{number(least)}–{inches(most)}"


SCALE = Rule(
    "swade.scale",
    "Inches",
    "Distances are inches on the table, each standing for {swade.yards-in-an-inch} yards. Most "
    "characters have Pace {swade.usual-pace}.",
    source=BASE,
)

NO_STACKING = Rule(
    "swade.no-stacking",
    "Crawling over Difficult Ground",
    "You are slowed once, not twice.",
    source=BASE,
)


@rule(
    "swade.slow-going",
    "Difficult Ground and crawling",
    "Rubble, deep mud or a floor full of cables cuts the distance you cover to "
    "{swade.slow-rate}. So does crawling.",
)
def rate(ctx: Context, runner: Runner, plan: Plan) -> Fraction:
    """The share of a distance that the runner really covers."""
    slow = ctx.value(data.SLOW_RATE)
    if plan.prone:
        if plan.difficult:
            ctx.cite(NO_STACKING, "The ground slows a crawl no further.")
        return ctx.because(slow, f"Crawling goes at {share(slow)} rate.")
    if not plan.difficult:
        return Fraction(1)
    if runner.free_runner:
        ctx.cite(FREE_RUNNER, "A Free Runner keeps full Pace on Difficult Ground.")
        return Fraction(1)
    return ctx.because(slow, f"Difficult Ground is crossed at {share(slow)} rate.")


@rule(
    "swade.pace",
    "Pace",
    "Every turn you may move as many inches as your Pace, and it costs no action. Spend them ahead "
    "of your actions, in among them or afterwards.",
)
def free_move(ctx: Context, runner: Runner, plan: Plan) -> Fraction:
    pace = pace_of(ctx, runner)
    distance = pace * rate(ctx, runner, plan)
    return ctx.because(distance, f"Pace {pace} gives {inches(distance)} for free.")


@rule(
    "swade.running-die",
    "The running die",
    "For most people it is a {swade.usual-running-die}. It never aces.",
    source=BASE,
)
def running_die(ctx: Context, runner: Runner) -> int:
    """Its sides."""
    die = runner.running_die
    if runner.fleet_footed:
        die = ctx.current(data.RUNNING_DICE).shifted(die.key, ctx.value(data.FLEET_STEPS))
        if die == runner.running_die:
            ctx.cite(rulings.LARGEST_DIE, f"There is no running die above a {die.label}.")
        else:
            ctx.cite(FLEET_FOOTED, f"Fleet-Footed makes the running die a {die.label}.")
    return ctx.because(die.sides, f"The running die is a {die.label}, and cannot ace.")


@rule(
    "swade.running",
    "Running",
    "Once a turn, you may throw your running die and add it to your Pace. Difficult Ground or "
    "crawling then cuts the whole total to {swade.slow-rate}.",
    source=BASE,
)
def distances(ctx: Context, runner: Runner, plan: Plan) -> Distances:
    if plan.runs > 1:
        raise ctx.refuse(
            "As printed, you can run only once a turn. Enter 0 or 1, or switch on the house rule "
            "that makes Run an action.",
            "runs",
            {"runs": 1},
        )
    free = free_move(ctx, runner, plan)
    if not plan.runs:
        return {free: Fraction(1)}
    part, faces = rate(ctx, runner, plan), dice.die(running_die(ctx, runner))
    found = {free + face * part: chance for face, chance in faces.outcomes()}
    return ctx.because(found, f"With the die, the turn covers {span(found)}.")


@rule(
    "swade.run-cost",
    "Running and your actions",
    "A run does not count as an action, so you still have all {swade.most-actions}.",
    source=BASE,
)
def actions_taken(ctx: Context, plan: Plan) -> int:
    if not plan.runs:
        return plan.other_actions
    return ctx.because(plan.other_actions, "The run is not one of the turn’s actions.")


@rule(
    "swade.running-penalty",
    "The running penalty",
    "Whatever you do in a turn in which you run is at {swade.running-modifier}, on top of any "
    "Multi-Action penalty.",
    source=BASE,
)
def running_penalty(ctx: Context) -> int:
    penalty = ctx.value(data.RUNNING_MODIFIER)
    return ctx.because(penalty, f"Running puts {signed(penalty)} on the turn’s actions.")


@rule(
    "swade.multi-action",
    "Multi-Actions",
    "A turn holds at most {swade.most-actions} actions. Each one after the first puts "
    "{swade.action-modifier} on all of them.",
    source=BASE,
)
def multi_action_penalty(ctx: Context, plan: Plan) -> int:
    actions, most = actions_taken(ctx, plan), ctx.value(data.MOST_ACTIONS)
    if actions > most:
        raise ctx.refuse(
            f"That makes {actions} actions, and a turn holds at most {most}. "
            f"Drop {count(actions - most, 'action')}.",
            "other_actions" if plan.other_actions else "runs",
            *({"other_actions": fewer} for fewer in reversed(range(plan.other_actions))),
            *({"runs": fewer} for fewer in reversed(range(plan.runs))),
        )
    if actions <= 1:
        return 0
    penalty = (actions - 1) * ctx.value(data.ACTION_MODIFIER)
    return ctx.because(penalty, f"{actions} actions are at {signed(penalty)} each.")
