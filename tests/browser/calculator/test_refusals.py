from playwright.sync_api import expect

from tests.browser.support.player import Calculator, tap_again


def test_a_tap_mends_the_field_that_it_makes_illegal_and_typing_is_given_the_reason(page, server):
    page.goto(f"{server.url}swade/?calc=swade.run&runs=2")
    run = Calculator(page, "swade.run").wait()
    said, switch = run.element.locator(".fw-said"), run.element.get_by_role("switch").first
    switch.tap()
    expect(said).to_contain_text("“Runs” is now 1")
    expect(said).to_be_in_viewport(ratio=0.99)
    expect(run.wait().field("runs")).to_have_value("1")
    assert abs(said.bounding_box()["y"] - switch.bounding_box()["y"]) < 100

    tap_again(said.get_by_role("button", name="Undo"))
    expect(switch).to_be_checked()
    expect(run.wait().field("runs")).to_have_value("2")
    expect(said).to_have_count(0)

    run.field("other_actions").fill("2")
    run.wait("error")
    assert (run.field("runs").input_value(), run.field("other_actions").input_value()) == ("2", "2")
    expect(said).to_be_in_viewport()
    run.button("Set Runs to 1").tap()
    expect(run.wait().field("runs")).to_have_value("1")
    run.button("Undo").tap()
    expect(run.field("runs")).to_have_value("2")
