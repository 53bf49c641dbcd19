"""`soltherra.step`: whether a move is legal, and which others are."""

from __future__ import annotations

from rules_core import (
    Action,
    Axis,
    Cell,
    Context,
    InputError,
    Inputs,
    Line,
    Lookup,
    Result,
    Sheet,
    Whole,
    calculator,
)
from rules_core.systems.soltherra import data, movement
from rules_core.systems.soltherra.movement import Payment
from rules_core.text import count

MOST_POINTS = 20


class StepInputs(Inputs):
    fm = Whole("FM to spend", data.FM_A_STEP.value, 0, MOST_POINTS)
    ap = Whole("AP to spend", 0, 0, MOST_POINTS)
    fm_left = Whole("FM left", data.MOST_FM.value, 0, MOST_POINTS)
    tier = Whole("Lowest call open", 1, 1, MOST_POINTS)


@calculator("soltherra.step", "Move in a step", StepInputs)
def step(ctx: Context, inputs: StepInputs) -> Result:
    chosen = Payment(inputs.fm, inputs.ap)
    try:
        squares = movement.move(ctx, chosen, inputs.tier, inputs.fm_left, None)
    except InputError as illegal:
        # AP is never spent for the reader.
        nearest = sorted(range(ctx.value(data.FM_A_STEP) + 1), key=lambda fm: abs(fm - chosen.fm))
        illegal.mends = [*({"fm": fm} for fm in nearest), {"fm": 0, "ap": 0}]
        raise
    left = inputs.fm_left - chosen.fm
    lines = [
        Line(
            [
                count(move.squares, "square") if move.squares else "Stand still",
                Cell(str(move)),
                Cell(f"{inputs.fm_left - move.fm} FM"),
            ],
            action=Action(set={"fm": move.fm, "ap": move.ap}),
            current=move == chosen,
        )
        for move in [Payment(0, 0), *movement.legal_moves(ctx, inputs.tier, inputs.fm_left, None)]
    ]
    done = f"{count(squares, 'square')} for {chosen}" if squares else "Standing still"
    return Result(
        f"{done}, leaving {left} FM",
        {"squares": squares, "fm_after": left},
        [Sheet("", ["Legal moves", "Cost", "Leaves"], lines)],
    )


BY_PAYMENT = Lookup(
    "soltherra.step-lookup",
    "Squares moved in a step, with every call still open",
    step.id,
    "squares",
    Axis("fm", range(data.FM_A_STEP.value + 2)),
    Axis("ap", range(data.AP_A_STEP.value + 1)),
)
