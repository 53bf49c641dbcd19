import json

import pytest

from rules_core import Example, HouseRule, InputError, Rulebook, Set
from rules_core.book.discovery import read_modules
from rules_core.book.settings import Settings
from rules_core.book.switches import clashes, switches_data
from rules_core.browser.bridge import Bridge
from rules_core.html.entries import entry_html
from tests.support.cases import BOOK

FLAT = "d6.all-out-shift:flat"
ROUGH = {"speed": "all-out", "terrain": "difficult"}


def difficulty(book, house, **values):
    return book.calculate("d6.move", ROUGH | values, house).outputs["difficulty"]


def test_a_named_option_is_the_same_as_the_field():
    assert difficulty(BOOK, [FLAT]) == difficulty(BOOK, [], all_out="flat") != difficulty(BOOK, [])
    assert difficulty(BOOK, [FLAT], all_out="book") == difficulty(BOOK, [])


def test_the_reader_outranks_the_campaign_and_reads_the_same_tables():
    campaign = Rulebook(Settings(rulings={"d6.all-out-shift": "flat"}))
    for id in ("d6.all-out-shift", "d6.matrix"):
        assert entry_html(BOOK.rules([FLAT]), id) == entry_html(campaign.rules([]), id)
        assert entry_html(BOOK.rules([FLAT]), id) != entry_html(BOOK.rules([]), id)
    assert difficulty(campaign, ["d6.all-out-shift:book"]) == difficulty(BOOK, [])


def test_names_give_the_same_rules_again():
    rules = BOOK.rules(["d6.all-out-shift:book", "d6.all-out-shift:Flat", "shards"])
    assert (rules.house, rules.names) == (("shards",), ("shards", FLAT))
    assert BOOK.rules(rules.names) is rules
    assert rules.with_house([]).names == (FLAT,)


def test_an_example_with_its_own_house_rules_keeps_the_readers_rulings():
    example = next(each for each in BOOK.every(Example) if each.house)
    assert example.rules_for(BOOK.rules([FLAT])).names == (*example.house, FLAT)


@pytest.mark.parametrize(
    ("name", "words"),
    [("d6.all-out-shift:steep", "book, flat"), ("d6.al-out-shift:flat", "d6.all-out-shift")],
)
def test_an_unknown_name_says_what_there_is(name, words):
    with pytest.raises(InputError, match=words):
        BOOK.rules([name])


def test_every_request_carries_rulings():
    request = {"op": "views", "house": [FLAT], "views": ["entry:d6.all-out-shift"]}
    reply = json.loads(Bridge(BOOK.settings.to_json()).handle(json.dumps(request)))
    assert "In play: Flat." in reply["views"]["entry:d6.all-out-shift"]


def test_a_ruling_bears_on_the_games_that_build_on_its_own():
    ruling = switches_data(BOOK)["rulings"]["d6.all-out-shift"]
    assert (ruling["games"], ruling["start"]) == (["d6", "evasion"], "book")
    assert ruling["options"]["flat"] == {"label": "Flat", "name": FLAT}


def test_only_house_rules_that_cannot_be_on_together_clash():
    contents = read_modules(["rules_core.systems.d6"])
    for id, row in (("one", "high"), ("two", "high"), ("three", "all-out")):
        contents.house_rules.append(HouseRule(id, id, "", [Set(f"d6.speeds.{row}.label", id)]))
    found = clashes(Rulebook(Settings(["rules_core.systems.d6"]), contents))
    assert (found["one"], found["two"], found["three"]) == (["two"], ["one"], [])
