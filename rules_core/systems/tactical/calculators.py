"""`tactical.move`: the chance that the monster goes for you."""

from __future__ import annotations

from fractions import Fraction

from rules_core import (
    Axis,
    Block,
    Cell,
    Choice,
    Context,
    Cup,
    Figures,
    Flag,
    Fold,
    Inputs,
    Lookup,
    Output,
    Result,
    RollIt,
    RollResult,
    RowChoice,
    RulingChoice,
    Seed,
    Whole,
    calculator,
    chance_cell,
)
from rules_core.systems.tactical import data, rules, rulings
from rules_core.systems.tactical.target_table import YOU, choose_target, target_table
from rules_core.text import percent

MOST_SCORE = 500
MOST_ALLIES = 100


class TacticalInputs(Inputs):
    intent = Choice("You want to", rules.INTENTS, chips=True)
    grade = RowChoice("Grade", data.GRADES)
    allies = Whole("Allies with you", 3, 0, MOST_ALLIES)
    monster = RowChoice("Its intelligence", data.MINDS, "human")
    monster_score = Whole("Its score", 14, 0, MOST_SCORE)
    intelligence_focus = Whole("Intelligence focus", 5, 0, MOST_SCORE, place="after")
    level = Whole("Adventurer level", 3, 0, MOST_SCORE, place="after")
    speed_m = Whole("Movement speed", 20, 0, 100_000, place="after")
    monster_rolls = Flag("A boss: it rolls too", place="after")
    method = RulingChoice(rulings.METHOD)
    seed = Seed("affected", "targeted")


@calculator(
    "tactical.move",
    "Tactical Movement",
    TacticalInputs,
    chances={
        "affected_chance": "It works",
        "target_chance": "It picks you",
        "target_chance_if_affected": "It picks you, if it works",
    },
)
def move(ctx: Context, inputs: TacticalInputs) -> Result:
    rules.check_allies(ctx, inputs.allies)
    distance = rules.distance(ctx, inputs.speed_m)
    checked = rules.needs_check(ctx, inputs.monster)
    scoring = ctx if checked else ctx.aside()
    score = rules.check_score(scoring, inputs.intelligence_focus, inputs.level, inputs.grade)
    affected = Fraction(1)
    if checked:
        affected = rules.check_chance(ctx, score, inputs.monster_score, inputs.monster_rolls)
    usual = rules.unaffected_chance(ctx, inputs.allies)
    swayed = rules.affected_target_chance(ctx, inputs.grade, inputs.intent, inputs.allies)
    overall = affected * swayed + (1 - affected) * usual
    if checked:
        ctx.cite(rules.affected_target_chance, f"Allowing for the check: {percent(overall)}.")
    outputs: dict[str, Output] = {
        "distance_m": distance,
        "check_score": score,
        "affected_chance": affected,
        "target_chance_if_affected": swayed,
        "target_chance": overall,
    }
    check = f"score {score}" if checked else "no check"
    figures = {
        "Move": Cell(f"{distance} m", "at most", output="distance_m"),
        "It works": chance_cell(affected, check, output="affected_chance"),
        "Picks you": chance_cell(
            overall, f"{percent(swayed)} if it works", output="target_chance", wanted=False
        ),
    }
    summary = f"{percent(overall)} it picks you (was {percent(usual)})"
    rolled = RollIt(
        "Roll your check, then its target." if checked else "Roll for its target.",
        lambda cup: _roll(ctx, cup, inputs, score if checked else None, swayed, usual),
    )
    blocks: list[Block] = [Figures(figures), rolled]
    tables = [target_table("Taken in", swayed, inputs.allies)]
    if checked:
        tables.append(target_table("Not taken in", usual, inputs.allies))
    blocks.append(Fold("GM: roll for its target", tables))
    return Result(summary, outputs, blocks)


def _roll(
    ctx: Context,
    cup: Cup,
    inputs: TacticalInputs,
    score: int | None,
    swayed: Fraction,
    usual: Fraction,
) -> RollResult:
    """No `score` means no check."""
    affected, throws = (
        (True, [])
        if score is None
        else rules.check(ctx, cup, score, inputs.monster_score, inputs.monster_rolls)
    )
    who, choice = choose_target(cup, swayed if affected else usual, inputs.allies)
    text = f"It is {'' if affected else 'not '}taken in, and goes for {who.lower()}."
    wanted = (who == YOU) == (inputs.intent == "draw")
    return RollResult(
        text,
        [*throws, choice],
        {"affected": affected, "targeted": who == YOU},
        tone="good" if wanted else "bad",
    )


AVOIDING, DRAWING = (
    Lookup(
        f"tactical.{intent}-lookup",
        f"{label}: chance that a monster who is taken in picks you",
        move.id,
        "target_chance_if_affected",
        Axis("grade"),
        Axis("allies", range(1, 6)),
        {"intent": intent},
    )
    for intent, label in rules.INTENTS.items()
)
