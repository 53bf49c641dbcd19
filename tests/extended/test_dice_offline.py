import pytest
from playwright.sync_api import expect

from tests.browser.support.dice import dice_site, tap
from tests.browser.support.player import Calculator, wait_until_stored


@pytest.fixture(scope="module")
def built_site(tmp_path_factory):
    return dice_site(tmp_path_factory.mktemp("dice"))


def test_rolling_from_a_page_with_no_connection(new_phone, server):
    page = new_phone(service_workers="allow")
    page.goto(server.url)
    wait_until_stored(page)
    page.context.set_offline(True)
    sheet = page.get_by_role("dialog")
    tap(page, "Roll d4")
    expect(sheet).to_contain_text("3 (3d1) goblins")
    expect(page.locator("tr[aria-current]")).to_contain_text("100%")
    tap(page, "Close", "some")
    expect(sheet.locator(".fw-total")).to_have_text("5")
    expect(sheet.locator(".fw-die")).to_have_count(2)
    tap(sheet, "Odds")
    sheet.get_by_role("link", name="Open on the Dice page").tap()
    dice = Calculator(page, "footwork.dice")
    expect(dice.field("names")).to_have_value("n: 3")
    assert dice.output("mean") == "5"
