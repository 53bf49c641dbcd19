import pytest

from rules_core import InputError
from tests.support.cases import outputs


@pytest.mark.parametrize(
    ("values", "rule", "field", "advice"),
    [
        ({"fm": 3}, "step-limit", "fm", "3 squares for 2 FM + 1 AP"),
        ({"fm": 0, "ap": 2}, "ap-limit", "ap", "2 squares for 1 FM + 1 AP"),
        ({"fm": 2, "fm_left": 0}, "free-movement", "fm", "or move 1 square for 1 AP."),
        ({"fm": 1, "tier": 3}, "calls", "fm", "or move 3 squares for 2 FM + 1 AP."),
        ({"fm": 1, "tier": 4}, "calls", "fm", "Standing still is all that is left."),
    ],
)
def test_an_illegal_move_names_its_rule_and_the_legal_moves(values, rule, field, advice):
    with pytest.raises(InputError) as refusal:
        outputs("soltherra.step", **values)
    assert (refusal.value.rule, refusal.value.field) == (f"soltherra.{rule}", field)
    assert advice in refusal.value.message


def test_a_sixth_dot_is_refused():
    with pytest.raises(InputError, match="0 to 5 dots"):
        outputs("soltherra.pool", physical_speed=6)


@pytest.mark.parametrize("pursuit", range(5))
def test_squares_to_safety_is_the_least_that_works(pursuit):
    def blow(retreat):
        return outputs("soltherra.reach", distance=1, reach=2, retreat=retreat, pursuit=pursuit)

    needed = blow(0)["squares_to_safety"]
    assert (blow(needed - 1)["hits"], blow(needed)["hits"]) == (True, False)


def test_a_tie_goes_to_the_cover():
    found = [outputs("soltherra.cover", cover="half", successes=n)["gets_past"] for n in (3, 4)]
    assert found == [False, True]
    assert outputs("soltherra.cover", cover="full", successes=99)["gets_past"] is False
