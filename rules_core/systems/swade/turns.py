"""One whole turn, under whichever running rules are in play."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction

from rules_core import Context, Cup, Throw, dice
from rules_core.systems.swade import data, house_rules, movement, rulings
from rules_core.systems.swade.data import Die
from rules_core.systems.swade.house_rules import Footing
from rules_core.systems.swade.movement import Distances, Plan
from rules_core.systems.swade.runners import Runner, trait_modifier
from rules_core.systems.swade.traits import (
    Rolled,
    TraitRoll,
    success_chance,
    throw_trait,
    trait_roll,
)


@dataclass(frozen=True)
class Turn:
    """`distances` suppose no fall, which would leave only the `free_move`."""

    plan: Plan
    free_move: Fraction
    distances: Distances
    action_penalty: int
    footing: Footing | None
    charge_bonus: int

    @property
    def upright_chance(self) -> Fraction:
        return self.footing.chance if self.footing else Fraction(1)


def take_turn(ctx: Context, runner: Runner, plan: Plan) -> Turn:
    distances = movement.distances(ctx, runner, plan)
    penalty = movement.multi_action_penalty(ctx, plan)
    if plan.charge and not plan.other_actions:
        raise ctx.under(movement.multi_action_penalty).refuse(
            "The blow that ends a charge is an action. Enter at least 1 other action, or do not "
            "charge.",
            "other_actions",
            {"other_actions": 1},
            {"charge": False},
        )
    if plan.runs and ctx.has(movement.running_penalty):
        penalty += movement.running_penalty(ctx)
    checked, charging = ctx.has(house_rules.footing), ctx.has(house_rules.charge_bonus)
    return Turn(
        plan,
        movement.free_move(ctx.aside(), runner, plan),
        distances,
        penalty,
        house_rules.footing(ctx, runner, plan, penalty) if checked else None,
        house_rules.charge_bonus(ctx, plan) if charging else 0,
    )


def most_runs(ctx: Context) -> int:
    """With no other action. A run that takes no action can be made only once."""
    cost = movement.actions_taken(ctx.aside(), Plan(runs=1))
    return ctx.value(data.MOST_ACTIONS) // cost if cost else 1


def actions_left(ctx: Context, runs: int) -> int:
    return ctx.value(data.MOST_ACTIONS) - movement.actions_taken(ctx.aside(), Plan(runs))


def attack_roll(ctx: Context, runner: Runner, turn: Turn, die: Die, target: int) -> TraitRoll:
    modifier = trait_modifier(ctx, runner) + turn.action_penalty
    return trait_roll(ctx, die, modifier, target, runner.wild_card)


@dataclass
class Played:
    """A turn as it went. `fall` is the Athletics check that failed, if one did."""

    covered: Fraction
    throws: list[Throw] = field(default_factory=list)
    fall: Rolled | None = None
    attack: Rolled | None = None


def play(ctx: Context, cup: Cup, runner: Runner, turn: Turn, attack: TraitRoll | None) -> Played:
    """The running die, the checks, and then the attack of a runner who is still up."""
    distances = sorted(turn.distances)
    played = Played(distances[0])
    if distances[1:]:
        which, die = cup.pick([turn.distances[each] for each in distances])
        played.covered = distances[which]
        played.throws.append(Throw(f"Running d{die.sides}", [die]))
    if footing := turn.footing:
        each = [success_chance(ctx.aside(), footing.roll)] * footing.checks
        for chance in dice.in_turn(each, footing.chance):
            check = throw_trait(ctx, cup, footing.roll, "Athletics", chance)
            played.throws.append(check.throw)
            if check.raises is None:
                fallen = f"You fall after {movement.inches(turn.free_move)}."
                ctx.cite(rulings.WHERE_YOU_FALL, fallen)
                return Played(turn.free_move, played.throws, fall=check)
    if attack:
        played.attack = throw_trait(ctx, cup, attack, "Attack")
        played.throws.append(played.attack.throw)
    return played
