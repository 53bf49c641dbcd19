"""From `footwork new --system none` and the manual's block to a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import Calculator, wait_until_stored
from tests.browser.support.server import Server
from tests.support.declared import MANUALS_FILES
from tests.support.manual import write_files
from tests.support.sites import footwork

ROAD = {
    "docs/road.md": """\
```calculator
title: Walk
ask: {feet: {start: 30, step: 5, character: no}}
show: feet
```

| d4 | Who |
|---|---|
| 1-4 | Nobody |

^road
""",
    "house-rules/wild.yml": "reason: Too quiet.\nchanges:\n  our.road.1-4.who: 3d1 goblins\n",
}


@pytest.fixture(scope="module")
def camp(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www") / "camp"
    assert footwork("new", folder, "--system", "none").returncode == 0
    write_files(folder, {n: MANUALS_FILES[n] for n in ("docs/combat.md", "house-rules/keen.yml")})
    write_files(folder, ROAD)
    (folder / "house-rules/_sample.yml").rename(folder / "house-rules/sample.yml")
    done = footwork("build", cwd=folder)
    assert (done.returncode, done.stderr) == (0, "")
    return folder / "site"


def test_the_page_holds_its_first_answer_and_tables_for_paper(camp):
    page, changes = (
        (camp / n / "index.html").read_text("utf-8") for n in ("combat", "house-rules")
    )
    assert "55% to hit, for 1.5 on average" in page
    assert "Hit, by bonus and armour class" in page.partition("<rules-lookups")[2]
    assert "+5 points" in changes.partition("How the odds move")[2]
    assert "Scale a wall" in (camp / "sample/index.html").read_text("utf-8")


@pytest.mark.everyday
def test_a_block_is_a_whole_calculator_on_a_phone(new_phone, camp):
    page = new_phone(service_workers="allow")
    attack = Calculator(page, "our.attack")
    with Server(camp) as server:
        page.goto(f"{server.url}party/")
        page.get_by_role("button", name="Add character").tap()
        page.locator('dialog [name="name"]').fill("Ash")
        page.locator('dialog [name="bonus"]').fill("9")
        page.get_by_role("button", name="Save", exact=True).tap()
        expect(page.locator("rules-party tbody tr")).to_contain_text("75%")

        page.goto(f"{server.url}combat/")
        page.get_by_role("button", name="Ash", exact=True).tap()
        expect(attack.field("bonus")).to_have_value("9")
        page.get_by_role("button", name="Great axe").tap()
        attack.element.get_by_role("switch").tap()
        expect(attack.element.locator(".fw-summary")).to_have_text(
            "75% to hit, for 5.53 on average"
        )
        attack.button("Share").tap()
        link = page.get_by_role("textbox", name="Link").input_value()
        page.keyboard.press("Escape")
        attack.button(re.compile("^Pin")).tap()
        wait_until_stored(page)

    page.goto(link)  # with the server gone
    assert (attack.output("hit"), attack.output("critical")) == ("3/4", "1/10")
    attack.unfold("Show the working")
    expect(attack.element.locator(".fw-steps li").nth(1)).to_contain_text("House rule Roll is at")
    attack.unfold("Ask it backwards")
    attack.button("Use 8").tap()
    attack.button("Roll it").tap()
    expect(attack.element.locator(".fw-throws")).to_contain_text("d20")
    page.goto(f"{server.url}screen/")
    assert attack.output("critical") == "1/10"


def test_a_number_steps_as_told_and_a_house_rule_leaves_a_table_rolling(new_phone, camp):
    page = new_phone()
    with Server(camp) as server:
        page.goto(f"{server.url}house-rules/")
        page.locator('[data-house-rule="wild"]').first.tap()
        page.goto(f"{server.url}road/")
        walk = Calculator(page, "our.walk")
        walk.button("Raise Feet").tap()
        expect(walk.field("feet")).to_have_value("35")
        expect(page.locator("rules-random")).to_contain_text("goblins")
        page.get_by_role("button", name="Roll d4").tap()
        expect(page.get_by_role("dialog")).to_contain_text("3 (3d1) goblins")
