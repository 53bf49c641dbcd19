import json

from playwright.sync_api import expect

from tests.browser.features.test_sharing import scan
from tests.browser.support.player import tap_again
from tests.browser.support.server import missing
from tests.browser.support.stored import SCREEN_FILE, Stored


def pinned(page):
    return page.locator(".fw-card").evaluate_all("cards => cards.map((card) => card.dataset.pin)")


def test_a_gm_hands_rules_rulings_and_screen_to_a_player_in_one_code(new_phone, server):
    server.faults[".wasm"] = missing
    gm = new_phone()
    gm.goto(f"{server.url}rulings/")
    gm.get_by_role("radio", name="Flat").tap()
    Stored(gm, server, "house").write('{"shards": true, "running-action": false}')
    Stored(gm, server, "screen").write(SCREEN_FILE.read_text("utf-8"))
    gm.get_by_role("button", name="Share with players").tap()
    link = scan(gm)

    player = new_phone()
    player.goto(f"{server.url}screen/")
    own = {"format": "footwork-screen", "version": 1, "pins": [{"id": "d6.roll"}]}
    Stored(player, server, "screen").write(json.dumps(own))
    player.goto(f"{link}.")
    offer = player.locator(".fw-banner")
    expect(offer).to_be_in_viewport(ratio=0.99)
    expect(offer.get_by_role("listitem")).to_contain_text(["is on", "is off", "Flat", "3 pins"])
    assert (pinned(player), Stored(player, server, "house").text) == (["d6.roll"], None)
    player.get_by_role("button", name="Use them").tap()
    assert pinned(player) == ["d6.move", "d6.speed-table", "swade.roll", "d6.roll"]
    tap_again(player.get_by_role("button", name="Undo"))
    assert (pinned(player), Stored(player, server, "house").text) == (["d6.roll"], "{}")

    player.get_by_role("button", name="Paste a link").tap()
    player.get_by_label("The link from your GM").fill(server.url)
    player.keyboard.press("Enter")
    expect(player.locator("dialog")).to_contain_text("not a table’s link")
    player.get_by_label("The link from your GM").fill(f"Tonight ({link}), bring dice")
    player.keyboard.press("Enter")
    player.get_by_role("button", name="Use them").tap()
    expect(player.locator("dialog")).to_have_count(0)
    player.goto(f"{server.url}d6/")
    expect(player.get_by_role("radio", name="Flat")).to_be_checked()
    expect(player.get_by_role("switch").first).to_be_checked()
    assert json.loads(Stored(player, server, "rulings").text) == json.loads(
        SCREEN_FILE.with_name("rulings-v1.json").read_text("utf-8")
    )
