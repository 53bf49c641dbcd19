import pytest

from rules_core import InputError
from tests.support.cases import CASES, outputs


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["calculator"])
def test_case(case):
    house = case.get("house_rules", [])
    if case.get("refused"):
        with pytest.raises(InputError):
            outputs(case["calculator"], house, **case["fields"])
    else:
        found = outputs(case["calculator"], house, **case["fields"])
        assert {key: found[key] for key in case["outputs"]} == case["outputs"]
