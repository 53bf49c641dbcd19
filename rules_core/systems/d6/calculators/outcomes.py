"""Showing how a move turned out, for the calculators that take a rolled total."""

from __future__ import annotations

from collections.abc import Callable

from rules_core import Block, Context, Cup, Note, Output, Roll, RollIt, RollResult, Throw
from rules_core.systems.d6 import attempts, failures
from rules_core.systems.d6.attempts import Attempt, Outcome
from rules_core.systems.d6.inputs import MoveInputs
from rules_core.text import number


def cost_in_words(outcome: Outcome, vehicle: bool) -> str:
    words = [f"{number(outcome.distance)} m"]
    if outcome.failure:
        words += failures.costs(outcome.failure, vehicle)
    if outcome.damage_dice is not None:
        words.append(f"{outcome.damage_dice}D damage" if outcome.damage_dice else "no damage")
    return "; ".join(words)


def verdict(inputs: MoveInputs, move: Attempt, outcome: Outcome) -> str:
    cost = cost_in_words(outcome, inputs.vehicle)
    if outcome.failure is None or move.check is None or inputs.rolled is None:
        return f"{inputs.rolled} makes it: {cost}"
    missed_by = max(1, move.check.difficulty - inputs.rolled)
    return f"{number(inputs.rolled)} misses by {missed_by}. {outcome.failure.label}: {cost}"


def verdict_notes(
    inputs: MoveInputs, move: Attempt, outcome: Outcome | None, throws: list[Throw], hint: str = ""
) -> list[Block]:
    """The roll to make, how it went, or why there is none. `hint` follows the dice to roll."""
    if outcome:
        text = f"{verdict(inputs, move, outcome)}."
        return [Roll(text, throws, tone="bad" if outcome.failure else "good")]
    if move.check and move.check.pool.can_roll:
        return [Roll(f"Roll {move.check.pool}.{hint}")]
    if move.check:
        return [Note("No die is left, so this roll cannot be made.", tone="bad")]
    if inputs.rolled is not None:
        return [Note("No roll is due at this speed, so your total does not matter.", tone="good")]
    return []


def roll_blocks(
    ctx: Context,
    inputs: MoveInputs,
    move: Attempt,
    typed: Outcome | None,
    hint: str = "",
    after: Callable[[Outcome | None], list[Block]] = lambda _: [],
) -> list[Block]:
    """Roll it, unless a total was typed or no roll is due. `after` gives what follows it."""
    if typed or not (move.check and move.check.pool.can_roll):
        return [*verdict_notes(inputs, move, typed, []), *after(typed)]

    def roll(cup: Cup) -> RollResult:
        entered, throws = attempts.roll_for(ctx, inputs, move, cup)
        went = attempts.outcome(ctx, entered, move, cup) or Outcome(move.distance)
        return RollResult(
            verdict(entered, move, went),
            throws,
            outcome_outputs(entered, went),
            tone="bad" if went.failure else "good",
            blocks=after(went),
        )

    return [RollIt(f"Roll {move.check.pool}.{hint}", roll, after(None))]


def outcome_outputs(inputs: MoveInputs, outcome: Outcome | None) -> dict[str, Output]:
    if outcome is None:
        return dict.fromkeys(MoveInputs.seed.outputs)
    return {
        "total": inputs.rolled,
        "outcome": outcome.failure.key if outcome.failure else "success",
        "covered_m": float(outcome.distance),
        "damage_dice": outcome.damage_dice,
    }
