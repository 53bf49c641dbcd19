from playwright.sync_api import expect

from tests.browser.support.player import wait_until_stored
from tests.browser.support.server import altered


def test_former_addresses_lead_on_offline_though_the_host_adds_to_pages(new_phone, server):
    server.faults["manual/table/"] = altered(lambda page: page + b"<!-- served by a host -->")
    page = new_phone(service_workers="allow")
    page.goto(f"{server.url}manual/table/#roll-it")
    expect(page.locator("#roll-it")).to_be_in_viewport()
    wait_until_stored(page)
    page.context.set_offline(True)
    server.folder = server.folder / "gone"
    for former, now in {
        "table/?a=1#in-your-own-game": "developers/rolls-and-parties/?a=1#in-your-own-game",
        "offline#share": "players/calculators/#share",
        "speed/": "developers/speed/",
    }.items():
        page.goto(f"{server.url}manual/{former}", wait_until="commit")
        expect(page).to_have_url(f"{server.url}manual/{now}")
        expect(page.locator("article h1")).to_be_visible()
    page.go_back()
    expect(page).to_have_url(f"{server.url}manual/players/calculators/#share")
