"""A site on the meanest of free hosts, on hosts that meddle, and in another site's sandbox."""

import gzip
import json
from urllib.parse import unquote, urljoin, urlsplit

import lxml.html
import pytest
from playwright.sync_api import expect

from tests.browser.support.player import Calculator, tap_again, wait_until_stored
from tests.browser.support.server import Server, altered, missing
from tests.support.sites import footwork, write_site

REFUSED = (".wasm", ".zip", ".gz")
REFUSED_CONTENT = (b"\0asm", b"PK\3\4", b"\x1f\x8b")
PAGES = {
    "index.md": "# Home\n\n[Move](d6/index.md)",
    "d6/index.md": "# Move\n\n{{ calculator('d6.move') }}\n\n{{ rule('d6.distance') }}",
    "party.md": "# Party\n\n{{ party() }}",
}
# More than one tap from the starting values, so that only Python can answer.
THIRTEEN = "?calc=d6.move&move=13&speed=high&house=none"


def refusing(handler):
    path = urlsplit(handler.path).path
    if path.endswith(("/", *REFUSED)):
        handler.server.refused.append(path)
        handler.send_error(403)
        return True
    return False


@pytest.fixture(scope="module")
def _published(tmp_path_factory):
    source = write_site(tmp_path_factory.mktemp("mean"), PAGES, plugins="  - search\n")
    with (source / "mkdocs.yml").open("a", encoding="utf-8") as config:
        config.write("use_directory_urls: false\n")
    with Server(source / "site") as running:
        done = footwork("build", "--site-url", running.url, cwd=source)
        assert done.returncode == 0, done.stderr
        yield running


@pytest.fixture
def mean(_published):
    """It refuses some endings, compresses nothing, opens no folder and sends no special header."""
    _published.faults, _published.requests, _published.refused = {"": refusing}, [], []
    yield _published
    assert _published.refused == []


def distance(page):
    return float(Calculator(page, "d6.move").output("distance_m"))


def test_every_file_may_be_uploaded_and_each_copy_of_the_runtime_is_small(mean):
    for path in filter(lambda path: path.is_file(), mean.folder.rglob("*")):
        assert path.suffix not in REFUSED, path
        assert not path.read_bytes().startswith(REFUSED_CONTENT), path
    for copy in ("assets/footwork/*.bin", "embed/packed/*.js"):
        assert 4e6 < sum(path.stat().st_size for path in mean.folder.glob(copy)) <= 5.5e6


def test_every_link_names_a_file(mean):
    app = json.loads((mean.folder / "manifest.webmanifest").read_bytes())
    links = {urljoin(mean.url, app["start_url"])}
    for path in mean.folder.rglob("*.html"):
        here = mean.url + path.relative_to(mean.folder).as_posix()
        links |= {urljoin(here, to) for to in lxml.html.parse(path).xpath("//@href | //@src")}
    paths = {urlsplit(link).path for link in links if link.startswith(mean.url)}
    names = {unquote(path.removeprefix(mean.prefix)) for path in paths}
    assert {"index.html", "downloads/rules.html", "quick-reference/d6.html"} <= names
    assert [name for name in names if not (mean.folder / name).is_file()] == []


def test_it_answers_shares_downloads_and_works_offline(mean, new_phone):
    page = new_phone(service_workers="allow", permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{mean.url}d6/index.html{THIRTEEN}")
    assert distance(page) == 26
    wait_until_stored(page)
    assert [path for path in mean.requests if "/embed/" in path] == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all").tap()
    assert download.value.path().read_bytes() == (mean.folder / "downloads/rules.html").read_bytes()
    Calculator(page, "d6.move").button("Share").tap()
    page.get_by_role("button", name="Copy link").tap()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{mean.url}d6/index.html?calc=d6.move")
    mean.faults = {"": lambda _: True}  # it hangs up
    page.goto(link.replace("move=11", "move=13"))
    assert distance(page) == 26


def test_a_host_may_compress_again_or_label_what_it_knows_as_encoded(mean, page):
    def by_its_first_bytes(handler):
        path = mean.folder / handler.path.removeprefix(mean.prefix)
        is_gzip = path.read_bytes().startswith(b"\x1f\x8b")
        return is_gzip and altered(bytes, Content_Encoding="gzip")(handler)

    mean.faults["/pyodide"] = by_its_first_bytes
    mean.faults["/python_stdlib"] = altered(bytes, Content_Encoding="identity")
    mean.faults["/core."] = altered(gzip.compress, Content_Encoding="gzip")
    page.goto(f"{mean.url}d6/index.html{THIRTEEN}")
    assert distance(page) == 26


@pytest.mark.everyday
def test_a_tall_embed_works_in_a_sandbox(mean, page, tmp_path):
    (tmp_path / "wiki.html").write_text(
        '<meta name="viewport" content="width=device-width"><p style="height:300px">A wiki</p>'
        f'<iframe sandbox="allow-scripts" src="{mean.url}embed/d6.move.html{THIRTEEN}"'
        ' width="100%" height="3000" style="border:0"></iframe>'
    )
    mean.faults["/packed/core."] = missing
    with Server(tmp_path) as wiki:
        page.goto(f"{wiki.url}wiki.html")
    frame = page.frame_locator("iframe")
    move = Calculator(frame, "d6.move").wait("error")
    expect(move.element.get_by_role("alert")).to_contain_text("core.zip did not arrive")
    del mean.faults["/packed/core."]
    move.button("Retry").click()
    assert distance(frame) == 26
    assert [path for path in mean.requests if path.endswith(".bin")] == []

    move.unfold("working")
    rule = move.element.locator('a[data-rule="d6.distance"]:visible').first
    rule.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    rule.click()
    expect(frame.get_by_role("button", name="Close")).to_be_focused()
    expect(frame.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == scrolled
    tap_again(frame.get_by_role("link", name="Read it on its page"))
    address = frame.get_by_role("textbox", name="What will be copied")
    expect(address).to_have_value(f"{mean.url}d6/index.html?house=none#d6.distance")
