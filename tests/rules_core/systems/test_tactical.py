from fractions import Fraction
from itertools import product

import pytest

from rules_core import InputError
from rules_core.systems.tactical.target_table import target_table
from tests.support.cases import outputs


def test_no_ally_names_the_rule():
    with pytest.raises(InputError, match="at least 1 ally") as refusal:
        outputs("tactical.move", allies=0)
    assert (refusal.value.field, refusal.value.rule) == ("allies", "tactical.allies")


@pytest.mark.parametrize(("score", "chance"), [(0, "35/36"), (200, "1/36")])
def test_natural_rolls_ignore_the_total(score, chance):
    assert outputs("tactical.move", monster_score=score)["affected_chance"] == chance


@pytest.mark.parametrize("allies", [1, 2, 3, 5, 7, 12, 100])
def test_the_gms_table_gives_exactly_the_odds(allies):
    for grade, intent, method in product(
        ["beginner", "legend"], ["avoid", "draw"], ["chance", "weight"]
    ):
        found = outputs("tactical.move", grade=grade, intent=intent, method=method, allies=allies)
        you = Fraction(found["target_chance_if_affected"])
        sheet = target_table("", you, allies)
        faces = []
        for span, who in (line.cells for line in sheet.lines):
            low, _, high = span.partition("–")
            assert int(low) == len(faces) + 1
            faces += [who] * (int(high or low) - int(low) + 1)
        assert sheet.headings[0] == f"d{len(faces)}"
        assert len(faces) in (4, 6, 8, 10, 12, 20, 100, 1000)
        assert Fraction(faces.count("You"), len(faces) - faces.count("Roll again")) == you
        assert len({faces.count(who) for who in faces if who.startswith("Ally")}) <= 1
