from playwright.sync_api import expect

from tests.browser.support.player import Calculator


def test_a_rule_opens_over_the_calculator_under_the_active_house_rules(page, server):
    page.goto(f"{server.url}d6/?calc=d6.move&house=shards")
    move, popup = Calculator(page, "d6.move").wait(), page.locator("dialog")
    expect(page.locator("[data-stale]")).to_have_count(0)
    address = page.url
    move.unfold("Show the working")
    action = move.element.locator('a[data-rule="d6.action"]').first
    action.tap()
    expect(popup).to_contain_text("Cruising is free")
    page.get_by_role("button", name="Close").tap()
    expect(popup).to_have_count(0)
    assert page.url == address

    elsewhere = move.element.locator('a[data-rule="d6.success"]').first
    elsewhere.press("Enter")
    expect(page.get_by_role("dialog", name=elsewhere.inner_text())).to_be_visible()
    text = popup.locator(".fw-rule > p").nth(1).inner_text()
    popup.get_by_role("link", name="Read it on its page").tap()
    expect(page).to_have_url(f"{server.url}d6/dice/?house=shards#d6.success")
    expect(page.locator('[id="d6.success"]')).to_contain_text(text)
