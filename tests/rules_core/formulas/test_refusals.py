from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.formulas import FormulaError, Scope, Word
from tests.support.formula_cases import FORMULA_CASES

NAMES = {"roll": "d20", "bonus": 3, "pace": Word("slow", ("slow", "fast")), "f(n)": "n + d4"}
WORDS = """d 2 6 20 0 1.5 d6 2d6 dF d% ! !! x k kh dl ro rr r < <= = != > ( ) [ ] , . + - * /
roll bonus pace "slow" " f( if( count( highest( times( max( mod( and or not yes"""
PIECES = [*WORDS.split(), " ", " ", "−", "≥", "é", "²", "٣", "\n", "\0"]


def refusal(formula, names=NAMES):
    with pytest.raises(FormulaError) as raised:
        Scope(names).odds(formula)
    return raised.value


@pytest.mark.parametrize(
    ("formula", "marked", "words"),
    [
        ("2d6 + bonsu", "bonsu", "Did you mean “bonus”"),
        ("hihgest(2d6)", "hihgest", "Did you mean “highest”"),
        ("(2d6 + 1", "(", "needs its )"),
        ("2d6 x 2", "x", "Multiply with *"),
        ("4d6 kh3", "kh3", "no spaces"),
        ("roll = 19 or 20", "20", "roll = 19 or roll = 20"),
        ("1 < roll < 5", "<", "do not chain"),
        ('pace = "fsat"', '"fsat"', "“slow” or “fast”"),
        ("pace + 1", "pace", "is text"),
        ("6 / (d3 - 1)", "6 / (d3 - 1)", "divide by zero"),
        ("(d4 - 2)d6", "d4 - 2", "It can be −1"),
        ("highest(d20, d20)", "d20", "max(a, b)"),
        ("3D+2", "3D+2", "3d6+2"),
        ("d1!", "d1!", "never stop"),
    ],
)
def test_a_message_marks_the_place_and_says_what_to_do(formula, marked, words):
    error = refusal(formula)
    assert (error.place.formula, error.place.text) == (formula, marked)
    assert words in error.message
    shown, carets = str(error).splitlines()[-2:]
    assert shown[carets.index("^") :][: carets.count("^")] == marked


@pytest.mark.parametrize(
    "formula", ["2d6r1", "d6!3", "d10x10", "d8!>=4", "d6!=3", "2d6!kh1", "5d10>=8"]
)
def test_notation_in_dispute_is_refused_with_two_spellings_that_work_and_differ(formula):
    error = refusal(formula)
    first, second = (Scope().odds(mend).distribution for mend in error.mends)
    assert first != second
    assert all(mend in error.message for mend in error.mends)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("1+" * 1000 + "1", "2,000 characters"),
        ("(" * 51 + "1" + ")" * 51, "50 deep"),
        ("101d6", "0 to 100"),
        ("d1001", "1 to 1,000"),
        ("deeper(1)", "more than 50 deep"),
        ("100d1000 * 100d1000", "too much"),
        ("matches(100d1000)", "too much"),
    ],
)
def test_past_a_limit(formula, words):
    assert words in refusal(formula, {"deeper(n)": "deeper(n + 1)"}).message


def test_at_the_limits():
    assert Scope().odds("1+" * 999 + "10").mean == 1009
    assert Scope().odds("(" * 50 + "1" + ")" * 50).mean == 1
    assert Scope().odds("100d1000 >= 100").chance == 1
    assert Scope({"down(n)": "if(n = 1, d2, down(n - 1))"}).odds("down(50)").mean == 1.5


def test_every_faulty_name_is_reported_at_once():
    faults = Scope({"a": "b + 1", "b": "a", "c": "2d", "fine": "d6", "e": "fien"}).faults()
    assert {fault.place.name for fault in faults} == {"a", "b", "c", "e"}


def _slips():
    """A case's formula with a stretch replaced, which is nearer to sense than random pieces."""
    formulas = st.sampled_from([case["formula"] for case in FORMULA_CASES if not case["names"]])
    return st.builds(
        lambda formula, at, gone, piece: formula[:at] + piece + formula[at + gone :],
        formulas.filter(lambda formula: "100" not in formula),
        st.integers(0, 16),
        st.integers(0, 2),
        st.sampled_from(PIECES),
    )


@settings(max_examples=400)
@given(_slips() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=9))
def test_any_text_gives_a_result_or_our_own_error(formula):
    scope = Scope(NAMES)
    try:
        odds = scope.odds(formula)
    except FormulaError as error:
        assert 0 <= error.place.start <= error.place.end <= len(error.place.formula) + 1
        with suppress(FormulaError):
            scope.roll(1, formula)
    else:
        assert scope.roll(1, formula).value in odds.distribution
