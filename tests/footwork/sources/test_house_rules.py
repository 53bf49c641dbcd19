from fractions import Fraction

import pytest

from rules_core import FootworkError, Rulebook, Settings
from rules_core.html.entries import entry_html
from tests.support.manual import write_listings
from tests.support.own_files import checked_book
from tests.support.sites import FIXTURES, footwork, write_site

PINNED = FIXTURES / "house-rule-v1.yml"


def test_version_1_keeps_its_meaning_on_the_way_to_the_browser(tmp_path):
    settings = checked_book(tmp_path, house_rule_files=[str(PINNED)]).settings.to_json()
    assert PINNED.parent.name + "/" not in settings
    book = Rulebook(Settings.from_json(settings))
    house, rules = book.house_rules["pinned"], book.rules(["pinned"])
    assert (house.title, house.reason) == ("Every form", "It uses all of the format.")
    assert house.source.title == "Our notebook"
    speeds, levels, impacts = (rules.entries[f"d6.{id}"] for id in ("speeds", "levels", "impacts"))
    assert [speed.multiplier for speed in speeds] == [0.5, 1, 1.5, 2.5, 3]
    assert (speeds["jog"].label, speeds["jog"].feels_like) == ("Jog", speeds["cruising"].feels_like)
    assert (speeds["high"].rough_action, speeds["high"].shift) == (False, None)
    assert rules.entries["d6.swim-climb-share"].value == Fraction(1, 2)
    assert [levels.rows[place].span for place in (0, 1, -2, -1)] == ["1–4", "5–10", "51–70", "71+"]
    assert [impact.dice for impact in impacts] == [-4, 0, 3, -3]
    assert "Add 5." in entry_html(rules, "d6.untrained")
    assert ("d6.hop" in rules.entries, "d6.who-moves" in rules.entries) == (True, False)
    assert book.calculate("d6.move", {"speed": "jog"}, ["pinned"]).outputs["distance_m"] == 15
    assert book.calculate("d6.move", {"speed": "all-out"}).outputs["distance_m"] == 40


def test_the_manuals_house_rules_work(tmp_path):
    write_listings("developers/house-rules", tmp_path)
    files = sorted(write_listings("gms/house-rules", tmp_path).glob("house-rules/*"))
    book = checked_book(tmp_path, house_rule_files=[f"house-rules/{file.name}" for file in files])

    def metres(house, **values):
        return book.calculate("d6.move", values, [house]).outputs["distance_m"]

    assert metres("slow-sprint", speed="all-out") == 30
    assert metres("our-ground", speed="cautious", move=9) == 3
    assert metres("strong-swimmers", speed="cruising", mode="swim") == 4


def test_ids_come_from_the_file_or_the_title(tmp_path):
    rule = "reason: R.\nchanges: {d6.round-seconds: 6}\n"
    files = {"3x Sprint.yaml": rule, "two.yml": f"id: My_Rule\n{rule}---\ntitle: Élan!\n{rule}"}
    book = checked_book(tmp_path, files, house_rule_files=list(files))
    assert list(book.house_rules)[-3:] == ["3x-sprint", "my-rule", "elan"]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("changes:\n  d6.sides: 6\n  d6.speds.high.shift: 1", "4: .*Did you mean “d6.speeds”"),
        ("changes:\n  d6.speeds:\n    all-out:\n      multipler: 3", "5: .*mean “multiplier”"),
        ("changes:\n  d6.speeds.allout.multiplier: 3", "3: .*Did you mean “all-out”"),
        ("changes:\n  d6.speeds.high: 3", "3: .*columns are label, multiplier"),
        ("changes:\n  d6.speed-table.high.multiplier: 3", "3: .*Its data is in d6.speeds"),
        ("changes:\n  chess.x: 3", "3: .*no game here called “chess”"),
        ("changes:\n  d6.round-seconds: 5.5", "3: .*should be a whole number"),
        ("changes:\n  d6.round-seconds:", "3: Give .* a value"),
        ("changes:\n  d6.sides: 6\n  d6.sides: 8", "4: .*already on line 3"),
        ("changes:\n  d6.sides: 6\n  d6: {sides: 8}", "4: .*already at a.yml:3"),
        ("changes:\n  d6.levels.easy: 6-9", "3: .*a gap between Easy"),
        ("changes:\n  d6.untrained: Add {d6.nothing}.", "3: .*breaks d6.untrained"),
        ("changes:\n  d6.speeds.all-out.multiplier: 0", "3: House rule a"),
        ("changes:\n  d6.round-seconds: 0", "3: House rule a breaks .*divide by zero"),
        ("changes:\nd6.sides: 6", "3: Indent"),
        ("changes:\n\td6.sides: 6", "3: .*not tabs"),
        ("changes: &a {b: *a}", "2: "),
        ("changes: &a [*a]", "2: "),
        ("chnages: {}", "2: .*Did you mean “changes”"),
        ("title: Idle", "1: .*changes nothing"),
        ("version: 2\nnovel: 1", "2: .*Upgrade Footwork"),
        ("id: none\nremove: d6.untrained", "2: .*as printed"),
        ("id: shards\nremove: d6.untrained", "2: .*is taken"),
        ("remove: [d6.levels.very-easy]", "2: House rule a breaks .*“very-easy”"),
        ("remove: [d6.vehicle-failures]", "2: House rule a breaks "),
        ("add:\n  d6.speeds.jog: {multiplier: 1.5}", "3: .*needs action.*like: cautious"),
        ("add:\n  d6.speeds.high: {like: cruising}", "3: .*already"),
    ],
)
def test_a_mistake_names_its_line_even_when_the_rule_is_off(tmp_path, lines, message):
    with pytest.raises(FootworkError, match=f"^a.yml:{message}"):
        checked_book(tmp_path, {"a.yml": f"reason: R.\n{lines}"}, house_rule_files=["a.yml"])


def test_what_ids_lists_can_be_pasted_and_changes_nothing(tmp_path):
    listed = footwork("ids", cwd=write_site(tmp_path, {"index.md": ""}, "{}")).stdout.splitlines()
    assert "d6.speeds.cautious.multiplier: 1/2  # Speeds" in listed
    text = "reason: R.\nchanges:\n" + "".join(f"  {line}\n" for line in listed)
    book = checked_book(tmp_path, {"a.yml": text}, house_rule_files=["a.yml"], games=None)
    rules = book.rules(["a"])
    assert len(rules.changed_by) > 100
    for id in rules.changed_by:
        pasted, printed = rules.entries[id], book.printed[id]
        for part in ("value", "text"):
            assert getattr(pasted, part, None) == getattr(printed, part, None)
        assert [*getattr(pasted, "rows", ())] == [*getattr(printed, "rows", ())]
