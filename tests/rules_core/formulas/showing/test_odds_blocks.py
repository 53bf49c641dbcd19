from fractions import Fraction

import pytest

from rules_core.formulas import Formula
from rules_core.formulas.showing import odds_cell, odds_chart, odds_details, odds_sheet


def chart(*formulas):
    return odds_chart({formula: Formula(formula).odds() for formula in formulas}, "")


def rows(*formulas):
    sheet = odds_sheet({formula: Formula(formula).odds() for formula in formulas})
    return {line.cells[0]: [cell.text for cell in line.cells[1:]] for line in sheet.lines}


@pytest.mark.parametrize(
    ("formula", "first", "last", "bars"),
    [
        ("2d6", "2", "12", 11),
        ("4dF", "−4", "4", 9),
        ("d6 / 2", "0.5", "3", 6),
        ("d6 * 10", "10", "60", 6),
        ("d[1,10,1000]", "1", "1,000", 3),
        ("d66", "11", "66", 56),
        ("d100", "1", "100", 100),
        ("d1000", "1–10", "991–1,000", 100),
        ("-d1000", "−1,000 to −991", "−10 to −1", 100),
        ("d6!", "1", "27+", 27),
        ("-d6!", "≤−27", "−1", 27),
        ("1 / (d4 + 1000)", "0.000996", "0.000999", 4),
    ],
)
def test_a_chart_has_even_bars_from_the_first_total_to_the_last(formula, first, last, bars):
    labels = chart(formula).labels
    assert (labels[0], labels[-1], len(labels)) == (first, last, bars)


@pytest.mark.parametrize(
    "formula", ["10d1000", "d20 / d20", "d6! - d6!", "d100 * d100", "3 * 20d20 + 1", "7"]
)
def test_a_chart_stays_small_and_loses_no_chance(formula):
    drawn = chart(formula)
    assert len(set(drawn.labels)) == len(drawn.labels) <= 101
    assert sum(drawn.series[0].chances) == 1
    assert len(rows(formula)) <= 46


def test_a_total_that_cannot_come_up_is_a_gap_in_the_chart_and_no_row():
    assert chart("d6!").series[0].chances[5] == 0
    assert "6" not in rows("d6!")


def test_the_table_gives_each_total_and_at_least_it():
    assert rows("2d6")["10"] == ["8.3%", "16.7%"]
    assert rows("d100")["96–100"] == ["5%", "5%"]


def test_rolls_side_by_side_share_their_totals():
    assert chart("d4", "d6").series[0].chances == [Fraction(1, 4)] * 4 + [0, 0]
    assert rows("d4", "d6")["5"] == ["0%", "33.3%"]


def test_text_gets_a_table_and_a_chance_needs_none():
    words = 'if(d4 = 1, "miss", "hit")'
    assert rows(words) == {"hit": ["75%"], "miss": ["25%"]}
    assert odds_details("", Formula("d4 = 1").odds()) == []


@pytest.mark.parametrize(
    ("formula", "text"),
    [("d4 = 1", "25%"), ("1 = 1", "yes"), ("d4", "2.5"), ("7", "7"), ('if(d4>1, "a", "b")', "a")],
)
def test_the_headline(formula, text):
    assert odds_cell(Formula(formula).odds()).text == text
