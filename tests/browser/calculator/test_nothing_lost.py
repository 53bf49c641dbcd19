"""Entries are kept by the page alone, so these tests leave Python out."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import Calculator, double_tap, tap_again
from tests.browser.support.server import missing
from tests.browser.support.stored import SCREEN_FILE, Stored
from tests.browser.support.tabs import open_tab, put_to_sleep


@pytest.fixture(autouse=True)
def _without_python(server):
    server.faults[".wasm"] = missing


def add(tracker, name, tap=tap_again):
    tracker.element.get_by_role("textbox", name="Name").fill(name)
    tap(tracker.element.get_by_role("button", name="Add", exact=True))


def names(tracker):
    return [said["name"] for said in json.loads(tracker.field("declarations").input_value())]


def test_no_fight_is_lost_to_bring_back_discard_or_an_old_tab(page, server):
    page.goto(f"{server.url}soltherra/round/")
    tracker = Calculator(page, "soltherra.round")
    add(tracker, "Ansa", double_tap)
    assert names(tracker) == ["Ansa"]
    double_tap(tracker.button("Reset"))
    add(tracker, "Borin")
    tracker.button("Bring back").tap()
    assert names(tracker) == ["Ansa"]
    tracker.button("Discard").tap()
    tap_again(tracker.button("Undo discard"))
    tap_again(tracker.button("Bring back"))
    assert names(tracker) == ["Borin"]

    old = Calculator(open_tab(page, page.url), "soltherra.round")
    add(tracker, "Kesh")
    expect(old.field("declarations")).to_have_value(tracker.field("declarations").input_value())
    put_to_sleep(old.page)
    add(tracker, "Wolf")
    add(old, "Ogre")
    expect(old.element).to_contain_text("Another tab had newer entries")
    assert names(old) == names(tracker) == ["Borin", "Kesh", "Wolf"]


def test_an_example_can_be_undone_and_says_that_it_has_switched_a_rule(page, server):
    page.goto(f"{server.url}swade/")
    run = Calculator(page, "swade.run")
    switch = run.element.get_by_role("switch").first
    example = page.locator('button[data-house="none"][data-action*="swade.run"]').first
    run.field("pace").fill("9")
    example.tap()
    expect(run.element.locator(".fw-borrowed")).to_contain_text("“Run is an action” is off")
    expect(run.element.locator(".fw-borrowed")).to_be_in_viewport()
    expect(switch).not_to_be_checked()
    run.button("Undo").tap()
    expect(run.field("pace")).to_have_value("9")
    expect(switch).to_be_checked()

    example.tap()
    page.reload()
    run.button("Use my rules").tap()
    expect(switch).to_be_checked()
    run.button("Bring back").tap()
    expect(run.field("pace")).to_have_value("9")


def test_a_double_tap_unpins_one_card_and_each_has_its_undo(page, server):
    page.goto(f"{server.url}screen/")
    stored = Stored(page, server, "screen")
    stored.write(SCREEN_FILE.read_text("utf-8"))
    before, cards = json.loads(stored.text), page.locator(".fw-card")
    double_tap(page.get_by_role("button", name="Unpin").first)
    expect(cards).to_have_count(2)
    tap_again(page.get_by_role("button", name="Unpin").first)
    expect(cards).to_have_count(1)
    for _ in range(2):
        tap_again(page.get_by_role("button", name="Undo").last)
    assert json.loads(stored.text) == before


def test_what_is_typed_in_the_party_editor_outlasts_a_stray_tap_and_back(page, server):
    page.goto(f"{server.url}party/")
    name = page.locator("dialog").get_by_role("textbox", name="Name")
    page.get_by_role("button", name="Add character").tap()
    name.fill("Grraal")
    page.touchscreen.tap(180, 10)
    expect(name).to_have_value("Grraal")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    tap_again(page.get_by_role("button", name="Add character"))
    expect(name).to_have_value("Grraal")
    page.get_by_role("button", name="Discard").tap()
    expect(name).to_have_value("")
