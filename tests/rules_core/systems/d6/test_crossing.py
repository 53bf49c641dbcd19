import random
from fractions import Fraction
from functools import cache
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core import Context, DieCode, InputError, Note, Set
from rules_core.html.answers import answer_html
from rules_core.systems.d6.tactics.chances import CERTAIN, Chances
from rules_core.systems.d6.tactics.planner import Planner
from rules_core.systems.d6.tactics.routes import read_route, route_text
from rules_core.systems.d6.tactics.runners import Momentum, Runner
from tests.rules_core.play.test_house_rules import book_with
from tests.rules_core.systems.d6 import by_hand as by_hand
from tests.support.cases import BOOK, outputs


def text(route):
    return ", ".join(f"{metres} {by_hand.TERRAINS[terrain]}" for metres, terrain in route)


def exhaustive(route, move, dice, rounds, points, vehicle, start):
    """Try every speed, stopping place and spend against every total, in exact fractions."""
    edges = list(accumulate(metres for metres, _ in route))

    def tries(at, speed, lost, left, points):
        full = move * by_hand.MULTIPLIERS[speed]
        for goal in [at + full, *(e for e in edges[:-1] if full / 2 <= e - at < full)]:
            needed = by_hand.difficulty(speed, by_hand.worst_terrain(route, at, goal))
            if needed is None:
                yield best(goal, speed, 0, left - 1, points)
            elif dice > lost:
                for spent in range(min(points, 2) + 1):
                    made = value = best(goal, speed, 0, left - 1, points - spent)
                    for total in range(needed):
                        share, *then, rest = by_hand.consequence(needed - total, speed, vehicle)
                        after = best(
                            min(goal, at + full * share), *then, left - 1 - rest, points - spent
                        )
                        value += by_hand.chance_of(total, dice - lost - 1, 1 + spent) * (
                            after - made
                        )
                    yield value

    @cache
    def best(at, speed, lost, left, points):
        if at >= edges[-1] or left <= 0:
            return Fraction(at >= edges[-1])
        reach = 1 if vehicle else 2
        speeds = range(max(1, speed - reach), min(4, speed + reach) + 1)
        values = [value for to in speeds for value in tries(at, to, lost, left, points)]
        if speed <= reach:
            values.append(best(at, 0, 0, left - 1, points))
        return max(values, default=0)

    return best(0, start, 0, rounds, points)


@settings(max_examples=40)
@given(
    route=st.lists(
        st.tuples(st.integers(3, 25), st.integers(0, 4)),
        min_size=1,
        max_size=3,
        unique_by=lambda s: s[1],
    ),
    move=st.integers(7, 12),
    dice=st.integers(1, 5),
    rounds=st.integers(2, 4),
    points=st.integers(0, 2),
    vehicle=st.booleans(),
    start=st.integers(0, 4),
)
def test_small_crossings_match_exhaustive_search(route, move, dice, rounds, points, vehicle, start):
    found = outputs(
        "d6.crossing",
        route=text(route),
        move=move,
        skill=f"{dice}D",
        rounds=rounds,
        character_points=points,
        vehicle=vehicle,
        start_speed=by_hand.SPEEDS[start],
    )
    expected = exhaustive(route, move, dice, rounds, points, vehicle, start)
    assert found["chance"] == pytest.approx(expected, abs=1e-12)
    assert (found["chance"] == 0, found["chance"] == 1) == (expected == 0, expected == 1)
    assert found["chance"] >= found["fixed_speed_chance"]


@pytest.mark.parametrize("hold", [None, 3])
def test_a_long_crossing_matches_following_its_advice_with_real_rolls(hold):
    route, length, rounds, plays = [(70, 1), (30, 3), (60, 2)], 160, 10, 4000
    ctx = Context(BOOK.rules())
    runner = Runner(ctx, move=10, skill=DieCode(4))
    planner = Planner(ctx, runner, read_route(text(route), ctx.rules), Momentum(), 2, rounds, hold)
    advice, rng, arrivals = cache(planner.best), random.Random(7), 0
    for _ in range(plays):
        at, speed, lost, points, left = 0, 0, 0, 2, rounds
        while at < length and (
            move := advice((int(at * planner.scale), speed, lost), left, points)
        ):
            goal, full = Fraction(move.goal, planner.scale), 10 * by_hand.MULTIPLIERS[move.step]
            assert abs(move.step - speed) <= 2 and full / 2 <= goal - at <= full
            needed = move.step and by_hand.difficulty(
                move.step, by_hand.worst_terrain(route, at, goal)
            )
            missed_by = needed - by_hand.throw(rng, 3 - lost, 1 + move.points) if needed else 0
            share, speed, lost, rest = by_hand.consequence(missed_by, move.step, False)
            at, points, left = min(goal, at + full * share), points - move.points, left - 1 - rest
        arrivals += at >= length
    assert 0.1 < planner.chance(rounds) < 0.95
    assert arrivals / plays == pytest.approx(planner.chance(rounds), abs=0.025)


def test_falling_across_the_line_counts_unless_you_must_be_on_your_feet():
    # Cautious is 2D against 13. A fall still covers the metre, and a total of 7 or more stays up.
    values = {"route": "1 difficult", "skill": "2D", "wild": "off", "rounds": 1}
    assert outputs("d6.crossing", **values)["chance"] == 1
    assert outputs("d6.crossing", **values, upright=True)["chance"] == pytest.approx(21 / 36)
    later = outputs("d6.crossing", **{**values, "rounds": 2}, upright=True)
    assert later["chance"] == pytest.approx(35 / 36)


def test_house_rules_reach_the_plan():
    values = {"route": "20 moderate", "rounds": 2, "skill": "2D"}
    book = book_with(slow=[Set("d6.speeds.cruising.multiplier", "0.9")])
    assert book.calculate("d6.crossing", values, []).outputs["chance"] == 1
    assert 0 < book.calculate("d6.crossing", values, ["slow"]).outputs["chance"] < 1


def test_a_mishap_that_gains_no_ground_can_be_tried_again():
    book = book_with(stuck=[Set("d6.character-failures.wobble.covered", 0)])
    # Two tries at 2D against 3, which only a double 1 misses.
    values = {"route": "1 difficult", "skill": "2D", "rounds": 2, "modifier": -10}
    chance = book.calculate("d6.crossing", values, ["stuck"]).outputs["chance"]
    assert chance == pytest.approx(1 - (1 / 36) ** 2)


@pytest.mark.parametrize(
    "typed",
    [
        "40 easy, 7.5 very-difficult",
        "40 m of Easy, then 7,5m Very Difficult.",
        "40easy;7.5 metres very difficult terrain",
        "30 easy 10 easy 7.5 VERY DIFFICULT,",
    ],
)
def test_routes_are_read_as_people_write_them(typed):
    assert route_text(read_route(typed, BOOK.rules())) == "40 easy, 7.5 very-difficult"


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"route": "40 lava"}, "very-easy, easy"),
        ({"route": "40 moderate, 15"}, "as metres and a terrain"),
        ({"route": "-5 easy"}, "as metres and a terrain"),
        ({"route": ""}, "for each stretch"),
        (
            {"route": "900 easy, 900 moderate", "rounds": 50, "character_points": 4},
            "limit is 1,000",
        ),
        ({"rounds": 51}, "1 to 50"),
    ],
)
def test_refusals(values, message):
    with pytest.raises(InputError, match=message):
        outputs("d6.crossing", **values)


def test_a_planners_lookup_shows_percentages():
    sheet = BOOK.entries["d6.crossing-lookup"].sheet(BOOK.rules())
    assert sheet.lines[2].cells[:3:2] == ["4D", "71%"]


def test_a_plan_does_not_wait_about_when_waiting_gains_nothing():
    assert outputs("d6.crossing", route="1 difficult", skill="2D")["first_speed"] == "cautious"
    assert (
        outputs("d6.crossing", route="9 heroic", skill="9D", rounds=50)["first_speed"] != "stopped"
    )


TABLE = st.lists(st.sampled_from([0, 1, CERTAIN]) | st.integers(0, CERTAIN), min_size=6, max_size=6)


@given(TABLE, TABLE, st.integers(0, CERTAIN), st.integers(0, 1))
def test_packed_tables_work_as_lists_would(one, other, weight, spent):
    chances, cells = Chances(2, 1), [(rounds, held) for rounds in range(3) for held in range(2)]
    lane = chances.a_round // 2
    tables = [sum(chance << lane * at for at, chance in enumerate(each)) for each in (one, other)]
    best = chances.best(tables)
    assert [chances.at(best, *cell) for cell in cells] == list(map(max, one, other))
    mixed = [
        (weight * a + (CERTAIN - weight) * b) // CERTAIN for a, b in zip(one, other, strict=True)
    ]
    before = chances.before([weight, CERTAIN - weight], tables, spent, 2)
    assert [chances.at(before, *cell) for cell in cells] == [
        mixed[cells.index((rounds - 1, held - spent))] if rounds and held >= spent else 0
        for rounds, held in cells
    ]


def test_rounding_does_not_choose_the_one_speed_or_deny_a_slim_chance():
    easy = {"route": "34 difficult", "move": 14, "skill": "9D", "rounds": 8, "wild": "off"}
    found = outputs("d6.crossing", **easy, other_actions=1, start_speed="cruising")
    assert found["fixed_speed"] == "cautious"
    slim = BOOK.calculate("d6.crossing", {"route": "210 heroic", "skill": "2D", "rounds": 6})
    assert 0 < slim.outputs["chance"] < 1e-12
    assert "too slim to plan for" in answer_html(BOOK.rules(), slim)


def test_a_crossing_that_fails_only_for_its_standing_start_says_so():
    def told(**values):
        blocks = BOOK.calculate("d6.crossing", {"rounds": 1, **values}).blocks
        return next(block.text for block in blocks if isinstance(block, Note))

    assert told(route="40 easy").startswith("Starting from a standstill")
    assert "Already moving at Cruising" in told(route="40 easy")
    assert told(route="41 easy") == "No choice of speeds gets there in time."
