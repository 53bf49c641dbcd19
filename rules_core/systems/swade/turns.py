"""One whole turn, under whichever running rules are in play."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from rules_core import Context
from rules_core.systems.swade import data, house_rules, movement
from rules_core.systems.swade.data import Die
from rules_core.systems.swade.house_rules import Footing
from rules_core.systems.swade.movement import Distances, Plan
from rules_core.systems.swade.runners import Runner, trait_modifier
from rules_core.systems.swade.traits import TraitRoll, trait_roll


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
