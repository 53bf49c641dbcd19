import pytest
from playwright.sync_api import expect

from tests.browser.support.server import Server
from tests.support.sites import footwork, write_site

PAGES = {
    "index.md": "# Home\n[[Mara]] keeps [[Mara#The ship|her ship]].",
    "people/Mara.md": "A captain. %%hush%%\n\n![[face.svg]]\n\n## The ship\nA sloop.\n\n## End",
    "face.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = write_site(tmp_path_factory.mktemp("wiki"), PAGES, "{games: [d6], obsidian: true}")
    assert footwork("build", cwd=folder).returncode == 0
    with Server(folder / "site") as server:
        yield server


def test_a_tap_shows_the_note_and_a_second_opens_it(page, wiki):
    page.goto(wiki.url)
    page.get_by_role("link", name="her ship").tap()
    sheet = page.get_by_role("dialog")
    expect(sheet.locator(".fw-excerpt")).to_have_text("The shipA sloop.")
    sheet.get_by_role("link", name="Open the page").tap()
    expect(page).to_have_url(f"{wiki.url}people/Mara/#the-ship")
    page.locator(".fw-backlinks").get_by_role("link", name="Home").tap()
    expect(page).to_have_url(wiki.url)


def test_a_mouse_hovers_for_a_card_and_clicks_to_go(new_phone, wiki):
    page = new_phone(has_touch=False, is_mobile=False)
    page.goto(wiki.url)
    link, card = (
        page.locator("article").get_by_role("link", name="Mara"),
        page.locator(".fw-preview"),
    )
    link.hover()
    expect(card).to_contain_text("A captain.")
    expect(card.locator("img")).to_have_js_property("naturalWidth", 9)
    assert "hush" not in card.inner_html()
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)
    link.click()
    expect(page).to_have_url(f"{wiki.url}people/Mara/")


def test_the_single_file_previews_its_own_notes(page, wiki):
    page.goto((wiki.folder / "downloads/rules.html").as_uri())
    page.locator("article p").get_by_role("link", name="Mara").tap()
    expect(page.get_by_role("dialog")).to_contain_text("A captain.")
