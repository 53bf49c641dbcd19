"""Sweeps of the whole site, which take too long for the quick tests."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.audits import SMALL_TARGETS, VIOLATIONS, with_axe
from tests.browser.support.player import open_for_instant_navigation
from tests.browser.support.server import missing

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}
UNFOLDED_WIDTH = """() => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  return document.documentElement.scrollWidth;
}"""


def every_page(page, server, site):
    """Each page's path, once it is open and settled. Python starts once for them all."""

    def sitemap(handler):
        handler.send_response(200)
        handler.end_headers()
        places = "".join(f"<url><loc>{server.url}{path}</loc></url>" for path in paths)
        handler.wfile.write(f"<urlset>{places}</urlset>".encode())
        return True

    files = sorted(index.relative_to(site).as_posix() for index in site.rglob("index.html"))
    paths = [file.removesuffix("index.html") for file in files if not file.startswith("embed/")]
    server.faults["sitemap.xml"] = sitemap
    open_for_instant_navigation(page, server.url)
    for path in paths:
        page.evaluate(
            """(href) => new Promise((resolve) => {
              document.addEventListener("footwork:navigated", resolve, { once: true });
              const link = Object.assign(document.createElement("a"), { href });
              document.body.appendChild(link).click();
              link.remove();
            })""",
            server.url + path,
        )
        expect(page.locator('[data-state="loading"], [data-stale]')).to_have_count(0)
        yield path


@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", DESKTOP)])
def test_axe_finds_nothing_on_any_page(new_phone, server, built_site, scheme, device):
    page = with_axe(new_phone(color_scheme=scheme, **device))
    found = []
    for path in every_page(page, server, built_site):
        faults = page.evaluate(VIOLATIONS) + ([] if device else page.evaluate(SMALL_TARGETS))
        found += [f"/{path} {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_no_page_scrolls_sideways_on_a_phone(page, server, built_site):
    server.faults[".wasm"] = missing  # the first answers are in the pages already
    for index in built_site.rglob("index.html"):
        page.goto(server.url + index.relative_to(built_site).as_posix())
        assert page.evaluate(UNFOLDED_WIDTH) == 360, index
