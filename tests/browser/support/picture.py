"""Takes the README's picture: the project's own site on three phones."""

import io
import sys
import tempfile

from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.chromium import launch
from tests.browser.support.player import PHONE
from tests.browser.support.server import Server
from tests.support.sites import ROOT, footwork

PICTURE = ROOT / ".github" / "footwork.webp"  # under docs/, every phone would store it
# An address, the element to have at the top of the screen, and the phone's colours.
SCREENS = [
    ("d6/", '[id="d6.distance"]', "light"),
    ("d6/?calc=d6.move&move=11&speed=high&terrain=moderate&skill=4D", "rules-calculator", "light"),
    ("d6/dice/?calc=d6.roll&seed=7", "rules-calculator", "dark"),
]
SCALE, GAP, CORNER = 1.5, 30, 28


def screenshot(browser, site, address, top, scheme):
    phone = {**PHONE, "color_scheme": scheme, "device_scale_factor": SCALE}
    with browser.new_context(**phone, service_workers="block") as context:
        page = context.new_page()
        page.goto(site + address)
        expect(page.locator("rules-calculator").first).to_have_attribute("data-state", "ready")
        page.locator(top).first.evaluate(
            "(element) => scrollBy(0, element.getBoundingClientRect().top - 58)"
        )
        # The offline sign would show how far saving had got, which differs from run to run.
        png = page.screenshot(animations="disabled", style=".fw-offline { display: none }")
        return Image.open(io.BytesIO(png))


def side_by_side(screens):
    width, height = screens[0].size
    picture = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    outline = (0, 0, width - 1, height - 1)
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle(outline, CORNER, fill=255)
    for number, screen in enumerate(screens):
        ImageDraw.Draw(screen).rounded_rectangle(outline, CORNER, outline="#788887", width=2)
        picture.paste(screen, (number * (width + GAP), 0), mask)
    return picture


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        built = footwork("build", "-d", f"{folder}/site")
        if built.returncode:
            sys.exit(built.stderr)
        with Server(f"{folder}/site") as server:
            browser = launch(playwright)
            screens = [screenshot(browser, server.url, *screen) for screen in SCREENS]
    side_by_side(screens).save(PICTURE, quality=65, method=6)
    print(f"Wrote {PICTURE.relative_to(ROOT)}, {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
