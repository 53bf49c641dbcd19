"""Links between calculators and between phones. Each page that one opens starts Python again."""

import json

from playwright.sync_api import expect

from tests.browser.calculator.test_games import bring, phone, site, visit
from tests.browser.support.player import Calculator
from tests.support.cases import outputs

__all__ = ["bring", "phone", "site", "visit"]


def test_the_shot_keeps_its_shooter(phone, visit):
    visit("evasion/shots/", "evasion.shot").field("attack").fill("7D+1")
    visit("evasion/?calc=evasion.bonus&move=15", "evasion.bonus").button("Will the shot hit?").tap()
    shot = Calculator(phone, "evasion.shot").wait()
    assert shot.output("chance") == outputs("evasion.shot", attack="7D+1", speed_dice=6)["chance"]


def test_a_long_fight_goes_in_a_short_link(phone, site, visit, bring):
    fighters = [{"do": "join", "name": name, "speed": 3, "ap": 3} for name in "ABCD"]
    moves = [{"do": "move", "who": who, "fm": 1} for who in range(4)]
    step = [*moves, {"do": "actions"}]
    round = [*step, {"do": "step"}, *step, {"do": "step"}, *step, {"do": "round"}]
    fight = json.dumps([*fighters, *round * 20], separators=(",", ":"))
    tracker = bring("soltherra/round/", "soltherra.round", declarations=fight)
    assert tracker.output("round") == "21"
    tracker.button("Share").tap()
    link = phone.get_by_role("textbox", name="Link").input_value()
    assert len(link) < len(fight) / 10
    phone.evaluate("localStorage.clear()")
    tracker = visit(link.removeprefix(site), "soltherra.round")
    expect(tracker.element.locator(".fw-summary")).to_contain_text("Round 21")
    phone.goto(link.replace("packed1.e", "packed1.x"))
    expect(tracker.element.locator(".fw-notice")).to_contain_text("damaged or cut short")
