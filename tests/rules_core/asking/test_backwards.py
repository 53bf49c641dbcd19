import json
from fractions import Fraction

import pytest

from rules_core import Calculator
from rules_core.asking.backwards import chances_in
from rules_core.browser.bridge import Bridge
from tests.support.cases import BOOK, outputs

BRIDGE = Bridge("{}")


def backwards(id, values, goal="70", **question):
    message = {"op": "backwards", "calculator": id, "values": values, "goal": goal, **question}
    return json.loads(BRIDGE.handle(json.dumps(message)))


def test_it_marks_the_first_skill_that_is_enough():
    reply = backwards("d6.roll", {"dice": "2D", "difficulty": 20})
    chances = [
        Fraction(outputs("d6.roll", dice=d, difficulty=20)["chance"]) for d in ("6D", "6D+1")
    ]
    assert chances[0] < Fraction(7, 10) <= chances[1]
    assert (reply["field"], "At least 70%: Dice 6D+1 to" in reply["html"]) == ("dice", True)
    assert "Use 6D+1" in reply["html"]


def test_it_finds_a_turning_point_far_from_the_value_entered():
    # 60 plain dice are symmetrical about 210.
    values = {"dice": "60D", "difficulty": 5, "wild": "off"}
    assert "to 210, of" in backwards("d6.roll", values, "50%", field="difficulty")["html"]


def test_a_bigger_die_is_not_assumed_to_be_better():
    # At -2 a d4 (31/96) beats a d6 (11/36).
    reply = backwards("swade.roll", {"modifier": -2}, "32", field="die")
    assert "d4, d8, d10 or d12." in reply["html"]


def test_changing_terrain_clears_the_gms_number_as_the_form_does():
    values = {"skill": "4D", "speed": "high", "terrain": "heroic", "difficulty": 60}
    assert "Terrain Very Easy or Easy." in backwards("d6.move", values, field="terrain")["html"]


def test_at_most():
    values = {"attack": "1D", "difficulty": 1, "wild": "off"}
    reply = backwards("evasion.shot", values, "50", field="speed_dice", at_most=True)
    assert "At most 50%: Speed dice 1 to" in reply["html"]


def test_a_bad_goal_is_told_what_is_allowed():
    assert "a number from 0 to 100" in backwards("d6.roll", {}, "lots")["fault"]


@pytest.mark.parametrize("calculator", BOOK.every(Calculator), ids=lambda each: each.id)
def test_every_calculator_with_a_chance_can_be_asked(calculator):
    has_chance = bool(chances_in(BOOK.calculate(calculator.id, {}).outputs))
    assert ("html" in backwards(calculator.id, {})) == has_chance
