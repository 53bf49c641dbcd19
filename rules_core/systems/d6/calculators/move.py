"""`d6.move`: all four speeds over one terrain."""

from __future__ import annotations

from rules_core import (
    Action,
    Axis,
    Block,
    Buttons,
    Cell,
    Context,
    InputError,
    Line,
    Lookup,
    Output,
    Result,
    Sheet,
    calculator,
    chance_cell,
)
from rules_core.systems.d6 import data, rolling
from rules_core.systems.d6.attempts import Attempt, Check, attempt, outcome
from rules_core.systems.d6.calculators.outcomes import outcome_outputs, roll_blocks, verdict
from rules_core.systems.d6.data import Speed
from rules_core.systems.d6.inputs import MoveInputs
from rules_core.text import number, percent


@calculator("d6.move", "Move", MoveInputs, leads_to=["d6.mishap"])
def move(ctx: Context, inputs: MoveInputs) -> Result:
    chosen = attempt(ctx, inputs)
    rolled = outcome(ctx, inputs, chosen)
    check = chosen.check
    outputs: dict[str, Output] = {
        "distance_m": float(chosen.distance),
        "is_action": chosen.is_action,
        "action_penalty_dice": chosen.action_penalty,
        "roll_level": check.level.key if check else None,
        "difficulty": check.difficulty if check else None,
        "chance": chosen.chance,
        **outcome_outputs(inputs, rolled),
    }
    lines = [
        _line(speed, chosen, True) if speed == inputs.speed else _other_line(ctx, inputs, speed)
        for speed in ctx.current(data.SPEEDS)
    ]
    blocks: list[Block] = [Sheet("", ["Speed", "Up to", "Roll", "Chance"], lines)]
    hint = _band_hint(ctx.aside(), inputs, check) if check else ""
    blocks += roll_blocks(ctx, inputs, chosen, rolled, hint)
    if inputs.vehicle:  # its box is folded away, and a catalog may have ticked it
        blocks.append(Buttons([Action("In a vehicle: get out", set={"vehicle": False})]))
    summary = verdict(inputs, chosen, rolled) if rolled else _summary(inputs.speed, chosen)
    return Result(summary, outputs, blocks)


def _summary(speed: Speed, move: Attempt) -> str:
    going = f"{speed.label}: {number(move.distance)} m"
    if move.check is None:
        return f"{going}, no roll"
    return f"{going}, {percent(move.chance)} to roll {number(move.check.difficulty)}"


def _other_line(ctx: Context, inputs: MoveInputs, speed: Speed) -> Line:
    """A speed that was not chosen, as it would be if it were tapped."""
    others = 0 if speed.alone else inputs.other_actions
    try:
        move = attempt(ctx.aside(), inputs.but(speed=speed, difficulty=None, other_actions=others))
    except InputError:
        return Line([speed.label, "—", "—", Cell("—", "past a limit")])
    return _line(speed, move, False)


def _line(speed: Speed, move: Attempt, chosen: bool) -> Line:
    def output(key: str) -> str:
        return key if chosen else ""

    cost = "nothing else" if speed.alone else "an action" if move.is_action else "free"
    if move.action_penalty:
        cost += f", −{move.action_penalty}D"
    roll = Cell("none", tone="quiet")
    if move.check:
        roll = Cell(
            number(move.check.difficulty), move.check.level.label, output=output("difficulty")
        )
    cells = [
        Cell(speed.label, cost),
        Cell(f"{number(move.distance)} m", output=output("distance_m")),
        roll,
        chance_cell(move.chance, output=output("chance")),
    ]
    change: dict[str, object] = {"speed": speed.key} | ({"other_actions": 0} if speed.alone else {})
    return Line(cells, action=Action(set=change), current=chosen)


def _band_hint(ctx: Context, inputs: MoveInputs, check: Check) -> str:
    if inputs.difficulty is not None or check.level.high is None:
        return ""
    ends = (end + inputs.modifier for end in (check.level.low, check.level.high))
    easiest, hardest = (
        f"{number(n)} ({percent(rolling.chance_of(ctx, check.pool, n))})" for n in ends
    )
    return f" The GM may pick anything from {easiest} to {hardest}."


_SKILLS = Axis("skill", [f"{dice}D" for dice in range(2, 10)])

DISTANCES = Lookup(
    "d6.distance-lookup",
    "Metres in a round",
    move.id,
    "distance_m",
    Axis("move", [5, 8, 10, 11, 12, 15, 20, 35, 115, 225]),
    Axis("speed"),
)
AT_CRUISING, AT_HIGH_SPEED, ALL_OUT = (
    Lookup(
        f"d6.{speed.key}-lookup",
        f"{speed.label}: chance of making the roll",
        move.id,
        "chance",
        _SKILLS,
        Axis("terrain"),
        {"speed": speed.key},
    )
    for speed in data.SPEEDS.rows[1:]
)
