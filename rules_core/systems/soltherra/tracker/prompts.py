"""The less common declarations, which stay out of the way until they are asked for."""

from __future__ import annotations

from typing import Any

from rules_core import Block, Buttons, Choice, Context, Field, Fold, Text, Whole
from rules_core.asking.boards import Prompt
from rules_core.systems.soltherra import data
from rules_core.systems.soltherra.tracker.fight import Fighter
from rules_core.systems.soltherra.tracker.records import (
    FIRST_AP,
    LONGEST_NAME,
    MOST_FIGHTERS,
    MOST_POINTS,
)
from rules_core.systems.soltherra.tracker.taps import Taps


def _statistics(ctx: Context, name: str, speed: int, ap: int, reach: int) -> dict[str, Field[Any]]:
    return {
        "name": Text("Name", name, LONGEST_NAME),
        "speed": Whole("Physical Speed", speed, 0, min(MOST_POINTS, ctx.value(data.MOST_DOTS))),
        "ap": Whole("AP a round", ap, 0, MOST_POINTS),
        "reach": Whole("Reach", reach, 1, MOST_POINTS),
    }


def add_fighter(ctx: Context, taps: Taps) -> Prompt:
    # The chapter gives no AP, so the last fighter's is the best guess at the next one's.
    fighters = taps.fight.fighters
    fields = _statistics(ctx, "", 2, fighters[-1].ap if fighters else FIRST_AP, 1)
    fields["copies"] = Whole("How many", 1, 1, MOST_FIGHTERS)
    return Prompt("New fighter", fields, taps.declare("join", "Add", primary=True))


def details(ctx: Context, taps: Taps, fighter: Fighter) -> list[Block]:
    who = fighter.number
    if fighter.out:
        return [Buttons([taps.declare("return", "Back in the fight", who=who)])]
    conditions = [
        taps.declare("condition", c.label, who=who, condition=c.key, primary=c == fighter.condition)
        for c in ctx.current(data.CONDITIONS)
    ]
    others = [taps.declare("leave", "Out of the fight", who=who)]
    if fighter.pending:
        others.append(taps.declare("abandon", "Abandon action", who=who))
    statistics = _statistics(ctx, fighter.name, fighter.speed, fighter.ap, fighter.reach)
    change = Prompt(f"Change {fighter.name}", statistics, taps.declare("edit", "Save", who=who))
    blocks: list[Block] = [
        Buttons(conditions),
        Buttons(others),
        Fold("Another action", [_other_action(taps, fighter)]),
    ]
    if not taps.fight.grid:
        blocks.append(Fold("Another move", [_other_move(taps, fighter)]))
    return [*blocks, Fold("Name, speed, AP and reach", [change])]


def _other_action(taps: Taps, fighter: Fighter) -> Prompt:
    targets = {str(each.number): each.name for each in taps.fight.standing if each is not fighter}
    fields: dict[str, Field[Any]] = {
        "name": Text("Action", "", LONGEST_NAME),
        "ap": Whole("AP", 1, 1, MOST_POINTS),
        "target": Choice("Target", {"": "Nobody", **targets}),
    }
    declare = taps.declare("act", "Declare", who=fighter.number)
    return Prompt(f"Action by {fighter.name}", fields, declare)


def _other_move(taps: Taps, fighter: Fighter) -> Prompt:
    fields = {"fm": Whole("FM", 1, 0, MOST_POINTS), "ap": Whole("AP", 0, 0, MOST_POINTS)}
    declare = taps.declare("move", "Declare", who=fighter.number)
    return Prompt(f"Move by {fighter.name}", fields, declare)
