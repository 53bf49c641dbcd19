"""Paper and copies under rules that are not the site's."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.paper import printed, sheets_of, watch_printing
from tests.browser.support.server import missing


@pytest.fixture
def page(page):
    watch_printing(page)
    return page


def test_a_quick_reference_is_not_printed_until_it_has_the_readers_rules(server, page):
    server.faults["pyodide.asm.wasm"] = missing
    page.goto(f"{server.url}quick-reference/d6.html?house=shards")
    page.get_by_role("button", name="Print").click()
    refusal = page.locator(".fw-banner", has_text="Nothing was printed")
    expect(refusal).to_be_visible()
    assert page.evaluate("window.printed") is None

    # The browser's own menu does not wait.
    page.emulate_media(media="print")
    expect(page.get_by_text("Made with no house rules.")).to_be_hidden()
    note = "view => getComputedStyle(view, '::before').content"
    assert "Left out" in page.locator("main > rules-view").evaluate(note)
    page.emulate_media(media="null")

    server.faults.clear()
    refusal.get_by_role("button", name="Retry").click()
    assert re.search("Made with the house rule “Shards.*Cruising is free", printed(page), re.DOTALL)
    assert sheets_of(page) == {"A4": 1, "Letter": 1}


@pytest.mark.everyday
def test_a_page_is_printed_and_copied_under_the_readers_rules(server, page):
    page.goto(f"{server.url}swade/?house=none")
    lookups = page.locator("rules-lookups").first
    expect(lookups).to_contain_text("Made with the house rule")  # until they are wanted
    page.keyboard.press("Control+p")
    paper = printed(page)
    assert "Made with no house rules." in paper
    assert "Made with the house rule" not in paper

    page.get_by_role("button", name="Copy for a wiki").click()
    page.get_by_label("Format").select_option(label="Markdown (Obsidian, Notion, Wiki.js)")
    copy = page.locator("dialog").get_by_role("textbox").input_value()
    assert "| 6 | 6″ | 7–12″ |" in copy
    assert "throw your running die" in copy
    assert f"({server.url}swade/?calc=swade.run&house=none)" in copy
    assert "Made with the house rule" not in copy
    page.get_by_role("button", name="Close").click()

    page.get_by_role("switch").first.check()
    expect(lookups).to_contain_text("Made with the house rule")


def test_links_and_buttons_at_the_foot_share_a_line(server, page):
    page.set_viewport_size({"width": 1200, "height": 800})
    page.goto(f"{server.url}d6/mishaps/")
    expect(page.get_by_role("button", name="Copy for a wiki")).to_be_visible()
    tops = page.locator("rules-export > *").evaluate_all(
        """all => all.map((each) => {
          const words = new Range();
          words.selectNodeContents(each);
          return words.getBoundingClientRect().top;
        })"""
    )
    assert len(tops) > 4
    assert len(set(tops)) == 1
