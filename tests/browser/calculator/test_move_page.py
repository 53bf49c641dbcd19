import pytest
from playwright.sync_api import expect

from tests.browser.support.player import Calculator
from tests.support.cases import outputs


@pytest.mark.everyday
def test_a_wookiee_crosses_difficult_terrain(page, server):
    page.goto(server.url)
    page.locator(".fw-games a", has_text="Star Wars D6").first.tap()
    move = Calculator(page, "d6.move")
    page.get_by_role("button", name="Wookiee").tap()
    move.element.get_by_role("radio", name="Difficult", exact=True).tap()
    move.field("skill").fill("4D+2")
    expected = outputs("d6.move", move=11, terrain="difficult", skill="4D+2")
    assert (move.output("distance_m"), move.output("chance")) == ("22.0", expected["chance"])
    rows = move.element.locator(".fw-answer tbody tr")
    expect(rows).to_contain_text(["5.5 m", "11 m", "22 m", "44 m"])
    expect(rows.last).to_be_in_viewport()

    move.unfold("Show the working")
    steps = move.element.locator(".fw-steps li")
    assert steps.count() == steps.locator("a[href]").count() > 3
    expect(steps.locator("a").first).to_have_attribute("href", "#d6.distance")
    expect(steps.locator("a").last).to_have_attribute("href", f"{server.url}d6/dice/#d6.success")

    move.element.get_by_role("radio", name="Easy", exact=True).tap()
    move.button("Cruising").tap()
    assert move.output("is_action") == "true"
    move.element.get_by_role("switch").tap()
    assert move.output("is_action") == "false"
    expect(page.locator('[id="d6.action"]')).to_contain_text("Cruising is free")
    expect(page.locator('[id="d6.speed-table"] tbody tr').nth(1)).to_contain_text("Free")
    expect(page.locator("[data-stale]")).to_have_count(0)
    expect(steps.first).to_be_visible()


def test_fields_by_touch_and_bad_input(page, server):
    page.goto(f"{server.url}d6/")
    move = Calculator(page, "d6.move").wait()
    move.unfold("More options")
    move.button("Lower Difficulty modifier").tap()
    move.button("Raise Skill").tap()
    assert (move.field("skill").input_value(), move.output("difficulty")) == ("3D+1", "12")

    move.field("skill").fill("<b>lots</b>")
    expect(move.problem("skill")).to_contain_text("“<b>lots</b>” will not do. Enter a die code")
    expect(move.element.locator("[data-output]")).to_have_count(0)
    move.field("skill").fill("4d")
    move.field("difficulty").fill("15")
    move.field("rolled").fill("9")
    assert (move.output("difficulty"), move.output("outcome")) == ("14", "slip")
    move.element.get_by_role("radio", name="Heroic").tap()
    assert (move.output("difficulty"), move.output("outcome")) == ("44", "null")


def test_the_catalog_filters_sorts_and_fills_the_way_of_moving(page, server):
    page.goto(f"{server.url}d6/")
    catalog, move = page.locator("rules-catalog"), Calculator(page, "d6.move")
    rows = catalog.locator("tbody tr:visible")
    catalog.get_by_role("button", name="Move", exact=True).tap()
    expect(rows.first).to_contain_text("Hutt")
    catalog.get_by_role("searchbox").fill("toyd fly")
    rows.locator("td").last.tap()
    assert [move.field(name).input_value() for name in ("move", "mode")] == ["18", "native"]
    catalog.get_by_role("searchbox").fill("xwing")
    rows.get_by_role("button").tap()
    assert (move.field("move").input_value(), move.field("vehicle").is_checked()) == ("365", True)


def test_a_link_restores_inputs_and_house_rules(page, server):
    page.goto(f"{server.url}d6/?calc=d6.move&move=11&speed=All+Out&house=shards&utm=x")
    move = Calculator(page, "d6.move")
    assert (move.output("distance_m"), move.field("speed").input_value()) == ("44.0", "all-out")
    expect(move.element.get_by_role("switch")).to_be_checked()
    page.goto(f"{server.url}d6/?calc=d6.move&terrain=<img src=x>&house=<i>")
    expect(move.problem("terrain")).to_contain_text("<img src=x>")
    expect(move.element).to_contain_text("no house rule “<i>”")
