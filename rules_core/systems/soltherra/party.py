"""Fighters who are saved once and fill the calculators."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rules_core import Calculator, Cell, Context, Inputs, Kind, Output, Overview, Party, Way, Whole
from rules_core.systems.soltherra import data, movement
from rules_core.systems.soltherra.calculators.pool import PoolInputs
from rules_core.systems.soltherra.tracker.records import FIRST_AP, MOST_POINTS, Recruit


class Character(Inputs):
    physical_speed = PoolInputs.physical_speed
    reach = Recruit.reach
    ap = Whole("AP a round", FIRST_AP, 0, MOST_POINTS, help="The chapter gives none: ask the GM.")
    condition = PoolInputs.condition


def _ways(ctx: Context, who: Character, calculator: Calculator[Any]) -> Iterator[Way]:
    pool = movement.fm_pool(ctx, who.physical_speed, who.condition)
    values = {
        "physical_speed": who.physical_speed,
        "condition": who.condition.key,
        "reach": who.reach,
        "fm_left": pool,
        "fm": min(pool, ctx.value(data.FM_A_STEP)),
    }
    joining = {
        "do": "join",
        "speed": who.physical_speed,
        "ap": who.ap,
        "reach": who.reach,
        "condition": who.condition.key,
    }
    yield Way("move", "Moving", values, append={"declarations": joining})


def _pool(outputs: Mapping[str, Output]) -> Cell:
    return Cell(f"{outputs['fm_pool']} FM", "a round")


PARTY = Party(
    "soltherra.party",
    "Party",
    [Kind("character", "Character", Character, _ways)],
    Overview("soltherra.pool", _pool),
    resets=["ap", "pursuit", "replay"],
)
