"""A theme that gives us nothing, under a hook that wraps tables."""

from playwright.sync_api import expect

from tests.browser.support.player import Calculator
from tests.browser.support.server import Server
from tests.support.sites import footwork, write_site

THEME = """<!doctype html><html><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><style>main { overflow-wrap: anywhere }</style>
</head><body><main>{{ page.content }}</main></body></html>"""
HOOK = """\
def on_page_content(html, **_):
    return html.replace("<table>", "<div><table>").replace("</table>", "</table></div>")
on_post_page = on_page_content
"""


def test_calculators_work_and_fit(page, tmp_path):
    write_site(tmp_path, {"a.md": '{{ calculator("d6.move") }}\n\n{{ calculator("d6.crossing") }}'})
    settings = (tmp_path / "mkdocs.yml").read_text()
    bare = "{name: null, custom_dir: theme}\nhooks: [hook.py]"
    (tmp_path / "mkdocs.yml").write_text(settings.replace("{name: material, font: false}", bare))
    (tmp_path / "theme").mkdir()
    (tmp_path / "theme/main.html").write_text(THEME)
    (tmp_path / "hook.py").write_text(HOOK)
    done = footwork("build", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    with Server(tmp_path / "site") as server:
        page.goto(f"{server.url}a/")
        move = Calculator(page, "d6.move").wait()
        move.field("move").fill("11")
        expect(move.element.locator('[data-output="distance_m"]')).to_have_text("22 m")
        expect(move.button("Share")).to_be_visible()
        crossing = Calculator(page, "d6.crossing")
        box, field = crossing.element.bounding_box(), crossing.field("route").bounding_box()
        assert field["x"] + field["width"] < box["x"] + box["width"]
        expect(move.element.locator("tbody th").first).to_have_css("overflow-wrap", "break-word")
