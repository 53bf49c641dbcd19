import pytest
from playwright.sync_api import expect

from tests.browser.support.audits import SMALL_TARGETS, VIOLATIONS, with_axe
from tests.browser.support.player import Calculator, search, wait_until_stored


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_what_opens_over_a_page(new_phone, host, scheme):
    page = with_axe(new_phone(color_scheme=scheme, service_workers="allow"))
    page.goto(f"{host.url}move/?calc=nothing")
    wait_until_stored(page)
    move = Calculator(page, "d6.move").wait()
    found = page.evaluate(VIOLATIONS)
    for opener, content in (
        (move.button("Share"), ".fw-qr svg"),
        (move.element.locator("a[data-rule]").first, ".fw-popup .fw-rule"),
        (page.locator(".fw-offline"), "dialog"),
        (page.get_by_role("button", name="Menu"), ".md-sidebar--primary"),
    ):
        opener.tap()
        expect(page.locator(content)).to_be_visible()
        found += page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS)
        page.keyboard.press("Escape")
    search(page, "Wookiee")
    found += page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS)
    assert not found, "\n".join(found)


def test_a_keyboard_reaches_everything_with_the_answer_in_view(page, host):
    page.set_viewport_size({"width": 360, "height": 480})
    page.goto(f"{host.url}move/")
    move = Calculator(page, "d6.move").wait()
    menu, drawer = page.get_by_role("button", name="Menu"), page.locator(".md-sidebar--primary")
    expect(drawer).to_be_hidden()
    menu.press("Enter")
    expect(drawer).to_be_visible()
    expect(menu).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Escape")
    expect(drawer).to_be_hidden()

    summary = move.element.locator(".fw-summary[role=status]")
    before = summary.inner_text()
    move.field("move").press("ArrowUp")
    expect(summary).not_to_have_text(before)
    move.element.locator("summary", has_text="More options").press("Enter")
    move.button("Share").focus()
    uncovered = """() => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      return !document.elementFromPoint(x + width / 2, y + height / 2).closest(".fw-head, header");
    }"""
    reached = []
    while "move" not in reached:
        page.keyboard.press("Shift+Tab")
        reached.append(page.evaluate("document.activeElement.name"))
        assert len(reached) < 100 and page.evaluate(uncovered), reached
        expect(summary).to_be_in_viewport(ratio=1)
    assert {"terrain", "skill", "modifier"} <= set(reached)
