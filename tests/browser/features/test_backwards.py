from playwright.sync_api import expect

from tests.browser.support.player import Calculator


def test_asking_backwards_follows_the_form_and_can_fill_it(page, server):
    page.goto(f"{server.url}d6/dice/")
    roll = Calculator(page, "d6.roll").wait()
    roll.unfold("Ask it backwards")
    chart = roll.element.locator(".fw-backwards-chart")
    expect(chart.locator("svg")).to_be_visible()
    roll.field("difficulty").fill("20")
    roll.button("Use 6D+1").tap()
    assert roll.output("thrown") == "6D+1"
    roll.element.get_by_label("This chance (%)").fill("101")
    expect(chart).to_contain_text("a number from 0 to 100")
