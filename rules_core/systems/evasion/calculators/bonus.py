"""`evasion.bonus`: the dice that speed and cover add to the difficulty of a shot."""

from __future__ import annotations

from math import floor

from rules_core import (
    Action,
    Axis,
    Block,
    Buttons,
    Cell,
    Context,
    Figures,
    Inputs,
    Lookup,
    Maybe,
    Note,
    Number,
    Output,
    Result,
    RowChoice,
    RulingChoice,
    Whole,
    calculator,
)
from rules_core.systems.d6 import data as d6
from rules_core.systems.d6 import movement
from rules_core.systems.d6.inputs import MOST_MOVE, MoveRating
from rules_core.systems.d6.rolling import MOST_DIFFICULTY
from rules_core.systems.evasion import data, rules, rulings
from rules_core.systems.evasion.calculators.angle_diagram import angle_diagram
from rules_core.systems.evasion.rules import MOST_BONUS_DICE
from rules_core.text import number


class BonusInputs(Inputs):
    move = MoveRating("Move", d6.TYPICAL_MOVE.value)
    angle = Number("Angle (°)", 90, 0, rules.STRAIGHT_AWAY)
    speed = RowChoice("Speed", d6.SPEEDS, "all-out", chips=True)
    cover = RowChoice("Cover", data.COVERS)
    range = RowChoice("Range", data.RANGES)
    skill = RowChoice("Skill", data.SKILLS, place="folded")
    margin = Whole("Check made by", 0, -MOST_DIFFICULTY, MOST_DIFFICULTY, place="folded")
    multiplier = Number("Move multiplier", 1, 0, 100, place="folded")
    increase_percent = Number("Extra speed (%)", 0, 0, 1000, place="folded")
    size_penalty = Whole("Dice lost for size", 0, 0, MOST_BONUS_DICE, place="folded")
    step_m = Maybe(Whole("Metres for each die", None, 1, MOST_MOVE, place="folded"))
    method = RulingChoice(rulings.METHOD)
    rounding = RulingChoice(rulings.ROUNDING)


def _speed(ctx: Context, inputs: BonusInputs) -> int:
    metres = movement.distance(ctx, inputs.move, inputs.speed)
    boost = inputs.multiplier * (1 + inputs.increase_percent / 100)
    if boost != 1:
        metres *= boost
        how = f"× {number(inputs.multiplier)}, and {number(inputs.increase_percent)}% more"
        ctx.cite(rules.ODD_SPEEDS, f"{how}: {number(metres)} m.")
    metres = rules.at_skills_rate(ctx, metres, inputs.skill)
    if metres != floor(metres):
        ctx.cite(rulings.ROUNDING, f"That is {number(floor(metres))} whole metres.")
    return floor(metres)


@calculator("evasion.bonus", "Defence bonus", BonusInputs)
def bonus(ctx: Context, inputs: BonusInputs) -> Result:
    metres = _speed(ctx, inputs)
    step = inputs.step_m or ctx.value(data.STEP_METRES)
    moving = rules.dice_at_angle(ctx, metres, inputs.angle, step)
    moving += rules.skill_dice(ctx, inputs.skill, inputs.margin)
    moving = rules.less_size(ctx, moving, inputs.size_penalty)
    if moving > MOST_BONUS_DICE:
        too_fast = f"That makes {number(moving)} dice for speed. The limit is {MOST_BONUS_DICE}."
        raise ctx.refuse(too_fast, "move")
    cover = rules.cover_dice(ctx, inputs.cover, inputs.range)
    total = moving + cover
    ctx.cite(rulings.ORDER, f"{moving}D for speed and {cover}D for cover make +{total}D.")
    angle = rules.folded(ctx.aside(), inputs.angle)
    outputs: dict[str, Output] = {
        "speed_m": metres,
        "speed_dice": moving,
        "cover_dice": cover,
        "total_dice": total,
        "folded_angle": float(angle),
    }
    figures = {
        "Speed": Cell(f"+{moving}D", f"{number(metres)} m a round", output="speed_dice"),
        "Cover": Cell(f"+{cover}D", output="cover_dice"),
        "In all": Cell(f"+{total}D", tone="good" if total else "bad", output="total_dice"),
    }
    bands = ctx.current(data.ANGLES).rows
    edges = [*(band.low for band in bands), rules.STRAIGHT_AWAY // 2]
    blocks: list[Block] = [
        Figures(figures),
        angle_diagram(ctx.aside(), inputs.angle),
        Buttons([Action(f"{edge}°", set={"angle": edge}) for edge in edges]),
    ]
    if not ctx.current(data.ANGLES).covering(floor(angle)).kept and not moving:
        straight = "Too straight to spoil their aim. The GM may allow an intimidation check."
        blocks.append(Note(straight, tone="quiet"))
    dice = {"speed_dice": moving, "cover_dice": cover}
    blocks.append(Buttons([Action("Will the shot hit?", set=dice, calculator="evasion.shot")]))
    return Result(f"+{total}D to the difficulty of hitting you", outputs, blocks)


BY_SPEED = Lookup(
    "evasion.bonus-lookup",
    "Bonus dice for crossing the line of fire",
    bonus.id,
    "total_dice",
    Axis("move", [5, 8, 10, 12, 15, 20, 35, 70, 115, 175]),
    Axis("speed"),
)
