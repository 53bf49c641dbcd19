from playwright.sync_api import expect

from tests.browser.support.player import Calculator, double_tap, tap_again
from tests.support.cases import outputs


def test_planning_on_after_a_stumble(page, server):
    page.goto(f"{server.url}d6/crossing/?calc=d6.crossing&route=60+moderate&rounds=4&skill=3D")
    crossing = Calculator(page, "d6.crossing")
    expected = outputs("d6.crossing", route="60 moderate", rounds=4, skill="3D")
    assert float(crossing.output("chance")) == expected["chance"]
    crossing.unfold("If you stumble")
    crossing.button("Slip").first.tap()
    crossing.wait()
    assert crossing.field("start_dice").input_value() == "1"
    assert int(crossing.field("rounds").input_value()) < 4


def test_running_a_chase_with_real_dice_and_ours(page, server):
    page.goto(f"{server.url}d6/chase/")
    chase = Calculator(page, "d6.chase").wait()
    chase.field("pursuer_rolled").fill("13")
    chase.field("quarry_rolled").fill("13")
    chase.button("End the round: gap 13 m").tap()
    assert (chase.output("gap_m"), chase.field("pursuer_rolled").input_value()) == ("13.0", "")
    chase.button("Roll it").tap()
    double_tap(chase.button("End the round"))
    assert chase.output("rounds_played") == "2"
    tap_again(chase.button("New chase"))
    assert chase.output("rounds_played") == "0"
    chase.element.locator(".fw-undo").tap()
    assert chase.output("rounds_played") == "2"
    chase.button("Undo").tap()
    assert chase.output("gap_m") == "13.0"
    expect(chase.element).to_contain_text("Play round 2")
