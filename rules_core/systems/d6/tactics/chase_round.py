"""Playing one round of a chase with real or rolled dice, and the log of those played."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rules_core import (
    Action,
    Block,
    Buttons,
    Cell,
    Context,
    Fold,
    Line,
    Sheet,
)
from rules_core.results.throws import Cup, Roll, Throw
from rules_core.systems.d6 import movement
from rules_core.systems.d6.attempts import failure_of
from rules_core.systems.d6.rolling import throw
from rules_core.systems.d6.tactics import rulings
from rules_core.systems.d6.tactics.chase_inputs import ROLES, ChaseInputs, Played
from rules_core.systems.d6.tactics.forecast import Side
from rules_core.systems.d6.tactics.routes import plain_number
from rules_core.systems.d6.tactics.runners import Ending, Momentum
from rules_core.text import number, percent


class Turn(NamedTuple):
    """One side's part in the round being played. `ending` is None until its roll is known."""

    line: Line
    ending: Ending | None
    thrown: Throw | None = None


def _turn(
    ctx: Context, role: str, side: Side, now: Momentum, total: int | None, cup: Cup | None
) -> Turn:
    step, stride = side.next_stride(now)
    name, runner = role.capitalize(), side.runner
    who = Cell(name, runner.label(step))
    if stride is None:
        if not now.resting:
            ctx.cite(rulings.CHASE_NO_DICE, f"The {role} has no die to roll.")
        why = Cell("none", "loses the round" if now.resting else "no dice", tone="quiet")
        return Turn(Line([who, why, "0 m"]), side.endings(now)[0])
    made = Ending(Fraction(1), stride.move.distance, Momentum(step))
    check = stride.move.check
    if check is None:
        return Turn(Line([who, Cell("none", tone="quiet"), f"{number(made.metres)} m"]), made)
    needs = f"{check.pool} against {check.difficulty}"
    ctx.cite(movement.roll_level, f"The {role} rolls {needs}: {percent(stride.move.chance)}.")
    # Thrown even under a typed total, or typing one would change the other side's dice.
    thrown = throw(ctx.aside(), cup, check.pool, name) if cup else None
    if total is not None:
        thrown = cup = None
    total = thrown.total if thrown else total
    roll = Cell(str(check.difficulty), f"with {check.pool}")
    if total is None:
        return Turn(Line([who, roll, Cell(f"{number(made.metres)} m", "if made")]), None)
    failure = failure_of(ctx, check, total, runner.vehicle, cup)
    ending = runner.mishap(step, failure) if failure else made
    result = Cell(
        f"{number(ending.metres)} m",
        f"{total}: {_what(ending)}",
        tone="bad" if ending.failure else "good",
    )
    return Turn(Line([who, roll, result]), ending, thrown)


def _what(ending: Ending) -> str:
    return ending.failure.label.lower() if ending.failure else "made it"


def play_round(
    ctx: Context,
    inputs: ChaseInputs,
    sides: tuple[Side, Side],
    starts: tuple[Momentum, Momentum],
    gap: Fraction,
    round: int,
) -> list[Block]:
    cup = None if inputs.seed is None else Cup(inputs.seed)
    turns = [
        _turn(ctx, role, side, now, getattr(inputs, f"{role}_rolled"), cup)
        for role, side, now in zip(ROLES, sides, starts, strict=True)
    ]
    blocks: list[Block] = [
        Sheet(f"Play round {round}", ["Who", "Roll", "Covers"], [t.line for t in turns])
    ]
    throws = [turn.thrown for turn in turns if turn.thrown]
    pursuer, quarry = (turn.ending for turn in turns)
    if throws or not (pursuer and quarry):
        blocks.append(Roll("" if throws else "Or enter the totals below.", throws))
    if pursuer and quarry:
        gap += quarry.metres - pursuer.metres
        record: dict[str, object] = {"round": round, "gap": plain_number(gap)}
        stories = []
        for role, ending in zip(ROLES, (pursuer, quarry), strict=True):
            record |= {f"{role}_{name}": value for name, value in ending.after._asdict().items()}
            mishap = f" ({_what(ending)})" if ending.failure else ""
            stories.append(f"{role} {number(ending.metres)} m{mishap}")
        record["story"] = ", ".join(stories).capitalize()
        label = f"End the round: {f'gap {number(gap)} m' if gap > 0 else 'caught'}"
        blocks.append(Buttons([Action(label, append={"played": record}, primary=True)]))
    return blocks


def log_blocks(log: list[Played]) -> Iterator[Block]:
    if not log:
        return
    lines = [Line([str(r.round), r.story, f"{number(max(r.gap, Fraction(0)))} m"]) for r in log]
    yield Buttons([Action("Undo", drop="played"), Action("New chase", set={"played": []})])
    yield Fold("Rounds played", [Sheet("", ["Round", "What happened", "Gap"], lines)])
