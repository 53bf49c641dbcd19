import pytest
from playwright.sync_api import expect

from tests.browser.support.player import Calculator, open_for_instant_navigation
from tests.browser.support.server import Server, missing


def follow(page, name):
    page.locator("article").get_by_role("link", name=name, exact=True).tap()


@pytest.mark.parametrize("at_site_url", [True, False])
def test_links_work_and_python_keeps_running_at_site_url(page, host, deployments, at_site_url):
    pythons = []
    page.on("worker", lambda worker: pythons.append(worker))
    move, rule = Calculator(page, "d6.move"), page.locator('[id="d6.action"]')
    with Server(deployments.first) as elsewhere:
        open_for_instant_navigation(page, host.url if at_site_url else elsewhere.url)
        follow(page, "Eleven")
        assert move.output("distance_m") == "22.0"
        expect(move.element.locator(".fw-summary")).to_be_in_viewport()
        expect(rule).to_contain_text("Cruising is free")
        move.wait_for_python()
        started = len(pythons)

        move.field("move").fill("12")
        follow(page, "Down")  # must not bring the link's 11 back
        expect(page.locator("#speeds")).to_be_in_viewport()
        assert (move.output("distance_m"), "calc" in page.url) == ("24.0", False)

        follow(page, "Seven")
        expect(move.field("move")).to_have_value("7")
        expect(rule).not_to_contain_text("Cruising is free")
        follow(page, "Nine")
        expect(move.field("move")).to_have_value("9")
        expect(move.element.get_by_role("switch")).to_be_checked()
        page.go_back()
        expect(move.field("move")).to_have_value("7")
        assert (move.output("distance_m"), len(pythons)) == ("14.0", started)

        follow(page, "Go rolling")
        Calculator(page, "d6.roll").wait_for_python()
        assert (len(pythons) == started) == at_site_url
        if at_site_url:
            expect(page.locator("h1")).to_be_focused()
            follow(page, "Go moving")
            assert (move.output("distance_m"), len(pythons)) == ("24.0", started)
            expect(move.button("Share")).to_have_count(1)


def test_a_page_of_a_new_deployment_never_meets_the_old_core(page, host, deployments):
    open_for_instant_navigation(page, f"{host.url}roll/")
    Calculator(page, "d6.roll").wait_for_python()
    host.folder = deployments.second
    with page.expect_request("**/core.*"):
        follow(page, "Go moving")
    assert Calculator(page, "d6.move").wait().element.get_by_role("switch").is_checked()


def test_retry_takes_a_deployment_that_replaced_the_core_mid_visit(page, host, deployments):
    def deploy(handler):
        host.folder, host.faults = deployments.second, {}
        return missing(handler)

    host.faults["/core."] = deploy
    page.goto(f"{host.url}move/")
    move = Calculator(page, "d6.move")
    expect(page.locator("html")).to_have_attribute("data-python", "failed")
    host.faults["/core."] = missing
    move.field("move").fill("23")
    move.wait("error")
    host.faults.clear()
    with page.expect_event("load"):
        move.wait("error").button("Retry").tap()
    assert move.output("distance_m") == "46.0"
