"""A phone that stored a site built by the last release takes today's build, and loses nothing."""

import json
import os
import subprocess
import tomllib
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import Calculator, wait_until_stored
from tests.browser.support.server import Server
from tests.browser.support.stored import PARTY_FILE, SCREEN_FILE, Stored
from tests.support.sites import ROOT, footwork, write_site

RELEASE = "8729e12"
PAGES = {
    "index.md": "# Move\n\n{{ calculator('d6.move') }}",
    "party.md": "# Party\n\n{{ party() }}",
    "screen.md": "# Screen\n\n{{ screen() }}",
}
STORED = """async () => {
  const cache = await caches.open("footwork-site:/our/campaign/");
  return (await cache.keys()).map(({ url }) => url);
}"""


@pytest.fixture
def released(tmp_path):
    """The import path of the release, taken from this repository's history."""
    archive, folder = tmp_path / "release.zip", tmp_path / "release"
    taking = ["git", "archive", "-o", archive, RELEASE]
    if subprocess.run(taking, cwd=ROOT, check=False, capture_output=True).returncode:
        pytest.skip(f"This copy's history does not reach {RELEASE}.")
    zipfile.ZipFile(archive).extractall(folder)
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    plugin = project["entry-points"]["mkdocs.plugins"]["footwork"]
    (info := folder / f"{project['name'].replace('-', '_')}-0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0\n")
    (info / "entry_points.txt").write_text(f"[mkdocs.plugins]\nfootwork = {plugin}\n")
    return os.pathsep.join([str(folder), str(folder / "macros")])


def test_a_returning_reader_crosses_over(released, new_phone, tmp_path):
    source = write_site(tmp_path / "source", PAGES, "{games: [d6, swade]}")
    for name, path in (("old", {"PYTHONPATH": released}), ("new", {})):
        done = footwork("build", "-d", tmp_path / name, cwd=source, **path)
        assert done.returncode == 0, done.stderr
    page = new_phone(service_workers="allow")
    with Server(tmp_path / "old") as host:
        page.goto(host.url)
        move = Calculator(page, "d6.move").wait()
        move.field("move").fill("17")
        move.element.get_by_role("switch").first.check()
        before = move.output("distance_m"), move.output("is_action")
        Stored(page, host, "party").write(PARTY_FILE.read_text("utf-8"))
        Stored(page, host, "screen").write(SCREEN_FILE.read_text("utf-8"))
        wait_until_stored(page)
        assert any(url.endswith(".wasm") for url in page.evaluate(STORED))

        host.folder = tmp_path / "new"
        page.reload()
        with page.expect_navigation():
            page.get_by_role("button", name="Update").tap()
        wait_until_stored(page)
        stored = page.evaluate(STORED)
        assert [url for url in stored if url.endswith((".wasm", ".zip")) or "/embed/" in url] == []
        assert any(url.endswith(".bin") for url in stored)

        host.faults[""] = lambda _: True  # it hangs up
        page.goto(host.url)
        assert (move.output("distance_m"), move.output("is_action")) == before
        expect(move.field("move")).to_have_value("17")
        expect(move.element.get_by_role("switch").first).to_be_checked()
        page.goto(f"{host.url}screen/")
        expect(page.locator("rules-screen .fw-card")).to_have_count(3)
        page.goto(f"{host.url}party/")
        name = json.loads(PARTY_FILE.read_bytes())["members"][0]["name"]
        expect(page.locator("rules-parties")).to_contain_text(name)
