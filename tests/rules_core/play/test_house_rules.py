from dataclasses import replace

import pytest

from rules_core import Add, DataError, HouseRule, Remove, Rule, Rulebook, Set, Settings
from rules_core.book.checks import faults
from rules_core.book.discovery import read_modules
from rules_core.html.entries import entry_html

D6 = Settings(["rules_core.systems.d6"])


def book_with(**changes):
    contents = read_modules(D6.modules)
    extra = [HouseRule(id, id, "Because.", each) for id, each in changes.items()]
    return Rulebook(D6, replace(contents, house_rules=[*contents.house_rules, *extra]))


def test_one_change_reaches_prose_tables_and_answers_and_spares_the_base():
    book = book_with(sprint=[Set("d6.speeds.all-out.multiplier", 3)])
    rules, values = book.rules(["sprint"]), {"move": 10, "speed": "all-out"}
    assert "by up to 3 all-out" in entry_html(rules, "d6.distance")
    assert "3 × Move" in entry_html(rules, "d6.speed-table")
    assert book.calculate("d6.move", values, ["sprint"]).outputs["distance_m"] == 30
    assert book.calculate("d6.move", values, ["none"]).outputs["distance_m"] == 40


def test_added_and_removed_rules_say_when_they_are_out_of_play():
    book = book_with(odd=[Add(Rule("d6.hop", "Hop", "You may hop.")), Remove("d6.untrained")])
    assert "Not in play" in entry_html(book.rules([]), "d6.hop")
    assert "Not in play" not in entry_html(book.rules(["odd"]), "d6.hop")
    assert "Not in play" in entry_html(book.rules(["odd"]), "d6.untrained")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (Set("d6.speds.high.multiplier", 3), "Did you mean “d6.speeds”"),
        (Set("d6.speeds.hihg.multiplier", 3), "Did you mean “high”"),
        (Set("d6.speeds.high.multiplier", "lots"), "should be a number"),
        (Set("d6.levels.easy.high", 9), r"a gap between Easy \(6–9\) and Moderate"),
        (Set("d6.levels.easy.high", 11), "an overlap"),
    ],
)
def test_a_bad_change_is_refused_with_its_file_and_line(change, message):
    with pytest.raises(DataError, match=rf"test_house_rules.py:\d+: .*{message}"):
        book_with(bad=[change]).rules(["bad"])


def test_two_house_rules_may_not_change_the_same_thing():
    book = book_with(a=[Set("d6.action", "Free.")], b=[Set("d6.round-seconds", 6)])
    assert book.rules(["a", "b"]).house == ("a", "b")
    with pytest.raises(DataError, match=r"shards and a both change d6\.action"):
        book.rules(["a", "shards"])


def test_a_campaigns_ruling_is_the_default_and_the_reader_can_still_switch():
    book = Rulebook(replace(D6, rulings={"d6.all-out-shift": "flat"}))
    values = {"speed": "all-out", "terrain": "difficult"}
    assert book.calculate("d6.move", values).outputs["roll_level"] == "very-difficult"
    assert (
        book.calculate("d6.move", {**values, "all_out": "book"}).outputs["roll_level"] == "heroic"
    )
    assert faults(book) == []
