"""The Dice page, on a site with no game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.dice import dice_site, tap
from tests.browser.support.player import Calculator

TAPS = [
    ("", ["d6", "d6", "+1", "d8", "d6", "−1", "−1"], "3d6 + d8 - 1"),
    ("", ["d10", "d100", "d10", "Undo"], "d10 + d100"),
    ("", ["d20", "Drop lowest", "+1"], "2d20dl1 + 1"),
    ("3d6", ["Explode", "d6", "Drop highest"], "4d6!!dh1"),
    ("d20 + 5 >= 15", ["+1", "d4"], "d20 + d4 + 6 >= 15"),
    ("d6 * 2", ["d6", "+1"], "d6 * 2 + d6 + 1"),
    ("10 - d6", ["d6"], "10 - d6 + d6"),
    ("2d20kh1", ["Explode", "Clear", "+1", "dF"], "dF + 1"),
]


@pytest.fixture(scope="module")
def built_site(tmp_path_factory):
    return dice_site(tmp_path_factory.mktemp("dice"))


@pytest.mark.everyday
def test_the_dice_page(page, server):
    page.goto(f"{server.url}dice/?calc=footwork.dice&formula=1%2B4d6r1")
    dice = Calculator(page, "footwork.dice").wait("error")
    expect(dice.problem("formula").locator("mark")).to_have_text("4d6r1")
    expect(dice.field("formula")).to_have_value("1+4d6r1")
    tap(page, "4d6rr1")
    assert dice.output("mean") == "17"
    for typed, keys, formula in TAPS:
        dice.field("formula").fill(typed)
        for key in keys:
            dice.wait().element.get_by_role("button", name=key, exact=True).dispatch_event("click")
        assert dice.field("formula").input_value() == formula
    expect(dice.field("formula2")).to_be_hidden()
    tap(page, "Compare", "d8")
    assert (dice.output("mean"), dice.output("formula2_mean")) == ("1", "4.5")
    tap(page, "Roll it")
    expect(dice.element.locator(".fw-die")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    tap(page, "Share")
    expect(page.get_by_label("Link")).to_have_value(re.compile(r"formula2=d8&seed=\d+"))
    tap(page, "Close")
    dice.button("Pin").tap()
    page.get_by_role("link", name="Open the table screen").tap()
    tap(page.locator("rules-screen"), "+1")
    expect(page.locator('rules-screen [data-output="mean"]')).to_have_attribute("data-value", "2")
