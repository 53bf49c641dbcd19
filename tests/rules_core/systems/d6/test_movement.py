from fractions import Fraction

import pytest

from rules_core import Context, InputError
from rules_core.systems.d6.catalog import Mover
from rules_core.systems.d6.views import _catalog_line
from tests.support.cases import BOOK, outputs

RUN = {"move": 10, "speed": "high", "terrain": "heroic", "difficulty": 30}


@pytest.mark.parametrize(
    ("missed_by", "vehicle", "outcome", "covered", "damage"),
    [
        (0, False, "success", 20, None),
        (3, False, "wobble", 20, None),
        (4, False, "slip", 10, None),
        (10, False, "fall", 10, None),
        (11, False, "hard-fall", 5, 0),
        (16, False, "collision", 5, 3),
        (21, False, "smash", 5, 5),
        (7, True, "spin", 5, None),
        (15, True, "scrape", 5, 3),
        (20, True, "collision", 5, 6),
        (21, True, "smash", 5, 10),
    ],
)
def test_what_a_roll_costs(missed_by, vehicle, outcome, covered, damage):
    found = outputs("d6.mishap", **RUN, rolled=30 - missed_by, vehicle=vehicle)
    assert (found["outcome"], found["covered_m"], found["damage_dice"]) == (
        outcome,
        covered,
        damage,
    )


@pytest.mark.parametrize(("impact", "damage"), [("head-on", 3), ("sideswipe", 0)])
def test_the_angle_changes_damage_but_never_below_nothing(impact, damage):
    assert outputs("d6.mishap", **RUN, rolled=19, impact=impact)["damage_dice"] == damage


def test_mishap_chances():
    # 2D against 13: totals of 6 or less (15 in 36) miss by 7 and fall.
    found = outputs("d6.mishap", skill="2D", wild="off", speed="high", terrain="moderate")
    assert (found["chance"], found["stop_chance"], found["damage_chance"]) == ("0", "5/12", "0")


def test_a_long_sprint():
    found = outputs("d6.travel", move=10, speed="all-out", distance=1, stamina="2D", wild="off")
    assert (found["kmh"], found["time"], found["checks"]) == (28.8, "2 min 5 s", 2)
    assert Fraction(found["chance"]) == Fraction(35, 36) * Fraction(15, 36)


def test_a_starship_flies_at_its_atmosphere_move_and_tires_as_a_vehicle():
    found = outputs("d6.travel", space=8, speed="all-out", distance=200)
    assert (found["move"], found["checks"]) == (365, 1)


def test_the_gms_number_is_for_the_chosen_speed_alone():
    sheet = BOOK.calculate("d6.move", RUN).blocks[0]
    assert [line.cells[2].text for line in sheet.lines] == ["25", "35", "30", "55"]


@pytest.mark.parametrize(
    ("house", "terrain", "complex_route", "action"),
    [
        ([], "easy", False, True),
        (["shards"], "moderate", False, False),
        (["shards"], "easy", True, True),
        (["shards"], "difficult", False, True),
    ],
)
def test_cruising_under_shards(house, terrain, complex_route, action):
    found = outputs(
        "d6.move", house, speed="cruising", terrain=terrain, complex_route=complex_route
    )
    assert found["is_action"] is action


@pytest.mark.parametrize(
    ("id", "values", "message"),
    [
        ("d6.roll", {"dice": "31D", "force_point": True}, "limit is 60"),
        ("d6.roll", {"character_points": 6}, "0 to 5"),
        ("d6.move", {"character_points": 3}, "0 to 2"),
        ("d6.move", {"difficulty": 500, "modifier": 1}, "limit is 500"),
        ("d6.travel", {"move": 2, "mode": "swim"}, "covers no ground"),
    ],
)
def test_limits_are_stated(id, values, message):
    with pytest.raises(InputError, match=message):
        outputs(id, **values)


def test_a_catalogs_half_metre_reaches_the_calculator():
    line = _catalog_line(Context(BOOK.rules()), Mover("mule", "Mule", "Animal", 7.5))
    assert outputs("d6.move", **line.action.set, speed="high")["distance_m"] == 15
    assert outputs("d6.travel", move=0.5)["move"] == 0.5
    assert outputs("evasion.bonus", move=7.5)["speed_dice"] == 3


def test_the_modifier_shifts_the_gms_number_and_the_ruling_says_so():
    assert outputs("d6.move", difficulty=12, modifier=5)["difficulty"] == 17
    assert "a modifier is still added" in BOOK.entries["d6.gm-number"].text
