"""A MkDocs site that was there first, and adds the plugin."""

import pytest
from bs4 import BeautifulSoup

from tests.support.sites import footwork, write_site

OWN_MACROS = "def define_env(env):\n    env.macro(lambda: 'oak', 'table')\n"


def with_settings(folder, settings):
    with (folder / "mkdocs.yml").open("a", encoding="utf-8") as file:
        file.write(settings)
    return folder


def page(folder, url=""):
    return BeautifulSoup((folder / "site" / url / "index.html").read_bytes(), "lxml")


def test_it_keeps_its_macros_menu_and_markdown_and_gains_the_games_pages(tmp_path):
    pages = {
        "index.md": '{{ table() }} {{ nobody }}\n\n{{ footwork.table("d6.speed-table") }}',
        "zoo.md": '# Zoo\n\n!!! note\n\nSee {{ ref("d6.space") }}.',
        "credits.md": "# Our thanks",
    }
    write_site(tmp_path, pages, packaged_pages=True)
    (tmp_path / "main.py").write_text(OWN_MACROS)
    with_settings(tmp_path, "  - macros\nnav:\n  - Beasts: zoo.md\n  - Start: index.md\n")
    done = footwork("build", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    home = page(tmp_path)
    assert "oak {{ nobody }}" in home.article.text
    assert home.find(id="d6.speed-table")
    menu = home.select(".md-nav--primary > ul > li")
    assert [item.select_one(".md-ellipsis").text.strip() for item in menu] == [
        "Beasts",
        "Start",
        "Rules",
    ]
    assert menu[2].select_one('a[href="d6/"]')
    assert page(tmp_path, "d6").find(id="d6.catalog")
    assert "!!! note" in page(tmp_path, "zoo").article.text
    assert "Our thanks" in page(tmp_path, "credits").article.text


@pytest.mark.parametrize("host", ["macros", "macros: {render_by_default: false}"])
def test_a_slip_in_our_macros_stops_the_build_under_theirs(tmp_path, host):
    slips = {
        '{{ calculater("d6.move") }}': "Did you mean “calculator”",
        '{{ rule("d6.distanse") }}': "Did you mean “d6.distance”",
        '{{ rule("d6.distance" }}': "not written correctly",
        "{{ rule(d6.distance) }}": "An id goes in quotes",
    }
    pages = {f"p{n}.md": f"---\na: 1\n---\n%%\nx\n%%\n{slip}\n" for n, slip in enumerate(slips)}
    write_site(tmp_path, {"index.md": "", **pages}, "{games: [d6], lenient: true}", f"  - {host}\n")
    done = footwork("build", cwd=tmp_path)
    assert done.returncode == 2
    for n, (line, message) in enumerate(zip(done.stderr.splitlines(), slips.values(), strict=True)):
        assert f"p{n}.md:7: " in line
        assert message in line


def test_old_loose_ends_have_a_way_out(tmp_path):
    pages = {"index.md": "[gone](gone.md) {{ stray", "old.md": "{{ shuffle(6) }}"}
    assert "render_macros: false" in footwork("check", cwd=write_site(tmp_path, pages)).stderr
    write_site(tmp_path, {"old.md": ""})
    assert "lenient: true" in footwork("check", cwd=tmp_path).stderr
    done = footwork("build", cwd=write_site(tmp_path, pages, "{games: [d6], lenient: true}"))
    assert (done.returncode, "gone.md" in done.stderr) == (0, True)
    assert "{{ shuffle(6) }}" in page(tmp_path, "old").article.text
