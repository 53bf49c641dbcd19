from playwright.sync_api import expect

from tests.browser.support.player import Calculator


def test_a_charge_by_touch_and_then_as_printed(page, server):
    page.goto(f"{server.url}swade/?calc=swade.run&house=running-action")
    run = Calculator(page, "swade.run").wait()
    rows = run.element.locator(".fw-answer tbody tr")
    expect(rows).to_contain_text(["6″", "12″", "18″", "24″"])

    run.button("Add an attack").tap()
    run.field("attack").select_option("d4")
    run.field("charge").tap()
    assert (run.output("attack_chance"), run.output("charge_bonus")) == ("31/96", "2")
    run.button("2 Runs").tap()
    assert (run.output("max_in"), run.output("action_penalty")) == ("18.0", "-4")

    run.element.get_by_role("switch").tap()
    expect(run.element.locator(".fw-said")).to_contain_text("only once a turn")
    expect(run.field("runs")).to_have_value("1")
    expect(page.locator('[id="swade.charging-in"]')).to_contain_text("Not in play")
    expect(rows).to_contain_text(["6″", "7–12″"])
    assert (run.output("attack_chance"), run.output("charge_bonus")) == ("31/96", "0")
