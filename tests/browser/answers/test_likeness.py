"""A page as the reader left it, before any of its fetched scripts have run."""

from playwright.sync_api import expect

from tests.browser.support.player import Calculator
from tests.browser.support.server import altered, missing
from tests.browser.support.stored import SCREEN_FILE, Stored

SCRIPTS = "/assets/footwork/footwork."


def without_scripts(server):
    server.faults[SCRIPTS] = lambda asked: asked.path.endswith(".js") and missing(asked)


def distance(page):
    return page.locator('rules-calculator:visible [data-output="distance_m"]').first


def play(page, server):
    page.goto(f"{server.url}d6/")
    move = Calculator(page, "d6.move")
    move.field("move").fill("37")
    move.field("speed").select_option("cruising")
    move.element.get_by_role("switch").tap()
    expect(page.locator('[id="d6.action"]')).to_contain_text("Cruising is free")
    move.wait()
    expect(page.locator("[data-stale]")).to_have_count(0)
    return move


def test_inputs_text_and_the_screen_stand_in_and_then_give_way(page, server):
    move = play(page, server)
    Stored(page, server, "screen").write(SCREEN_FILE.read_text("utf-8"))
    page.goto(f"{server.url}screen/")
    Calculator(page, "swade.roll").wait_for_python()
    expect(page.locator("[data-stale]")).to_have_count(0)

    without_scripts(server)
    page.reload()
    expect(distance(page)).to_have_attribute("data-value", "37.0")
    page.goto(f"{server.url}d6/")
    expect(distance(page)).to_have_attribute("data-value", "37.0")
    shown = page.locator("rules-calculator:visible")
    expect(shown.locator("input").first).to_have_value("37")
    expect(shown.locator("select").first).to_have_value("cruising")
    expect(shown.locator("[data-house-rule]")).to_be_checked()
    expect(page.locator('[id="d6.action"]:visible')).to_contain_text("Cruising is free")

    server.faults.clear()
    page.reload()
    move.button("Raise Move").tap()
    assert move.output("distance_m") == "38.0"
    expect(page.locator("[data-stand-in]")).to_have_count(0)
    expect(page.locator('[id="d6.action"]')).to_be_visible()


def test_nothing_stands_in_for_a_link_another_build_or_other_rules(page, server):
    play(page, server)
    without_scripts(server)
    page.reload()
    expect(distance(page)).to_have_attribute("data-value", "37.0")

    page.goto(f"{server.url}d6/?calc=d6.move&move=5")
    expect(distance(page)).to_have_attribute("data-value", "20.0")

    build = b'name="footwork-build" content="'
    server.faults["/d6/"] = altered(lambda html: html.replace(build, build + b"newer"))
    page.goto(f"{server.url}d6/")
    expect(distance(page)).to_have_attribute("data-value", "20.0")

    del server.faults["/d6/"]
    page.reload()
    expect(distance(page)).to_have_attribute("data-value", "37.0")
    Stored(page, server, "house").write('{"shards": false}')
    page.reload()
    expect(distance(page)).to_have_attribute("data-value", "20.0")
