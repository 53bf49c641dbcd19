import re

import pytest

from rules_core.formulas import Formula
from rules_core.html.throws import throws_html


def shown(formula, seed):
    return throws_html(Formula(formula).roll(seed).throws)


@pytest.mark.parametrize(
    ("formula", "story", "style"),
    [
        ("4d6kh3", r"d6: \d, dropped", "fw-dropped"),
        ("30d6ro1", "d6: 1, rerolled", "fw-rerolled"),
        ("30d6!", "d6: 6, explodes", "fw-burst"),
        ("30d6!!", r"d6: 6, explodes, \d", "fw-burst"),
        ("30dF", "Fate die: -1", "<b>+</b>"),
        ("30d[0,-20]", "Die: -20", "<b>−20</b>"),
    ],
)
def test_what_became_of_each_die_is_seen_and_heard(formula, story, style):
    html = shown(formula, 1)
    assert re.search(f'aria-label="{story}"', html)
    assert style in html


def test_no_dice_are_said_to_be_none():
    assert "No dice" in shown("0d6", 1)
