"""What a player meets in the games' own calculators. One phone serves them all, as at a table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import PATIENCE_MS, PHONE, Calculator
from tests.browser.support.server import Server
from tests.rules_core.asking.test_any_dice import STEPS
from tests.support.cases import outputs

SWAP = """(html) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  document.querySelector("rules-calculator").replaceWith(page.querySelector("rules-calculator"));
}"""


@pytest.fixture(scope="module")
def site(built_site):
    with Server(built_site) as running:
        yield running.url


@pytest.fixture(scope="module")
def phone(browser):
    context, errors = browser.new_context(**PHONE, service_workers="block"), []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert errors == []


@pytest.fixture
def visit(phone, site):
    def go(path, id):
        phone.goto(site + path)
        return Calculator(phone, id).wait()

    return go


@pytest.fixture
def bring(phone, site, visit):
    """Put a page's calculator on the page that is open, which saves starting Python again."""

    def put(path, id, **values):
        if not phone.url.endswith("swade/dice/"):
            visit("swade/dice/", "swade.roll")
        phone.evaluate(SWAP, phone.request.get(site + path).text())
        calculator = Calculator(phone, id).wait()
        calculator.element.evaluate(
            "(e, values) => e.fill({ ...e.form.starts, ...values })", values
        )
        return calculator.wait()

    return put


def test_move_hands_its_runner_to_mishaps(phone, visit):
    move = visit("d6/?calc=d6.move&move=11&skill=4D%2B1&terrain=difficult", "d6.move")
    move.button("Raise Skill").tap()
    phone.locator("p", has_text="If you miss").get_by_role("link", name="Mishaps").tap()
    mishap = Calculator(phone, "d6.mishap").wait()
    mishap.field("rolled").fill("17")
    expected = outputs("d6.move", move=11, skill="4D+2", terrain="difficult", rolled=17)
    assert (mishap.output("outcome"), expected["outcome"]) == ("fall", "fall")
    assert (mishap.output("covered_m"), mishap.output("chance")) == ("11.0", expected["chance"])


def test_a_vehicle_and_a_total_do_not_outlast_their_mover(bring):
    move = bring("d6/", "d6.move", move="350", vehicle="true", rolled="4")
    expect(move.button("In a vehicle")).to_be_visible()
    move.field("move").fill("10")
    expect(move.field("rolled")).to_have_value("")
    move.field("mode").select_option("swim")
    assert move.output("distance_m") == "6.0"


def test_a_chase_keeps_each_roll_until_its_round_ends(bring):
    chase = bring("d6/chase/", "d6.chase")
    throws = chase.element.locator(".fw-throws > div")
    chase.field("pursuer_rolled").fill("13")
    chase.wait().button("Roll it").tap()
    expect(throws).to_have_count(1)
    quarry = throws.inner_text()
    expect(chase.field("pursuer_rolled")).to_have_value("13")
    for name, text in (("pursuer_rolled", "14"), ("rounds", "5")):
        chase.field(name).fill(text)
        chase.wait()
        assert throws.all_inner_texts() == [quarry]
    chase.button("End the round").tap()
    assert chase.output("rounds_played") == "1"
    expect(chase.field("gap")).to_be_hidden()


def test_asking_backwards_turns_to_the_attack_once_there_is_one(bring):
    run = bring("swade/", "swade.run")
    run.unfold("Ask it backwards")
    chart = run.element.locator(".fw-backwards-chart")
    expect(chart).to_contain_text("Staying up")
    run.button("Add an attack").tap()
    expect(chart).to_contain_text("To hit")


def test_the_buttons_step_as_each_field_says(bring):
    roll = bring("d6/dice/", "d6.roll")
    box = roll.field("dice")
    for field, text, down, up in STEPS:
        stepper = json.dumps(field.stepper.to_data())
        box.evaluate("(input, stepper) => { input.dataset.stepper = stepper }", stepper)
        for key, expected in (("ArrowDown", down), ("ArrowUp", up)):
            box.fill(text)
            box.press(key)
            assert box.input_value() == expected


def test_the_charge_box_and_all_out_mend_what_stands_in_their_way(bring):
    run = bring("swade/", "swade.run")
    run.field("charge").tap()
    expect(run.element.locator(".fw-said")).to_contain_text("“Other actions” is now 1")
    assert run.output("charge_bonus") == "2"
    run.button("Lower Other actions").tap()
    expect(run.field("charge")).not_to_be_checked()

    move = bring("d6/", "d6.move", speed="all-out")
    move.button("Raise Other actions").tap()
    expect(move.element.locator(".fw-said")).to_contain_text("“Speed” is now High speed")
    move.wait().field("speed").select_option("all-out")
    expect(move.element.locator(".fw-said")).to_contain_text("“Other actions” is now 0")
    assert move.output("distance_m") == "40.0"
