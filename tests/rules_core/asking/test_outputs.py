from fractions import Fraction

import pytest

from rules_core import Answer, Quantity, chance_cell
from rules_core.asking.backwards import chances_in
from rules_core.asking.calculators import show_output


@pytest.mark.parametrize(
    ("output", "shown", "in_json"),
    [
        (Fraction(1, 2), "50%", "1/2"),
        (Fraction(0), "0%", "0"),
        (Fraction(1), "100%", "1"),
        (Fraction(9, 2), "4.5", 4.5),
        (Fraction(-1, 4), "−0.25", -0.25),
        (Fraction(7), "7", 7),
        (Quantity(1, 2), "0.5", 0.5),
        (Quantity(Fraction(1)), "1", 1),
        (0.25, "25%", 0.25),
        (1 + 2**-52, "100%", 1 + 2**-52),
        (4.5, "4.5", 4.5),
    ],
)
def test_only_a_chance_is_shown_as_one(output, shown, in_json):
    data = Answer("", {"chance": output}, [], []).to_data()["outputs"]["chance"]
    assert (show_output(output, "chance"), data, type(data)) == (shown, in_json, type(in_json))
    assert bool(chances_in({"chance": output})) == shown.endswith("%")


def test_a_chance_cell_shows_what_is_no_chance_as_a_number():
    cell = chance_cell(Fraction(9, 2))
    assert (cell.text, cell.meter) == ("4.5", None)
