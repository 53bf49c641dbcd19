import json

import pytest

from footwork.content.site import Site, SitePage
from footwork.exports.search.entries import things_on
from rules_core import Rulebook
from tests.support.sites import footwork, indexed, write_site


def read(html):
    page = SitePage("inn.md", "inn/", "inn.md", "The Inn", html)
    things = things_on(Site(Rulebook()), page, lambda *_: True)
    return [(thing.kind, thing.title, thing.anchor, thing.text) for thing in things]


def test_a_page_is_read_as_its_sections_terms_and_rows():
    assert read(
        '<h1 id="a">Inn</h1><p>Warm\n<b>and</b> dry.</p><ul><li>Ale</li><li>Stew</li></ul>'
        '<h2 id="b">Beds<a class="headerlink">¶</a></h2>'
        "<table><tr><td>Loft</td><td>2 sp</td></tr>"
        '<tr id="t--suite"><th>Suite <button class="fw-use">Use</button></th><td>1 gp</td></tr>'
        "</table><dl><dt>Tab</dt><dd>A debt.</dd></dl><p>Pay first.</p>"
    ) == [
        ("page", "The Inn", "", "Warm and dry.\nAle\nStew"),
        ("section", "Beds", "b", "Loft · 2 sp\nPay first."),
        ("row", "Suite", "t--suite", "Suite · 1 gp"),
        ("term", "Tab", "b", "A debt."),
    ]


@pytest.mark.parametrize(
    "html",
    [
        "<!-- Duke -->",
        "<p hidden>Duke</p>",
        "<script>Duke</script>",
        "<div data-search-exclude><p>Duke</p></div>",
        '<h2 id="x" data-search-exclude>Duke</h2><p>Duke</p><dl><dt>Duke</dt><dd>Duke</dd></dl>',
    ],
)
def test_what_is_unseen_or_excluded_is_not_read(html):
    assert read(f"<p>Ale</p>{html}") == [("page", "The Inn", "", "Ale")]


def test_each_rule_is_indexed_once_without_its_working_or_buttons(built_site):
    entries = indexed(built_site)
    ids = [e["address"].partition("#")[2] for e in entries if e["kind"] in ("rule", "ruling")]
    assert "d6.all-out-shift" in ids and len(ids) == len(set(ids))
    text = " ".join(e["text"] for e in entries if e["address"].startswith("d6/"))
    pages = " ".join(p.read_text(encoding="utf-8") for p in (built_site / "d6").rglob("*.html"))
    for label in ("Show the working", "Try it in the calculator", "Scripts are off"):
        assert label in pages and label not in text


def test_a_site_keeps_its_own_search_until_it_asks_for_ours(tmp_path):
    pages = {
        "index.md": "---\naliases: [Duke]\n---\n# Stranger\n\n{{ calculator('d6.roll') }}",
        "aside.md": "---\nsearch: {exclude: true}\n---\n# Aside",
    }
    write_site(tmp_path, pages, plugins="  - search\n")
    assert footwork("build", cwd=tmp_path).returncode == 0
    theirs = json.loads((tmp_path / "site/search/search_index.json").read_bytes())
    assert [each["title"] for each in theirs["docs"]] == ["Stranger"]
    assert "<rules-calculator" in (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert not (tmp_path / "site/assets/search-index.js").exists()

    write_site(tmp_path, pages, "{games: [d6], search: true}", "  - search\n")
    assert footwork("build", cwd=tmp_path).returncode == 0
    assert not (tmp_path / "site/search").exists()
    ours = indexed(tmp_path / "site")
    assert [each["title"] for each in ours] == ["Stranger", "Roll"]
    assert "Duke" not in str(ours)  # no reader sees an alias
