from bs4 import BeautifulSoup

from footwork.mkdocs_host import themes
from tests.support.sites import footwork, write_site

SHEET, SCRIPTS = "assets/f.css", ["assets/s.js", "assets/f.js"]


def test_a_theme_that_links_our_files_is_left_as_it_is():
    scripts = "".join(f'<script src="../{script}"></script>' for script in SCRIPTS)
    html = f'<head><link href="../{SHEET}"></head><body>{scripts}</body>'
    assert themes.with_assets(html, "a/", SHEET, SCRIPTS) == html


def test_scripts_in_the_head_or_at_a_wrong_address_move_to_the_end():
    html = '<head><script src="../assets/s.js"></script></head><body><script src="assets/f.js">'
    page = BeautifulSoup(
        themes.with_assets(f"{html}</script></body>", "a/", SHEET, SCRIPTS), "lxml"
    )
    assert [each["src"] for each in page.select("script")] == [f"../{s}" for s in SCRIPTS]
    assert [each.name for each in page.head] == ["link"]


def test_a_hook_may_change_our_blocks_but_not_leave_them_open():
    page = '<table></table><rules-view><table class="a">x</table></rules-view>'
    wrapped = page.replace("<table>", "<div><table>").replace("</table>", "</table></div>")
    assert themes.with_blocks_mended(page, wrapped) == f"<div>{page[:15]}</div>{page[15:]}"
    assert themes.with_blocks_mended(page, page.replace("x", "y")) == page.replace("x", "y")


def test_what_a_template_lacks_is_named():
    said = " ".join(themes.lacks("<body></body>", has_calculators=True))
    assert all(word in said for word in ("page.content", "viewport", "charset"))
    whole = '<meta charset="utf-8"><meta name="viewport"><rules-calculator>'
    assert not list(themes.lacks(whole, has_calculators=True))


def test_another_tools_front_matter_is_ignored_with_its_line(tmp_path):
    header = "---\ntitle: A\nhide: true\nicon: LiSword\nsearch: no\ntemplate: NPC\ntags: a\n---\n"
    write_site(tmp_path, {"index.md": header, "b.md": "---\ntemplate: gone.html\n---\n"})
    done = footwork("build", cwd=tmp_path)
    assert "index.md:3: The theme cannot use this hide" in done.stderr
    assert "index.md:4: The theme cannot use this icon" in done.stderr
    assert done.returncode == 2
    assert "Error building page 'b.md'" in done.stderr
    assert "Traceback" not in done.stderr
