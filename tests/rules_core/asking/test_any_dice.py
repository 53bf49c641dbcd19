"""A game of one calculator, with a field for any dice and a roll that the engine makes."""

from fractions import Fraction

import pytest

from rules_core import (
    AnyDice,
    Axis,
    DataError,
    Dice,
    Game,
    InputError,
    Inputs,
    Kind,
    Lookup,
    Overview,
    Party,
    Result,
    RollIt,
    RollResult,
    Rulebook,
    Seed,
    Source,
    Way,
    Whole,
    calculator,
    chance_cell,
)
from rules_core.asking.backwards import Goal, Sweep, variable_fields
from rules_core.asking.overview import overview
from rules_core.book.discovery import Contents
from rules_core.systems.d6.inputs import PipDice
from tests.support.cases import BOOK

RULES = BOOK.rules([])


class Blow(Inputs):
    armour = Whole("Armour", 8, 0, 99)
    damage = AnyDice("Damage", "1d8+3")
    seed = Seed("dealt")


def work(ctx, inputs):
    def roll(cup):
        (dealt,), throws = inputs.damage.roll(cup)
        return RollResult(f"It deals {dealt}", throws, {"dealt": dealt})

    chance = inputs.damage.odds().at_least(inputs.armour)
    return Result("Not yet", {"chance": chance}, [RollIt("Roll it.", roll)])


blow = calculator("trial.blow", "Blow", Blow)(work)


STEPS = [
    (AnyDice("", "1d8+3"), "1d8 + 3", "1d8+2", "1d8+4"),
    (AnyDice("", "d20"), "d20", "d20-1", "d20+1"),
    (AnyDice("", "d20"), "2d6+1d4−1", "2d6+1d4-2", "2d6+1d4"),
    (AnyDice("", "5d10"), "d10!", "0d10!", "2d10!"),
    (AnyDice("", "2d6", "bonus"), "2d6", "2d6-1", "2d6+1"),
    (Dice("", "3D", 9), "3d+2", "2D+2", "4D+2"),
    (PipDice("", "3D", 9), "3d+2", "3D+1", "4D"),
    (PipDice("", "3D", 9), "3D6", "2D+2", "3D+1"),
]


@pytest.mark.parametrize(("field", "text", "down", "up"), STEPS)
def test_a_field_supplies_its_own_steps(field, text, down, up):
    ladder = field.ladder(text, RULES)
    assert (ladder.text(ladder.here - 1), ladder.text(ladder.here + 1)) == (down, up)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "Enter dice such as"),
        ("sword", "“sword” will not do"),
        ("3D+2", "3d6+2"),
        ("d20 >= 5", "Enter dice such as"),
        ("101d6", "100"),
        ("d6+" * 99 + "1", "will not do"),
    ],
)
def test_what_is_not_dice_is_refused_at_its_field(text, why):
    with pytest.raises(InputError) as refused:
        blow.answer(RULES, {"damage": text})
    assert (refused.value.field, why in refused.value.message) == ("damage", True)


def test_any_dice_can_be_asked_backwards():
    texts = Blow.texts(RULES, {})
    field = variable_fields(blow, texts)[0]
    trials = Sweep(RULES, blow, texts, field, "chance").trials(Goal(Fraction(3, 4)))
    assert next(t.text for t in trials if t.chance >= Fraction(3, 4)) == "1d8+5"
    assert [f.name for f in variable_fields(blow, texts | {"damage": "4"})] == ["armour"]


def test_the_engine_makes_the_roll_and_leaves_its_outputs_empty_until_then():
    before, after = (blow.answer(RULES, {"seed": seed}) for seed in ("", 7))
    assert (before.summary, before.outputs) == ("Not yet", {"chance": 0.5, "dealt": None})
    assert not before.blocks[0].throws
    dealt = after.blocks[0].throws[0].total + 3
    assert (after.summary, after.outputs) == (f"It deals {dealt}", {"chance": 0.5, "dealt": dealt})


def test_a_roll_may_give_only_the_outputs_that_its_seed_names():
    class Forgetful(Blow):
        seed = Seed("delt")

    with pytest.raises(DataError, match="Did you mean “delt”"):
        calculator("trial.blow", "Blow", Forgetful)(work).answer(RULES, {"seed": 1})


def test_any_dice_fill_a_party_and_a_lookup():
    class Fighter(Inputs):
        damage = Blow.damage

    kind = Kind("fighter", "", Fighter, lambda ctx, who, _: [Way("hit", "", vars(who))])
    table = Overview(blow.id, lambda outputs: chance_cell(outputs["chance"]))
    party = Party("trial.party", "Party", [kind], table)
    lookup = Lookup(
        "trial.blows", "Blows", blow.id, "chance", Axis("damage", ["2d6"]), Axis("armour", [7])
    )
    game = Game("trial", "Trial", Source("Ours"))
    rules = Rulebook(contents=Contents([game], [blow, party, lookup], [])).rules()
    member = {"game": "trial", "kind": "fighter", "name": "Ash", "values": {"damage": "d4+5"}}
    [sheet] = overview(rules, party, [member], {})
    assert [cell.text for cell in sheet.lines[0].cells] == ["Ash", "50%"]
    assert lookup.sheet(rules).lines[0].cells == ["2d6", "58.3%"]
