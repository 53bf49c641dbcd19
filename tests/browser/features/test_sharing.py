import base64
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from footwork.runtime.packages import package_files, pinned
from tests.browser.support.player import Calculator
from tests.browser.support.server import missing

SCAN = """async (png) => {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return jsQR(pen.getImageData(0, 0, width, height).data, width, height).data;
}"""


def scan(page):
    """What a camera would read from the QR code on the screen."""
    picture = page.get_by_role("img", name="QR code").screenshot()
    page.add_script_tag(content=package_files(pinned("jsqr"))["dist/jsQR.js"].decode())
    return page.evaluate(SCAN, base64.b64encode(picture).decode())


def test_a_link_and_its_qr_code_restore_inputs_and_house_rules(new_phone, server):
    server.faults[".wasm"] = missing  # sharing needs no Python
    page = new_phone(permissions=["clipboard-read", "clipboard-write"], color_scheme="dark")
    page.goto(f"{server.url}d6/")
    move = Calculator(page, "d6.move")
    move.field("skill").fill("4D+2")
    move.element.get_by_role("radio", name="Heroic").tap()
    assert [path for path in server.requests if "qrcode" in path] == []
    move.button("Share").tap()
    link = page.get_by_role("textbox", name="Link").input_value()
    assert parse_qs(urlsplit(link).query)["house"] == ["none"]
    assert scan(page) == link
    page.get_by_role("button", name="Copy link").tap()
    expect(page.locator("dialog")).to_contain_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == link
    page.keyboard.press("Escape")
    expect(move.button("Share")).to_be_focused()

    friend = new_phone()
    friend.goto(f"{server.url}d6/")
    theirs = Calculator(friend, "d6.move")
    theirs.element.get_by_role("switch").tap()
    theirs.field("move").fill("99")
    friend.goto(link)
    expect(theirs.field("skill")).to_have_value("4D+2")
    expect(theirs.field("move")).to_have_value(move.field("move").input_value())
    expect(theirs.element.get_by_role("radio", name="Heroic")).to_be_checked()
    expect(theirs.element.get_by_role("switch")).not_to_be_checked()

    move.field("skill").fill("9" * 3000)
    move.button("Share").tap()
    expect(page.locator("dialog").get_by_role("alert")).to_contain_text("too long for a QR code")


def test_a_nonsense_link_ends_in_a_working_calculator(page, server):
    move = Calculator(page, "d6.move")
    page.goto(f"{server.url}d6/?calc=<b>nothing</b>&move=7&%zz=%E0%A4&house=,,")
    expect(page.locator(".fw-banner")).to_contain_text("no calculator “<b>nothing</b>”")
    start = move.output("distance_m")

    page.goto(
        f"{server.url}?calc=d6.move&move=1e999&speed=%00&seed=x&__proto__=1&house=constructor"
    )
    page.get_by_role("link", name="Open it").tap()
    expect(move.wait("error").problem("move")).to_be_visible()
    expect(move.element).to_contain_text("no house rule “constructor”")
    move.button("Reset").tap()
    assert move.output("distance_m") == start
