"""What every discovered game must live up to."""

import re
from collections import Counter

import pytest

from rules_core import Calculator, Example, Lookup, Rule, Rulebook, Table, View
from rules_core.html.entries import entry_html
from tests.support.cases import BOOK
from tests.support.sites import ROOT

pytestmark = pytest.mark.parametrize("game", BOOK.games)


@pytest.fixture(scope="module")
def anchors(built_site):
    pages = (page.read_text(encoding="utf-8") for page in built_site.rglob("index.html"))
    return Counter(id for html in pages for id in re.findall(r' id="([^"]+)"', html))


def test_everything_has_a_source_and_exactly_one_anchor(game, anchors):
    presented = {table.id for view in BOOK.every(View) for table in view.shows}
    for entry in BOOK.every(Rule | Table | View | Example | Calculator, game):
        assert BOOK.rules().source_of(entry).title
        assert anchors[entry.id] == (entry.id not in presented), entry.id


def test_every_example_matches(game):
    examples = BOOK.every(Example, game)
    assert examples
    for example in examples:
        example.verify(BOOK.rules(example.house or []))


def test_overlays_leave_the_base_unchanged(game):
    book = Rulebook()

    def printed():
        return [entry_html(book.rules([]), e.id) for e in book.every(Rule | Table | View, game)]

    before = printed()
    for house_rule in book.house_rules_for(game):
        for calculator in book.every(Calculator, game):
            book.calculate(calculator.id, {}, [house_rule.id])
    assert printed() == before


def test_every_lookup_table_has_answers(game):
    for lookup in BOOK.every(Lookup, game):
        cells = {cell for line in lookup.sheet(BOOK.rules()).lines for cell in line.cells[1:]}
        assert len(cells) > 1, lookup.id


def test_no_number_is_typed_into_a_page(game):
    for page in (ROOT / "docs" / game).glob("*.md"):
        prose = re.sub(r"(?s)\A---.*?---|\{\{.*?\}\}|\]\(.*?\)", "", page.read_text("utf-8"))
        assert not re.findall(r"\d", re.sub(r"(?m)\bD6\b|^\d\. ", "", prose)), page.name


def test_a_house_rule_changes_no_lookup_of_a_calculator_that_hides_its_switch(game):
    for house_rule in BOOK.house_rules_for(game):
        for lookup in BOOK.every(Lookup, game):
            if house_rule.calculators and lookup.calculator not in house_rule.calculators:
                assert lookup.sheet(BOOK.rules([house_rule.id])) == lookup.sheet(BOOK.rules([]))
