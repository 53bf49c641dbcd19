import json

import pytest

from rules_core.browser.bridge import Bridge

BRIDGE = Bridge("{}")
HOUSE = ["running-action"]


def mends(id, house=(), **values):
    message = {"op": "answer", "calculator": id, "values": values, "house": list(house)}
    [problem] = json.loads(BRIDGE.handle(json.dumps(message)))["problems"]
    return problem["mends"]


@pytest.mark.parametrize(
    ("id", "house", "values", "ways_out"),
    [
        ("swade.run", [], {"runs": 2}, [{"runs": "1"}]),
        ("swade.run", [], {"charge": True}, [{"other_actions": "1"}, {"charge": "false"}]),
        (
            "swade.run",
            HOUSE,
            {"runs": 2, "other_actions": 2},
            [{"other_actions": "1"}, {"runs": "1"}],
        ),
        (
            "d6.move",
            [],
            {"speed": "all-out", "other_actions": 1},
            [{"other_actions": "0"}, {"speed": "high"}],
        ),
        (
            "d6.roll",
            [],
            {"force_point": True, "character_points": 1},
            [{"character_points": "0"}, {"force_point": "false"}],
        ),
        ("soltherra.step", [], {"fm": 2, "fm_left": 1}, [{"fm": "1"}]),
        ("soltherra.step", [], {"fm": 1, "tier": 2}, [{"fm": "0"}]),
        ("d6.move", [], {"move": "fast"}, []),
    ],
)
def test_a_refusal_has_a_way_out_for_each_field_in_it(id, house, values, ways_out):
    assert [mend["set"] for mend in mends(id, house, **values)] == ways_out


def test_a_mend_that_meets_another_refusal_is_followed_through_and_says_all_that_it_did():
    assert mends("swade.run", HOUSE, runs=3, charge=True)[0] == {
        "set": {"other_actions": "1", "runs": "2"},
        "said": "The blow that ends a charge is an action. "
        "“Other actions” is now 1 and “Runs” is now 2.",
    }
