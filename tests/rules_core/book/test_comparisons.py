from rules_core import Line, Set, Sheet
from rules_core.book.comparisons import Comparison, marked
from tests.rules_core.play.test_house_rules import book_with


def marks(sheet):
    return [(c.text, c.note) for line in sheet.lines for c in line.cells if c.tone]


def test_only_the_cells_that_a_house_rule_changes_are_marked():
    book = book_with()
    comparison = Comparison(book, book.house_rules["shards"])
    assert [change.entry.id for change in comparison.rewordings()] == ["d6.action"]
    [penalties] = comparison.lookups()
    assert marks(penalties) == [("0", "was: 1")] * 3


def test_a_changed_number_shows_in_sentences_tables_and_answers():
    book = book_with(sprint=[Set("d6.speeds.all-out.multiplier", 3)])
    comparison = Comparison(book, book.house_rules["sprint"])
    [distance] = comparison.rewordings()
    assert ("up to 4" in distance.before, "up to 3" in distance.after) == (True, True)
    assert "What each speed costs" in [sheet.caption for sheet in comparison.tables()]
    [metres] = [sheet for sheet in comparison.lookups() if sheet.caption == "Metres in a round"]
    assert ("30", "was: 40") in marks(metres)


def test_rows_that_come_and_go():
    before = Sheet("", ["Name", "N"], [Line(["a", "1"]), Line(["b", "2"])])
    after = Sheet("", ["Name", "N"], [Line(["a", "1"]), Line(["c", "3"])])
    assert marks(marked(before, after)) == [
        ("c", "new"),
        ("3", "new"),
        ("—", "was: b"),
        ("—", "was: 2"),
    ]
    assert marked(before, before) is None
