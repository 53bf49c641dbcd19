"""The D6 party, as targets."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules_core import (
    Axis,
    Calculator,
    Cell,
    Context,
    InputError,
    Inputs,
    Kind,
    Output,
    Overview,
    Party,
    Way,
)
from rules_core.asking.calculators import show_output
from rules_core.systems.d6 import data as d6
from rules_core.systems.d6.party import CHARACTER, VEHICLE
from rules_core.systems.evasion.calculators.bonus import bonus

# `skill` is left out: here it is a choice of skill, not its dice.
_TAKEN = ("move", "size_penalty")


def _as_target(kind: Kind[Any]) -> Kind[Any]:
    def ways(ctx: Context, member: Inputs, calculator: Calculator[Any]) -> Iterator[Way]:
        gaits = [
            replace(way, values={name: way.values.get(name, 0) for name in _TAKEN})
            for way in kind.ways(ctx, member, bonus)
        ]
        yield from gaits if "move" in calculator.inputs.fields else _by_speed(ctx, gaits[0])

    return replace(kind, ways=ways)


def _by_speed(ctx: Context, gait: Way) -> Iterator[Way]:
    """The dice earned by crossing the line of fire at each speed, fastest first."""
    for speed in reversed(ctx.current(d6.SPEEDS).rows):
        try:
            outputs = bonus.answer(ctx.rules, {**gait.values, "speed": speed.key}).outputs
        except InputError:
            continue  # past the limit on dice
        dice = dict.fromkeys(("speed_dice", "bonus_dice"), outputs["speed_dice"])
        yield Way(speed.key, speed.label, dice)


def _dice_and_speed(outputs: Mapping[str, Output]) -> Cell:
    return Cell(f"+{outputs['total_dice']}D", f"{show_output(outputs['speed_m'])} m")


PARTY = Party(
    "evasion.party",
    "Party",
    [_as_target(CHARACTER), _as_target(VEHICLE)],
    Overview(bonus.id, _dice_and_speed, scene=["cover", "range", "angle"], across=Axis("speed")),
    resets=["skill", "margin", "multiplier", "increase_percent"],
    shares="d6",
)
