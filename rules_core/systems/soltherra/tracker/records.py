"""What the tracker stores. Saved fights and links hold these names, so they only ever grow."""

from __future__ import annotations

from rules_core import Choice, Flag, Inputs, Maybe, RowChoice, Text, Whole
from rules_core.systems.soltherra import data

MOST_FIGHTERS = 30
MOST_ROUNDS = 50
MOST_RECORDS = 20_000
MOST_POINTS = 20
FIRST_AP = 3  # where a form starts; the chapter gives no figure
LONGEST_NAME = 30
EDGE = 99  # squares from the middle of the grid to its side

KINDS = {
    "join": "Add fighters",
    "edit": "Change a fighter",
    "condition": "Set a condition",
    "leave": "Take out of the fight",
    "return": "Put back in the fight",
    "place": "Put on a square",
    "grid": "Turn the grid on or off",
    "move": "Move",
    "chase": "Give Chase",
    "act": "Name an action",
    "abandon": "Abandon an action",
    "call": "Close the tier",
    "actions": "Close every tier",
    "step": "Begin the next step",
    "round": "Begin the next round",
    "overrule": "Allow what was just refused",
}


class Recruit(Inputs):
    """A fighter as the fight begins. `x` runs east and `y` south."""

    name = Text("Name", "", LONGEST_NAME)
    speed = Whole("Physical Speed", 0, 0, MOST_POINTS)
    ap = Whole("AP", 0, 0, MOST_POINTS)
    reach = Whole("Reach", 1, 1, MOST_POINTS)
    condition = RowChoice("Condition", data.CONDITIONS)
    x = Maybe(Whole("Column", "", -EDGE, EDGE))
    y = Maybe(Whole("Row", "", -EDGE, EDGE))


class Declaration(Recruit):
    """One tap. `who` and `target` count fighters from 0, in the order they joined.

    `at` is the fight's clock when the button was drawn, which shows up a tap that came too late.
    """

    do = Choice("Declaration", KINDS)
    at = Maybe(Whole("Clock", "", 0, MOST_RECORDS))
    who = Maybe(Whole("Fighter", "", 0, MOST_FIGHTERS))
    target = Maybe(Whole("Target", "", 0, MOST_FIGHTERS))
    fm = Whole("FM", 0, 0, MOST_POINTS)
    copies = Whole("How many", 1, 1, MOST_FIGHTERS)
    on = Flag("On", True)
