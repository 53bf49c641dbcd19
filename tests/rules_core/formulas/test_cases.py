import pytest

from rules_core.formulas import FormulaError, Scope
from tests.support.formula_cases import FORMULA_CASES, check_odds, names_of


@pytest.mark.parametrize("case", FORMULA_CASES, ids=lambda case: case["formula"][:50])
def test_case(case):
    if case.get("refused"):
        with pytest.raises(FormulaError):
            Scope(names_of(case)).odds(case["formula"])
    else:
        check_odds(case, Scope(names_of(case)).odds(case["formula"]).to_data())
