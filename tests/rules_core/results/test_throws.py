"""Seeded rolls against the exact odds that stand beside them."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from rules_core import Context, DieCode, InputError
from rules_core.html.answers import answer_html
from rules_core.results.throws import Cup, Roll
from rules_core.systems.d6 import data, failures, rolling
from rules_core.systems.d6.rolling import throw
from rules_core.systems.swade import traits
from rules_core.systems.swade.traits import throw_trait
from tests.support.cases import BOOK, outputs

CTX = Context(BOOK.rules([]))


def assert_agrees(hits, rolls, chance):
    """Within four standard deviations. The seeds are fixed, so this never flickers."""
    chance = Fraction(chance)
    assert abs(hits - rolls * chance) <= 4 * sqrt(rolls * chance * (1 - chance))


def test_a_seed_gives_the_same_dice_for_ever():
    # SplitMix64's first outputs for this seed.
    cup = Cup(1234567)
    assert [cup.face(2**64) - 1 for _ in range(2)] == [6457827717110365317, 3203168211198807973]
    assert outputs("d6.roll", dice="4D+2", seed=1234567)["total"] == 3 + 2 + 4 + 2 + 2


@pytest.mark.parametrize(
    ("id", "values", "summary"),
    [
        ("d6.roll", {"wild": "drop", "character_points": 1, "seed": 3}, "7 misses by 6"),
        ("d6.mishap", {"seed": 7}, "10 misses by 3. Wobble: 20 m; −1D this round"),
        (
            "evasion.shot",
            {"speed_dice": 1, "cover_dice": 2, "seed": 7},
            "17 against 17: the shot hits.",
        ),
        (
            "swade.run",
            {"attack": "d8", "other_actions": 1, "seed": 7},
            "You cover 9″; 8 hits with 1 raise",
        ),
        (
            "tactical.move",
            {"monster_rolls": True, "seed": 7},
            "It is not taken in, and goes for ally 1.",
        ),
    ],
)
def test_a_released_link_shows_the_roll_that_it_showed(id, values, summary):
    assert BOOK.calculate(id, values).summary == summary


@pytest.mark.parametrize("wild", rolling.WILD_MODES)
@pytest.mark.parametrize(("code", "points"), [("1D", 0), ("3D+2", 0), ("2D", 2)])
def test_every_d6_total_comes_up_as_often_as_it_should(wild, code, points):
    pool, rolls = rolling.Pool(DieCode.read(code), wild, points), 4000
    totals = Counter(throw(CTX.aside(), Cup(seed), pool).total for seed in range(rolls))
    exact = rolling.totals(CTX.aside(), pool)
    for total in range(26):
        hits = sum(times for each, times in totals.items() if each >= total)
        assert_agrees(hits, rolls, exact.at_least(total))


def test_rolled_moves_land_in_each_row_of_the_failure_table():
    values = {"terrain": "difficult", "skill": "4D", "other_actions": 1, "wild": "drop"}
    rolls = [outputs("d6.mishap", seed=seed, **values) for seed in range(400)]
    came_up = Counter(roll["outcome"] for roll in rolls)
    pool = rolling.Pool(DieCode(3), "drop")
    for failure, chance in failures.failure_chances(CTX, pool, 25, vehicle=False):
        assert_agrees(came_up[failure.key], len(rolls), chance)
    for seed, roll in enumerate(rolls[:20]):
        assert roll == outputs("d6.mishap", rolled=roll["total"], **values)
        assert outputs("d6.move", seed=seed, **values)["covered_m"] == roll["covered_m"]


SHOT = {"attack": "6D", "speed_dice": 2, "cover_dice": 2, "wild": "drop"}
ROUGH_RUN = {"house": ["running-action"], "ground": "difficult", "athletics": "d12"}
ROLLS = [
    ("d6.roll", {"dice": "3D", "force_point": True, "difficulty": 22}, "success", True, "chance"),
    ("d6.move", {"skill": "4D"}, "outcome", "success", "chance"),
    ("d6.travel", {"distance": 1.5}, "checks_passed", 3, "chance"),
    ("evasion.shot", SHOT, "outcome", "hit", "chance"),
    ("evasion.shot", SHOT, "outcome", "cover", "cover_chance"),
    ("evasion.zones", {"rounds_per_zone": 11, "zones": 2}, "zones_crossed", 2, "chance"),
    ("swade.roll", {"die": "d4", "modifier": -1}, "outcome", "raise", "raise_chance"),
    ("swade.roll", {"die": "d4", "modifier": 4}, "outcome", "critical-failure", "critical_failure"),
    ("swade.run", ROUGH_RUN | {"runs": 2, "checks": "run"}, "fell", False, "chance"),
    ("swade.run", ROUGH_RUN | {"free_runner": True}, "fell", False, "chance"),
    ("tactical.move", {"monster_score": 15}, "affected", True, "affected_chance"),
    ("tactical.move", {"monster_score": 40}, "affected", True, "affected_chance"),
    (
        "tactical.move",
        {"monster_score": 9, "monster_rolls": True},
        "affected",
        True,
        "affected_chance",
    ),
    (
        "tactical.move",
        {"intent": "draw", "method": "weight", "grade": "master"},
        "targeted",
        True,
        "target_chance",
    ),
    ("tactical.move", {"monster": "low", "method": "weight"}, "targeted", True, "target_chance"),
]


@pytest.mark.parametrize(("id", "values", "key", "wanted", "chance"), ROLLS)
def test_a_calculators_rolls_agree_with_its_chance(id, values, key, wanted, chance):
    values = dict(values)
    house = values.pop("house", ())
    unrolled = outputs(id, house, **values)
    assert unrolled[key] is None
    assert 0 < Fraction(unrolled[chance]) < 1
    rolls = [outputs(id, house, seed=seed, **values) for seed in range(400)]
    assert_agrees(sum(roll[key] == wanted for roll in rolls), len(rolls), unrolled[chance])
    assert {roll[chance] for roll in rolls} == {unrolled[chance]}


@pytest.mark.parametrize("wild_card", [True, False])
@pytest.mark.parametrize(("sides", "modifier"), [(4, -2), (8, 0), (4, 3)])
def test_trait_rolls_succeed_raise_and_fail_as_often_as_they_should(sides, modifier, wild_card):
    roll, rolls = traits.TraitRoll(sides, modifier, 4, wild_card), 4000
    came_up = Counter(throw_trait(CTX.aside(), Cup(seed), roll).outcome for seed in range(rolls))
    assert_agrees(came_up["success"] + came_up["raise"], rolls, traits.success_chance(CTX, roll))
    assert_agrees(came_up["raise"], rolls, traits.raise_chance(CTX, roll))
    assert_agrees(came_up["critical-failure"], rolls, traits.critical_chance(CTX, roll))


def test_a_rolled_run_covers_its_die_and_a_fall_ends_the_turn():
    attack = {"attack": "d8", "other_actions": 1}
    runs = [outputs("swade.run", seed=seed, **attack) for seed in range(200)]
    assert {run["covered_in"] for run in runs} == {7, 8, 9, 10, 11, 12}
    hits = sum(run["attack_outcome"] in ("success", "raise") for run in runs)
    assert_agrees(hits, len(runs), runs[0]["attack_chance"])

    values = {"ground": "difficult", **attack}
    turns = [
        BOOK.calculate("swade.run", values | {"seed": n}, ["running-action"]) for n in range(30)
    ]
    assert {
        (
            o["fell"],
            o["covered_in"],
            o["attack_outcome"] is None,
            "prone and Shaken" in turn.summary,
        )
        for turn in turns
        for o in [turn.outputs]
    } == {(True, 3, True, True), (False, 9, False, False)}


def test_explosions_and_dropped_dice_are_shown():
    def shown(first_face):
        seed = next(s for s in range(99) if Cup(s).face(data.SIDES.value) == first_face)
        answer = BOOK.calculate("d6.roll", {"dice": "3D", "wild": "drop", "seed": seed})
        return answer_html(BOOK.rules(), answer)

    assert 'aria-label="Wild: 6, explodes, ' in shown(6)
    assert (shown(1).count(", dropped"), shown(2).count(", dropped")) == (2, 0)


@pytest.mark.parametrize("values", [{"speed": "cautious"}, {"penalty_dice": 3}])
def test_there_is_no_button_where_there_is_no_roll(values):
    answer = BOOK.calculate("d6.move", {**values, "seed": 1})
    assert answer.outputs["total"] is None
    assert not [block for block in answer.blocks if isinstance(block, Roll)]


def test_a_typed_total_comes_before_a_seed_and_a_bad_seed_is_refused():
    assert outputs("d6.move", seed=1, rolled=99)["total"] == 99
    with pytest.raises(InputError, match=r"seed: .* at most 20 digits"):
        outputs("d6.move", seed="lucky")
