import json
import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from footwork.cli import main
from tests.browser.support.paper import sheets_of
from tests.browser.support.player import Calculator, search
from tests.browser.support.server import Server, missing
from tests.support.exports import exported, write_awkward, write_campaign


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return write_campaign(tmp_path_factory.mktemp("campaign"))


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "Clé USB d’été #2"


@pytest.fixture
def unplugged(new_phone):
    """A phone with no network. It fails the test if it asks for anything but a file."""
    page, asked = new_phone(offline=True), []
    page.context.on("request", lambda request: asked.append(request.url[:200]))
    yield page
    assert asked
    assert [url for url in asked if not url.startswith(("file:", "data:", "blob:"))] == []


def move_eleven(place):
    move = Calculator(place, "d6.move")
    move.field("move").fill("11")
    move.field("speed").select_option("high")
    assert float(move.output("distance_m")) == 22


def test_the_offline_folder_works_from_the_disk(campaign, stick, unplugged):
    page = unplugged
    page.goto((exported(campaign, "offline", stick) / "index.html").as_uri())
    page.get_by_role("link", name="the moves").click()
    move_eleven(page)
    search(page, "pool").get_by_role("link").first.tap()
    expect(page).to_have_url(re.compile(r"soltherra/index\.html"))
    shutil.rmtree(stick / "assets/footwork/packed")
    page.reload()
    expect(page.locator(".fw-notice")).to_contain_text("copy the whole folder")


@pytest.mark.everyday
def test_the_single_file_works_from_the_disk(campaign, stick, unplugged):
    page = unplugged
    page.goto(exported(campaign, "single", stick / "règles du jeu.html").as_uri())
    assert page.get_by_alt_text("A map").evaluate("image => image.naturalWidth") == 40
    search(page, "wookie").get_by_role("link").first.tap()
    expect(page.get_by_role("row").filter(has_text="Wookiee")).to_be_in_viewport()
    move_eleven(page)
    page.locator(".fw-house-rule").get_by_role("switch").check()
    expect(page.locator('[id="d6.matrix"] tbody tr').first).to_contain_text(
        re.compile("free.*free")
    )
    fold = page.locator('[id="lookups-d6.roll"]')
    expect(fold).to_contain_text("Made with no house rules.")  # until it is opened
    fold.locator("summary").click()
    expect(fold).to_contain_text("Made with the house rule “Shards")
    page.reload()
    expect(page.locator("[data-stale]")).to_have_count(0)
    expect(page.locator('[id="lookups-d6.move"]')).to_contain_text("Made with no house rules.")
    page.locator(".fw-to-contents").click()
    page.get_by_role("navigation").get_by_role("link", name="Pool").click()
    expect(page.get_by_role("heading", name="Pool")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_single_file_works_in_a_sandbox_and_reads_with_scripts_off(campaign, stick, new_phone):
    path = exported(campaign, "single", stick / "rules.html")
    (stick / "wiki.html").write_text(
        '<iframe sandbox="allow-scripts" src="rules.html" width="900" height="1200"></iframe>'
    )
    page = new_phone()
    with Server(stick) as wiki:
        page.goto(f"{wiki.url}wiki.html")
        move_eleven(page.frame_locator("iframe"))
    page = new_phone(java_script_enabled=False)
    page.goto(path.as_uri())
    expect(page.get_by_role("table", name="Chance of reaching a difficulty")).to_be_visible()
    expect(page.locator("rules-calculator").first).to_be_hidden()


def test_the_single_file_works_when_a_wiki_frames_it_as_text(built_site, page):
    page.set_content('<iframe sandbox="allow-scripts" width="340" height="700"></iframe>')
    whole = (built_site / "downloads/rules.html").read_text("utf-8")
    page.locator("iframe").evaluate("(frame, text) => frame.srcdoc = text", whole)
    frame = page.frame_locator("iframe")
    move_eleven(frame)
    frame.locator('button[data-house="none"][data-action*="swade.run"]').click()
    expect(Calculator(frame, "swade.run").element.get_by_role("switch")).not_to_be_checked()
    frame.locator("rules-parties .fw-menu select").select_option("swade")
    Calculator(frame, "d6.move").button("Pin").click()
    frame.get_by_role("link", name="Open the table screen").click()
    expect(frame.locator("rules-screen .fw-card")).to_be_in_viewport()


def test_an_embed_opens_with_the_values_that_were_copied(server, new_phone):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{server.url}d6/?calc=d6.move&move=11&speed=high&house=shards")
    page.locator("rules-export").get_by_role("button", name="Embed").click()
    page.get_by_role("button", name="Copy embed code").click()
    expect(page.locator("dialog").get_by_role("status")).to_have_text("Copied.")
    code = page.evaluate("navigator.clipboard.readText()")
    page.goto(f"{server.url}assets/footwork/NOTICES.txt")
    page.set_content(code)
    frame = page.frame_locator("iframe")
    assert float(Calculator(frame, "d6.move").output("distance_m")) == 22
    expect(frame.get_by_role("switch").first).to_be_checked()


def test_a_reader_copies_a_section_and_downloads_the_site(server, page, built_site):
    page.goto(f"{server.url}d6/")
    server.faults["downloads/pages"] = missing
    page.get_by_role("button", name="Copy for a wiki").click()
    dialog = page.locator("dialog")
    expect(dialog.get_by_role("alert")).to_contain_text("could not load")
    server.faults.clear()
    dialog.get_by_role("button", name="Retry").click()
    dialog.get_by_label("Format").select_option(label="BBCode (World Anvil)")
    whole = dialog.get_by_role("textbox").input_value()
    assert whole.startswith("[h1]Move[/h1]")
    assert f"[url:{server.url}d6/?calc=d6.move&house=" in whole
    dialog.get_by_label("Part").select_option(label="Pick a speed")
    section = dialog.get_by_role("textbox").input_value()
    assert re.findall(r"\[h\d\](.*)\[/h", section) == ["Pick a speed"]
    assert "West End Games" in section
    dialog.get_by_role("button", name="Close").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all").click()
    assert download.value.path().read_bytes() == (built_site / "downloads/rules.html").read_bytes()


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    folder = write_awkward(tmp_path_factory.mktemp("notes"))
    assert main(["build", "-f", str(folder / "mkdocs.yml")]) == 0
    return folder


def test_paper_keeps_ticks_and_drops_words_for_the_screen(notes, page):
    with Server(notes / "site") as host:
        page.goto(host.url)
        expect(page.get_by_text("Tap a link.")).to_be_visible()
        page.emulate_media(media="print")
        expect(page.get_by_text("Tap a link.")).to_be_hidden()
        drawn = "all => all.map((each) => getComputedStyle(each, '::before').content)"
        assert page.locator(".task-list-indicator").evaluate_all(drawn) == ['"☑"', '"☐"']


def test_a_reader_downloads_what_the_command_would_export(notes, tmp_path, page):
    def download(label):
        with page.expect_download() as saved:
            page.get_by_role("button", name=label).click()
        return saved.value.suggested_filename, saved.value.path()

    with Server(notes / "site") as host:
        page.goto(host.url)
        page.get_by_role("button", name="Download for a wiki").click()
        host.faults["handout.pdf"] = missing
        page.get_by_role("button", name="Obsidian").click()
        expect(page.locator("dialog")).to_contain_text("could not load")
        host.faults.clear()
        vault, journal, dump = map(download, ("Obsidian", "Foundry VTT", "MediaWiki"))
    assert [vault[0], journal[0], dump[0]] == ["Test.zip", "Test.json", "Test.zip"]
    wanted = exported(notes, "obsidian", tmp_path / "a.zip", "--site-url", host.url)
    with zipfile.ZipFile(vault[1]) as got, zipfile.ZipFile(wanted) as made:
        assert {name: got.read(name) for name in got.namelist()} == {
            f"Test/{name}": made.read(name) for name in made.namelist()
        }
    assert f'src="{host.url}maps/keep.png"' in str(json.loads(journal[1].read_bytes()))
    with zipfile.ZipFile(dump[1]) as got:
        assert got.namelist()[:2] == ["Test/Test.xml", "Test/images/maps-keep.png"]


def test_paper_gets_lookups_and_one_sheet_for_each_game(server, new_phone, built_site):
    page = new_phone(java_script_enabled=False)
    page.goto(f"{server.url}d6/")
    expect(page.locator("rules-lookups").first).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator("rules-lookups").first).to_contain_text("Made with no house rules.")
    expect(page.locator("rules-lookups table").first).to_be_visible()
    expect(page.locator("rules-calculator").first).to_be_hidden()
    sheets = sorted(built_site.glob("quick-reference/*.html"))
    assert len(sheets) >= 5
    for sheet in sheets:
        page.goto(f"{server.url}quick-reference/{sheet.name}")
        assert sheets_of(page) == {"A4": 1, "Letter": 1}, sheet.name
