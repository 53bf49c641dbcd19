from fractions import Fraction

import pytest

from rules_core import InputError
from tests.support.cases import outputs


@pytest.mark.parametrize(
    ("angle", "dice"),
    [(0, 0), (29.9, 0), (30, 2), (44.9, 2), (45, 5), (135, 5), (136, 2), (150, 2), (151, 0)],
)
def test_the_angle_bands_and_their_fold(angle, dice):
    assert outputs("evasion.bonus", move=13, speed="all-out", angle=angle)["total_dice"] == dice


@pytest.mark.parametrize("angle", [30, 150])
def test_the_sine_of_thirty_degrees_is_exactly_a_half(angle):
    found = outputs("evasion.bonus", move=350, speed="all-out", angle=angle, method="trigonometry")
    assert found["total_dice"] == 70


def test_size_never_eats_into_cover():
    assert outputs("evasion.bonus", move=10, size_penalty=9, cover="half")["total_dice"] == 2


def test_too_many_dice_are_refused_with_the_limit():
    with pytest.raises(InputError, match="limit is 220"):
        outputs("evasion.bonus", move=553, speed="all-out")


def test_hit_cover_and_miss():
    # 1D against 1 + a cover die: it hits only by beating that die.
    found = outputs("evasion.shot", attack="1D", difficulty=1, cover_dice=1, wild="off")
    assert [found[key] for key in ("chance", "cover_chance", "miss_chance")] == [
        "5/12",
        "7/12",
        "0",
    ]


def test_an_answer_arrives_at_the_limits():
    found = outputs("evasion.zones", bonus_dice=60, rounds_per_zone=200, zones=100)
    assert len(found["chance"]) > 2 * 4300
    assert 0 < Fraction(found["zone_chance"]) < 1
