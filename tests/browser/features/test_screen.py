import json

from playwright.sync_api import expect

from tests.browser.support.audits import SMALL_TARGETS, VIOLATIONS, with_axe
from tests.browser.support.player import Calculator
from tests.browser.support.server import Server
from tests.browser.support.stored import PARTY_FILE, SCREEN_FILE, Stored
from tests.support.sites import footwork, write_site

VERSION_1 = SCREEN_FILE.read_text("utf-8")


def pinned(page):
    return page.locator(".fw-card").evaluate_all("cards => cards.map((card) => card.dataset.pin)")


def test_pins_from_any_game_are_remembered_reordered_and_unpinned(page, server):
    page.goto(f"{server.url}d6/")
    page.get_by_role("button", name="Pin Move to").tap()
    page.locator('[id="d6.speed-table"] + rules-pin button').tap()
    page.get_by_role("link", name="Open the table screen").tap()
    page.get_by_label("Pin a calculator or table").select_option("swade.roll")
    page.get_by_role("button", name="Pin", exact=True).tap()
    stored = Stored(page, server, "screen")
    assert json.loads(stored.text) == json.loads(VERSION_1)

    move, trait = Calculator(page, "d6.move"), Calculator(page, "swade.roll").wait()
    move.button("Raise Move").tap()
    move.element.get_by_role("switch").tap()
    table = page.locator('.fw-card[data-pin="d6.speed-table"]')
    expect(table.locator("tbody tr").nth(1)).to_contain_text("Free")
    tools = trait.element.locator(".fw-tools > *").count()
    page.get_by_role("button", name="Move Trait roll up").tap()
    page.keyboard.press("Enter")
    assert pinned(page) == ["swade.roll", "d6.move", "d6.speed-table"]
    assert trait.element.locator(".fw-tools > *").count() == tools
    assert move.output("distance_m") == "22.0"
    page.get_by_role("button", name="Unpin Move").tap()
    assert pinned(page) == ["swade.roll", "d6.speed-table"]
    page.get_by_role("button", name="Undo").tap()
    assert pinned(page) == ["swade.roll", "d6.move", "d6.speed-table"]

    Stored(page, server, "party").write(PARTY_FILE.read_text("utf-8"))
    stored.write(
        VERSION_1.replace("d6.speed-table", "d6.party").replace("swade.roll", "gone.for-good")
    )
    expect(page.locator(".fw-card").last).to_contain_text("This site no longer has it.")
    move.element.get_by_role("radio", name="Heroic").tap()
    expect(page.locator("rules-party").get_by_role("radio", name="Heroic")).to_be_checked()
    expect(page.locator("rules-party tbody tr")).to_have_count(7)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    later = VERSION_1.replace('"version": 1', '"version": 2')
    stored.write(later)
    page.get_by_label("Pin a calculator or table").select_option("d6.roll")
    page.get_by_role("button", name="Pin", exact=True).tap()
    expect(page.locator("rules-screen")).to_contain_text("comes from a later Footwork")
    assert (pinned(page), stored.text) == (["d6.roll"], later)


def test_axe_finds_nothing_in_a_screen_that_is_in_use(page, server):
    with_axe(page).goto(f"{server.url}screen/")
    Stored(page, server, "party").write(PARTY_FILE.read_text("utf-8"))
    Stored(page, server, "screen").write(VERSION_1.replace("swade.roll", "d6.party"))
    move = Calculator(page, "d6.move")
    move.button("Grraal").tap()
    expect(move.field("move")).to_have_value("11")
    move.wait().button("Roll it").tap()
    expect(move.element.locator(".fw-die").first).to_be_visible()
    expect(page.locator("rules-party")).to_have_attribute("data-state", "ready")
    found = page.evaluate(SMALL_TARGETS)
    for scheme in ("default", "slate"):
        page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
        found += page.evaluate(VIOLATIONS)
    page.get_by_role("button", name="Edit Zoë").press("Enter")
    found += page.evaluate(VIOLATIONS)
    found += [each for each in page.evaluate(SMALL_TARGETS) if "<label" not in each]  # captions
    page.get_by_role("button", name="Save").press("Enter")
    expect(page.get_by_role("button", name="Edit Zoë")).to_be_focused()
    assert found == []


def test_the_screen_works_in_airplane_mode(new_phone, built_site):
    page = new_phone(service_workers="allow")
    with Server(built_site) as server:
        page.goto(server.url)
        Stored(page, server, "screen").write(VERSION_1)
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.context.set_offline(True)
    page.goto(f"{server.url}screen/")
    move = Calculator(page, "d6.move")
    move.button("Raise Move").tap()
    assert move.output("distance_m") == "22.0"
    expect(page.locator('.fw-card[data-pin="d6.speed-table"]')).to_contain_text("All-out")


def test_a_site_without_the_pages_offers_neither_party_nor_pins(page, tmp_path):
    write_site(tmp_path, {"index.md": '{{ calculator("d6.move") }}\n\n{{ table("d6.impacts") }}'})
    assert footwork("build", cwd=tmp_path).returncode == 0
    with Server(tmp_path / "site") as server:
        page.goto(server.url)
        Stored(page, server, "party").write(PARTY_FILE.read_text("utf-8"))
        expect(Calculator(page, "d6.move").field("move")).to_be_enabled()
        expect(page.locator("rules-picker, rules-pin, a.fw-button")).to_have_count(0)
