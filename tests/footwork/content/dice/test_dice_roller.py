import pytest

from footwork.content.dice.dice_roller import translated
from rules_core import FootworkError
from rules_core.formulas import Formula


@pytest.mark.parametrize(
    ("span", "formula"),
    [
        (" 1d12 + 1D10 - 5", "1d12+1d10-5"),
        ("4d6dl1", "4d6dl1"),
        ("2d20k", "2d20k"),
        ("d% + 4dF", "d%+4dF"),
        ("1d66", "1d(66)"),
        ("2d6r", "2d6ro=1"),
        ("2d6r<3", "2d6ro<3"),
        ("2d6ri", "2d6rr=1"),
        ("1d6!i", "1d6!"),
        ("2d6!!ikh", "2d6!!kh"),
        ("5d10!i>=9", "5d10x>=9"),
        ("5d10 >= 8", "count(5d10>=8)"),
        ("1d6/2|floor|nodice", "floor(1d6/2)"),
        ("3d6sd\\|form", "3d6"),
    ],
)
def test_its_meaning_is_kept(span, formula):
    assert translated(span)[0] == Formula(formula)


def test_its_words_are_kept():
    assert translated("1d8 + 2|text(a longsword)") == ("1d8+2", "a longsword")
    assert translated(" 2d6r|avg")[1] == "2d6r"


@pytest.mark.parametrize(
    "span",
    [
        *("1d6!", "1d6!!", "2d4!3", "2d4r3", "2d4r12", "2d4r<2>3", "4d6d1", "0d6", "3d"),
        *("1d[3,5]", "1d66%", "1dS", "2^1d4", "1d20+5>=15", "1d20 + STR", "1d6|odd"),
        *("[[Loot^coins]]", "#rumour", "2d6!!i>4kh1"),
    ],
)
def test_any_other_meaning_is_refused(span):
    with pytest.raises(FootworkError):
        Formula(translated(span)[0])
