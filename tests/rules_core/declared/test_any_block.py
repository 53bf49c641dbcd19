"""Whatever is typed, a GM gets a calculator or a message with a place, and never a traceback."""

import re

from hypothesis import given
from hypothesis import strategies as st

from rules_core import Calculator, FootworkError, Lookup
from rules_core.html.calculators import calculator_html
from tests.support.declared import MANUALS_FILES, book_of

FILES = {name: text for name, text in MANUALS_FILES.items() if not re.search("stims|index", name)}
TOKENS = {name: re.findall(r"\w+| +|\W", text) for name, text in FILES.items()}
STRAYS = [
    *("", "\n", "\n  ", ": ", "- ", "{", "}", "[", "]", "(", ")", '"', ", ", "!", "*", "#", "_"),
    *("0", "-1", "1/3", "9" * 40, "no", "d6", "otherwise", "null", "seed", "é", "{}", "[]"),
    *("roll", "weapon", "weapons", "footing", "leap", "ties", "show", "formula", "options"),
]
EDITS = st.tuples(st.sampled_from(sorted(FILES)), st.integers(0, 999), st.sampled_from(STRAYS))


def read_or_refuse(folder, edits):
    tokens = {name: list(each) for name, each in TOKENS.items()}
    for name, place, stray in edits:
        tokens[name][place % len(tokens[name])] = stray
    try:
        book = book_of(folder, {name: "".join(each) for name, each in tokens.items()})
    except FootworkError as error:
        assert re.match(r"\S+\.(md|yml)(:\d+)?: ", str(error)), error
        return
    rules = book.rules(list(book.house_rules))
    for calculator in book.every(Calculator):
        assert "fw-summary" in calculator_html(rules, calculator, {"seed": 1}, "")
    assert all(lookup.sheet(rules).lines for lookup in book.every(Lookup))


@given(st.lists(EDITS, min_size=1, max_size=2))
def test_any_slip_of_the_hand(tmp_path, edits):
    read_or_refuse(tmp_path, edits)
