"""What needs a site of its own, or a stored one."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.features.test_pwa import IPHONE
from tests.browser.support.player import (
    Calculator,
    open_for_instant_navigation,
    tap_again,
    wait_until_stored,
)
from tests.browser.support.server import Server, altered, missing
from tests.browser.support.stored import PARTY_FILE, Stored
from tests.support.sites import footwork, write_site

PAGES = {
    "index.md": "# Move\n\n{{ calculator('d6.move') }}\n\n[Onward](rule.md)",
    "rule.md": "# Rule\n\n{{ rule('d6.distance') }}",
    "fight.md": "# Fight\n\n{{ calculator('soltherra.round', fighters=[{'name': 'Ansa'}]) }}",
    "party.md": "# Party\n\n{{ party() }}\n\n{{ table('d6.roll-lookup') }}",
    "own.md": "# Own\n\n{{ calculator('d6.move', all_out='flat') }}",
}
CLASHING = "\n---\n".join(
    f"title: {title}\nreason: We like it.\nchanges:\n  d6.speeds.all-out.multiplier: {times}"
    for title, times in (("Slow sprint", 3), ("Fast sprint", 5))
)
OPTIONS = "{games: [d6, soltherra], house_rule_files: [sprints.yml], house_rules: [slow-sprint]}"
COVERED = """() => {
  const { top, bottom } = document.querySelector("rules-calculator").getBoundingClientRect();
  const boxes = [...document.querySelectorAll(".fw-banner")].map((b) => b.getBoundingClientRect());
  return boxes.some((box) => box.top < bottom && box.bottom > top);
}"""
LINES = """(sign) => {
  sign.style.height = "auto";
  return Math.round(sign.offsetHeight / parseFloat(getComputedStyle(sign).lineHeight));
}"""


@pytest.fixture(scope="module")
def _hosted(tmp_path_factory):
    folder = write_site(tmp_path_factory.mktemp("table"), PAGES, OPTIONS)
    (folder / "sprints.yml").write_text(CLASHING, encoding="utf-8")
    with Server(folder / "site") as server:
        config = (folder / "mkdocs.yml").read_text("utf-8")
        config = config.replace("font: false", "font: false, features: [navigation.instant]")
        (folder / "mkdocs.yml").write_text(f"site_url: {server.url}\n{config}", encoding="utf-8")
        done = footwork("build", cwd=folder)
        assert done.returncode == 0, done.stderr
        yield server


@pytest.fixture
def table(_hosted):
    _hosted.faults = {".wasm": missing}
    return _hosted


def test_clashing_house_rules_switch_each_other_off_and_say_so(page, table):
    page.goto(table.url)
    slow, fast = (page.get_by_role("switch", name=name) for name in ("Slow sprint", "Fast sprint"))
    fast.tap()
    expect(slow).not_to_be_checked()
    expect(page.locator(".fw-said")).to_contain_text("“Slow sprint” is now off")
    expect(page.locator(".fw-said")).to_be_in_viewport()

    # As an earlier Footwork left it: both on, one of them by the site's default.
    Stored(page, table, "house").write('{"fast-sprint": true}')
    page.reload()
    assert (slow.is_checked(), fast.is_checked()) == (False, True)

    page.goto(f"{table.url}?calc=d6.move&house=fast-sprint,slow-sprint")
    assert (slow.is_checked(), fast.is_checked()) == (True, False)
    expect(page.locator(".fw-borrowed")).to_contain_text("“Fast sprint” is off")
    page.goto(f"{table.url}rule/?house=none")
    expect(page.get_by_text("On this page only: “Fast sprint” is off.")).to_be_visible()


def test_a_ruling_that_a_page_gives_one_calculator_stays_its_own(page, table):
    page.goto(f"{table.url}own/")
    move = Calculator(page, "d6.move")
    move.unfold("More options")
    expect(move.field("all_out")).to_have_value("flat")
    move.field("all_out").select_option("book")
    assert Stored(page, table, "rulings").text is None


def test_back_under_instant_navigation_closes_a_pop_up_and_keeps_the_working(page, table):
    open_for_instant_navigation(page, table.url)
    move = Calculator(page, "d6.move")
    move.unfold("Show the working")
    element, step = move.element.element_handle(), move.element.locator(".fw-steps a").first
    for close in (page.go_back, page.locator("dialog .fw-close").tap):
        tap_again(step)
        expect(page.locator("dialog")).to_be_visible()
        close()
        expect(page.locator("dialog")).to_have_count(0)
    tap_again(step)
    assert element.evaluate("each => each.isConnected")
    page.get_by_role("link", name="Read it on its page").tap()
    expect(page.locator("h1")).to_have_text("Rule")
    page.wait_for_timeout(500)  # until the theme has noted this page's place in the history
    page.go_back()
    expect(step).to_be_in_viewport()


def test_no_banner_covers_an_answer_or_a_button(new_phone, table):
    table.faults = {}
    page = new_phone(service_workers="allow", user_agent=IPHONE)
    page.goto(table.url)
    wait_until_stored(page)
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.locator(".fw-answer tbody tr").last).to_be_in_viewport(ratio=0.99)
    assert not page.evaluate(COVERED)
    sign = page.locator(".fw-offline")
    assert sign.evaluate(LINES) == 2

    table.faults["service-worker.js"] = altered(lambda script: script + b"\n// another deployment")
    page.goto(f"{table.url}fight/")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    assert not page.evaluate(COVERED)
    expect(sign).to_have_text("New version")
    sign.tap()
    expect(page.locator("dialog").get_by_role("button", name="Update")).to_be_visible()


def test_the_party_page_keeps_names_whole_and_another_tabs_edits(page, table):
    table.faults = {}
    page.goto(f"{table.url}party/?game=d6")
    stored, party = Stored(page, table, "party"), PARTY_FILE.read_text("utf-8")
    party = party.replace("Zoë", "Mitthrawnuruodo")
    stored.write(party)
    name = page.locator("rules-party tbody th .fw-value", has_text="Mitth").first
    assert name.evaluate("name => name.getClientRects().length") == 1

    page.get_by_role("button", name="Edit Grraal").tap()
    page.locator('dialog [name="move"]').fill("12")
    stored.write(party.replace('"4D+2"', '"9D"'))
    page.get_by_role("button", name="Save", exact=True).tap()
    expect(page.locator("dialog")).to_have_count(0)
    values = json.loads(stored.text)["members"][0]["values"]
    assert (values["move"], values["running"]) == ("12", "9D")


def test_a_table_that_is_cut_off_shows_it_at_that_edge_only(page, table):
    page.goto(f"{table.url}party/")
    frame = page.locator('[id="d6.roll-lookup"] .fw-scroll')
    frame.scroll_into_view_if_needed()

    def right_edge_is_shaded():
        box = frame.bounding_box()
        spot = {"x": box["x"] + box["width"] - 2, "y": box["y"], "width": 1, "height": 3}
        return page.screenshot(clip=spot) != page.screenshot(clip=spot | {"x": box["x"] - 5})

    assert right_edge_is_shaded()
    frame.evaluate("frame => frame.scrollLeft = frame.scrollWidth")
    assert not right_edge_is_shaded()
