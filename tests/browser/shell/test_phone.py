"""The page at 360 × 740. None of this needs Python."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import Calculator
from tests.browser.support.stored import PARTY_FILE, Stored

DENIED = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
OVERFLOW = "box => box.scrollWidth - box.clientWidth"


@pytest.fixture(autouse=True)
def _python_never_comes(page):
    page.context.route("**/*.wasm*", lambda route: None)


@pytest.mark.everyday
def test_the_four_speeds_and_the_number_to_roll_fit(page, server):
    page.goto(f"{server.url}d6/")
    Stored(page, server, "party").write(PARTY_FILE.read_text("utf-8"))
    move = Calculator(page, "d6.move")
    expect(move.button("Grraal")).to_be_in_viewport()
    rows = move.element.locator(".fw-answer tbody tr")
    assert (rows.count(), page.evaluate("scrollY")) == (4, 0)
    expect(rows.last).to_be_in_viewport(ratio=0.99)
    assert page.locator('[id="d6.matrix"] .fw-scroll').first.evaluate(OVERFLOW) == 0


def test_back_closes_a_pop_up_and_finds_the_working_open(page, server):
    page.goto(f"{server.url}rulings/")
    page.goto(f"{server.url}d6/")
    move = Calculator(page, "d6.move")
    move.unfold("Show the working")
    steps = move.element.locator(".fw-steps a")
    steps.first.tap()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == f"{server.url}d6/"

    steps.last.tap()
    page.get_by_role("link", name="Read it on its page").tap()
    page.wait_for_url("**/d6/dice/**")
    page.go_back()
    expect(steps.first).to_be_visible()
    page.go_back()
    page.wait_for_url("**/rulings/")


def test_no_script_throws_when_storage_is_denied(page, server):
    page.add_init_script(DENIED)
    page.goto(f"{server.url}soltherra/round/")
    tracker = Calculator(page, "soltherra.round")
    tracker.button("sample fighters").tap()
    expect(tracker.element).to_contain_text("a reload would lose these entries")
    page.locator('label[title="Switch to dark"]').tap()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
