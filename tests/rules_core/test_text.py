from decimal import Decimal
from fractions import Fraction

import pytest

from rules_core.text import exact, number, percent


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1", "100%"),
        ("1/100000", "<0.1%"),
        ("99999/100000", ">99.9%"),
        ("1/16", "6.3%"),
        ("1/2", "50%"),
    ],
)
def test_percent_rounds_halves_up_and_never_claims_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_numbers():
    assert [number(n) for n in (1200, -2.5, Fraction(-1, 1000))] == ["1,200", "−2.5", "0"]


def test_fractions_print_past_pythons_digit_limit():
    assert exact(Fraction(1, 6**9000)) == f"1/{Decimal(6**9000)}"
