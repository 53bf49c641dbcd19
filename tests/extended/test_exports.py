import subprocess

import lxml.html
import pytest

from tests.extended.browsers import Calculator, tool
from tests.support.exports import ADDRESS, cells, exported, texts, write_campaign
from tests.support.sites import ROOT


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return write_campaign(tmp_path_factory.mktemp("campaign"))


@pytest.mark.parametrize(("format", "name"), [("single", "a.html"), ("offline", "a/d6/index.html")])
def test_an_export_calculates_from_the_disk(driver, campaign, tmp_path, format, name):
    folder = tmp_path / "Clé USB"
    exported(campaign, format, folder / name.partition("/")[0])
    driver.get((folder / name).as_uri())
    move = Calculator(driver, "d6.move")
    before = float(move.fill("move", "10").output("distance_m"))
    assert float(move.fill("move", "30").output("distance_m")) == 3 * before > 0
    asked = driver.execute_script(
        "return performance.getEntriesByType('resource').map(e => e.name)"
    )
    assert [url for url in asked if url.startswith("http")] == []


def read_back(text, markup):
    command = [tool("pandoc"), "--from", markup, "--to", "html", "--wrap", "none"]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", check=True
    ).stdout


def by_title(pages):
    """Each page's cells under its title, since wikis name files differently."""
    tables = (cells(html) for html in pages)
    titles = (
        lxml.html.fromstring(f"<div>{html}</div>").find("h1").text_content() for html in pages
    )
    return sorted(zip(titles, tables, strict=True))


@pytest.mark.parametrize("ours", [True, False], ids=["our-site", "awkward-names"])
def test_pandoc_reads_back_every_cell(campaign, tmp_path, ours):
    def pages(format):
        site = ROOT if ours else campaign
        return texts(exported(site, format, tmp_path / format, "--site-url", ADDRESS)).values()

    expected = by_title(pages("html"))
    assert sum(len(row) for _, tables in expected for table in tables for row in table) > 500
    assert by_title([read_back(text, "gfm") for text in pages("markdown")]) == expected
