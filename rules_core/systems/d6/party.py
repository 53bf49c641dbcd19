"""Characters and vehicles that are saved once and fill every calculator."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, cast

from rules_core import (
    Axis,
    Calculator,
    Cell,
    Context,
    DieCode,
    Inputs,
    Kind,
    Maybe,
    Output,
    Overview,
    Party,
    Way,
    Whole,
    chance_cell,
)
from rules_core.systems.d6 import data, movement
from rules_core.systems.d6.inputs import MoveRating, PipDice
from rules_core.systems.d6.rolling import MOST_DICE
from rules_core.text import number


class Character(Inputs):
    move = MoveRating("Move", data.TYPICAL_MOVE.value)
    running = PipDice("Running", "3D", MOST_DICE)
    wounds = Whole("Dice lost to wounds", 0, 0, MOST_DICE)
    stamina = PipDice("Stamina", "3D", MOST_DICE)
    swimming = Maybe(PipDice("Swimming", "", MOST_DICE))
    climbing = Maybe(PipDice("Climbing", "", MOST_DICE))
    fly_move = Maybe(MoveRating("Own flying Move", None))
    flying = Maybe(PipDice("Flying", "", MOST_DICE))
    swim_move = Maybe(MoveRating("Own swimming Move", None))


class Vehicle(Inputs):
    move = MoveRating("Move", data.TYPICAL_MOVE.value)
    piloting = PipDice("Pilot’s skill", "3D", MOST_DICE)
    maneuverability = PipDice("Maneuverability", "0D", MOST_DICE)
    wounds = Whole("Dice lost to wounds", 0, 0, MOST_DICE)
    body = PipDice("Body strength", "3D", MOST_DICE)
    size_penalty = Whole("Dice lost for size", 0, 0, MOST_DICE, help="Only for play without dodge.")


def _gaits(ctx: Context, who: Character) -> Iterator[tuple[str, str, Fraction, str, DieCode]]:
    """Each way of moving that has a skill: its key, label, Move, mode and dice."""
    for name, own_move, skill in (
        ("swimming", who.swim_move, who.swimming),
        ("flying", who.fly_move, who.flying),
    ):
        if own_move is not None and skill is None:
            raise ctx.refuse(f"Enter the dice for {name}: the skill, or else its attribute.", name)
    yield "run", "Running", who.move, "ground", who.running
    if who.swimming and who.swim_move is not None:
        yield "swim", "Swimming", who.swim_move, "native", who.swimming
    elif who.swimming:
        yield "swim", "Swimming", who.move, "swim", who.swimming
    if who.climbing:
        yield "climb", "Climbing", who.move, "climb", who.climbing
    if who.flying:
        if who.fly_move is None:
            raise ctx.refuse("Enter the flying Move, or leave Flying empty.", "fly_move")
        yield "fly", "Flying", who.fly_move, "native", who.flying


def character_ways(ctx: Context, who: Character, calculator: Calculator[Any]) -> Iterator[Way]:
    takes_mode = "mode" in calculator.inputs.fields
    for key, label, move, mode, skill in _gaits(ctx, who):
        values = {
            "move": move if takes_mode else movement.move_for(ctx, move, mode),
            "mode": mode,
            "skill": skill,
            "dice": skill,
            "stamina": who.stamina,
            "penalty_dice": who.wounds,
            "vehicle": False,
            "maneuverability": DieCode(0),
        }
        yield Way(key, label, values)


def vehicle_ways(ctx: Context, craft: Vehicle, calculator: Calculator[Any]) -> Iterator[Way]:
    values = {
        "move": craft.move,
        "mode": "ground",
        "skill": craft.piloting,
        "dice": craft.piloting,
        "stamina": craft.body,
        "penalty_dice": craft.wounds,
        "vehicle": True,
        "maneuverability": craft.maneuverability,
        "size_penalty": craft.size_penalty,
    }
    yield Way("drive", "Driving", values)


def _distance_and_chance(outputs: Mapping[str, Output]) -> Cell:
    distance = f"{number(cast(float, outputs['distance_m']))} m"
    if outputs["difficulty"] is None:
        return Cell(distance, "no roll")
    chance = chance_cell(cast(Fraction, outputs["chance"]))
    return replace(chance, text=distance, note=chance.text)


CHARACTER = Kind("character", "Character", Character, character_ways)
VEHICLE = Kind("vehicle", "Vehicle", Vehicle, vehicle_ways)

PARTY = Party(
    "d6.party",
    "Party",
    [CHARACTER, VEHICLE],
    Overview("d6.move", _distance_and_chance, scene=["terrain", "modifier"], across=Axis("speed")),
    resets=[
        "character_points",
        "force_point",
        "other_actions",
        "rolled",
        "space",
        "start_speed",
        "start_dice",
    ],
    roles={"pursuer": "Pursuer", "quarry": "Quarry"},
)
