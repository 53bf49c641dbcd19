import json

from playwright.sync_api import expect

from tests.browser.support.player import search


def test_search_finds_terms_names_die_codes_and_numbers(page, server):
    page.goto(server.url)
    for query, marked in {
        "All-Out": ["all", "out"],
        "Wookiee": ["wookiee"],
        "4D+2": ["4d+2"],
        "225": ["225"],
    }.items():
        best = search(page, query).locator("> li").first
        expect(best).to_contain_text(query, ignore_case=True)
        assert set(marked) <= {text.lower() for text in best.locator("mark").all_text_contents()}
    row = search(page, "Wookiee").locator('a[href*="/d6/?"] p', has_text="Wookiee · ").first
    assert "Human" not in row.text_content()  # the row, and not the whole table
    expect(search(page, "19D+2").locator("> li")).to_have_count(0)


def test_working_and_buttons_stay_out_of_the_index(built_site):
    index = json.loads((built_site / "search/search_index.json").read_text(encoding="utf-8"))
    text = " ".join(doc["text"] for doc in index["docs"] if doc["location"].startswith("d6/"))
    pages = " ".join(p.read_text(encoding="utf-8") for p in (built_site / "d6").rglob("*.html"))
    for label in ("Show the working", "Try it in the calculator", "Scripts are off"):
        assert label in pages and label not in text
    assert "Example: " in text
