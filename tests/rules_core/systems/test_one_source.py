"""Whichever rule of a roll a house rule replaces, the dice follow the chance that is shown."""

from fractions import Fraction

import pytest

from rules_core import Context, Cup, HouseRule, Rulebook, dice, instead_of
from rules_core.book.discovery import Contents
from rules_core.systems.d6 import failures, rolling
from rules_core.systems.evasion import shooting
from rules_core.systems.swade import movement, traits
from rules_core.systems.tactical import rules as tactical
from tests.rules_core.results.test_throws import assert_agrees
from tests.support.cases import BOOK

ROLLS = 200
HALF, TENTH = Fraction(1, 2), Fraction(1, 10)


def second_try(rule):
    return lambda *given: 1 - (1 - rule.logic(*given)) ** 2


def two_running_dice(ctx, runner, plan):
    return {Fraction(6 + total): chance for total, chance in dice.pool(2, 4).outcomes()}


CHANGES = {
    "eights": (rolling.totals, lambda ctx, pool: dice.pool(pool.code.dice, 8)),
    "lopsided": (rolling.totals, lambda ctx, pool: dice.weighted({1: 1, 40: 9})),
    "second-try": (rolling.chance_of, second_try(rolling.chance_of)),
    "must-beat": (rolling.chance_of, lambda c, pool, n: rolling.chance_of.logic(c, pool, n + 1)),
    "harsh": (failures.failure_for, lambda c, by, v: failures.failure_for.logic(c, by + 6, v)),
    "open-cover": (shooting.shot_chances, lambda *_: (TENTH, HALF)),
    "one-zone": (shooting.zone_chances, lambda *_: (HALF, HALF)),
    "three-dice": (traits.dice_thrown, lambda ctx, roll: [roll.sides, 12, 12]),
    "benny": (traits.success_chance, second_try(traits.success_chance)),
    "rare-raises": (traits.raise_chance, lambda *_: TENTH / 2),
    "cursed": (traits.critical_chance, lambda *_: HALF),
    "two-dice": (movement.distances, two_running_dice),
    "easy-marks": (tactical.check_chance, lambda *_: 1 - TENTH),
}
HOUSE = [HouseRule(id, id, "", [instead_of(r, "")(logic)]) for id, (r, logic) in CHANGES.items()]
TABLE = Rulebook(
    contents=Contents(
        list(BOOK.games.values()),
        list(BOOK.entries.values()),
        [*BOOK.house_rules.values(), *HOUSE],
    )
)
RUN = {"ground": "difficult", "runs": 2, "checks": "run"}
ATTACK = {"attack": "d6", "other_actions": 1}
CASES = [
    ("eights", "d6.roll", {"difficulty": 17}, "success", {True}, "chance"),
    ("lopsided", "d6.move", {}, "outcome", {"success"}, "chance"),
    ("eights", "evasion.shot", {"speed_dice": 3}, "outcome", {"hit"}, "chance"),
    ("second-try", "d6.roll", {"difficulty": 15}, "success", {True}, "chance"),
    ("second-try", "d6.move", {}, "outcome", {"success"}, "chance"),
    ("second-try", "d6.travel", {"distance": 1.5}, "checks_passed", {3}, "chance"),
    ("second-try", "evasion.zones", {"rounds_per_zone": 13}, "zones_crossed", {3}, "chance"),
    ("must-beat", "d6.roll", {"dice": "1D", "difficulty": 5}, "success", {True}, "chance"),
    ("harsh", "d6.mishap", {}, "covered_m", {5.0, 10.0}, "stop_chance"),
    ("open-cover", "evasion.shot", {}, "outcome", {"hit"}, "chance"),
    ("open-cover", "evasion.shot", {}, "outcome", {"cover"}, "cover_chance"),
    ("one-zone", "evasion.zones", {"rounds_per_zone": 15}, "zones_crossed", {3}, "chance"),
    ("three-dice", "swade.roll", {"target": 8}, "outcome", {"success", "raise"}, "chance"),
    ("benny", "swade.run", ATTACK, "attack_outcome", {"success", "raise"}, "attack_chance"),
    ("rare-raises", "swade.roll", {}, "outcome", {"raise"}, "raise_chance"),
    ("cursed", "swade.roll", {}, "outcome", {"critical-failure"}, "critical_failure"),
    ("cursed", "swade.roll", {}, "outcome", {"success", "raise"}, "chance"),
    ("running-action benny", "swade.run", RUN, "fell", {False}, "chance"),
    ("easy-marks", "tactical.move", {"monster_score": 16}, "affected", {True}, "affected_chance"),
]


@pytest.mark.parametrize(("house", "id", "values", "output", "wanted", "chance"), CASES)
def test_the_roll_follows_the_chance(house, id, values, output, wanted, chance):
    *base, _ = house = house.split()
    shown = TABLE.calculate(id, values, house).outputs[chance]
    assert abs(shown - TABLE.calculate(id, values, base or ["none"]).outputs[chance]) > TENTH
    rolls = [TABLE.calculate(id, {**values, "seed": seed}, house) for seed in range(ROLLS)]
    assert_agrees(sum(roll.outputs[output] in wanted for roll in rolls), ROLLS, shown)


def test_the_very_throws_that_a_house_rule_names_are_those_that_fail():
    def outcome(**values):
        return TABLE.calculate("d6.move", values, ["must-beat"]).outputs

    rolls = [outcome(seed=seed) for seed in range(60)]
    assert {(r["total"], r["outcome"] == "success") for r in rolls if r["total"] in (13, 14)} == {
        (13, False),
        (14, True),
    }
    assert [outcome(rolled=total)["outcome"] == "success" for total in (13, 14)] == [False, True]


def test_a_run_covers_each_distance_as_often_as_the_house_rule_says():
    runs = [TABLE.calculate("swade.run", {"seed": n}, ["two-dice"]) for n in range(ROLLS)]
    covered = [run.outputs["covered_in"] for run in runs]
    assert set(covered) == set(range(8, 15))
    assert_agrees(covered.count(11), ROLLS, Fraction(1, 4))


def test_the_failure_table_takes_up_just_what_success_leaves():
    ctx = Context(TABLE.rules(["second-try"]))
    pool = rolling.Pool(rolling.DieCode(3))
    rows = failures.failure_chances(ctx, pool, 13, vehicle=False)
    assert sum(chance for _, chance in rows) + rolling.chance_of(ctx, pool, 13) == 1


@pytest.mark.parametrize(
    "roll",
    [
        10 - dice.pool(2, 4),
        dice.without_highest(3, 4) + 1,
        dice.one_of([(1, dice.die(4)), (3, dice.exploding(2) + 4)]),
        dice.with_wild_die(dice.die(4), 4, 4, dice.pool(0)),
        dice.weighted({2: 1, 7: 3}),
    ],
)
def test_any_distribution_is_thrown_as_its_odds_say(roll):
    cup = Cup(1)
    totals = [roll.throw(cup).total for _ in range(1000)]
    for total in range(10):
        assert_agrees(sum(each >= total for each in totals), len(totals), roll.at_least(total))
