"""Seeded campaigns full of secrets, in every site, download and export."""

import os
import subprocess
import sys
from urllib.request import urlopen

import lxml.html
import pytest

from footwork.exports.exporting import FORMATS, Export
from footwork.mkdocs_host.exporting import export
from tests.support.campaigns import Campaign
from tests.support.previews import previewing
from tests.support.sites import footwork, write_site

# SECRET_SEEDS=20 makes a longer hunt.
SEEDS = range(2, 2 + int(os.environ.get("SECRET_SEEDS", "1")))
_NAMES = {"single": "out.html", "offline": "out.zip", "foundry": "out.json"}


@pytest.fixture(scope="module", params=SEEDS)
def campaign(request, tmp_path_factory):
    return Campaign(tmp_path_factory.mktemp("campaign"), request.param, obsidian=True, rounds=2)


@pytest.mark.parametrize("seed", SEEDS)
def test_plain_mkdocs_publishes_no_secret_even_as_python_source(tmp_path, seed):
    campaign = Campaign(tmp_path, seed, obsidian=False, rounds=2)
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build"],
        cwd=campaign.folder,
        env={**os.environ, "PATH": ""},  # with no Node.js to compile it
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert campaign.leaks(campaign.folder / "site") == {}
    assert campaign.missing(campaign.folder / "site") == set()


@pytest.mark.parametrize(
    ("format", "name"), [*((f, _NAMES.get(f, "out")) for f in FORMATS), ("mediawiki", "out.xml")]
)
def test_no_export_holds_a_secret(campaign, tmp_path, format, name):
    export(Export(format, tmp_path / name), str(campaign.folder / "mkdocs.yml"))
    assert campaign.leaks(tmp_path / name) == {}
    assert len(campaign.missing(tmp_path / name)) < len(campaign.kept) / 2


def test_the_gms_edition_has_them(campaign, tmp_path):
    done = footwork("export", "single", "--gm", "-o", tmp_path / "gm.html", cwd=campaign.folder)
    assert done.returncode == 0, done.stderr
    assert len(campaign.leaks(tmp_path / "gm.html")) > 130
    page = lxml.html.parse(tmp_path / "gm.html").getroot()
    assert page.find_class("fw-gm-edition")
    places = page.xpath("//main/*[starts-with(@id, 'place-')]")
    unmarked = (
        ".//text()[not(ancestor::*[@class='fw-secret' or self::script])][not(contains(., '⟦'))]"
    )
    assert places
    assert [text for place in places for text in place.xpath(unmarked) if "hush" in text] == []


def test_the_gms_preview_shows_secrets_and_is_never_stored(tmp_path):
    write_site(tmp_path, {"index.md": "Warm. %%He spies.%%", "duke.md": "---\ndraft: true\n---\nx"})
    with previewing(tmp_path, "--gm") as address:
        home = lxml.html.parse(urlopen(address)).getroot()
        settings = next(src for src in home.xpath("//script/@src") if "footwork/site." in src)
        assert [mark.text for mark in home.find_class("fw-secret")] == ["He spies."]
        assert b"Players get none of this page" in urlopen(f"{address}duke/").read()
        assert b'"offline":' not in urlopen(address + settings).read()
    assert not (tmp_path / "site").exists()


def test_rules_pasted_into_a_secret_note_are_no_leak(tmp_path):
    write_site(tmp_path, {"index.md": "# Home"}, plugins="  - search\n", packaged_pages=True)
    assert footwork("build", cwd=tmp_path).returncode == 0
    pages = (lxml.html.parse(path) for path in (tmp_path / "site").rglob("index.html"))
    blocks = (block for page in pages for block in page.xpath("//article//p | //article//td"))
    pasted = "\n\n".join(" ".join(block.text_content().split()) for block in blocks)
    (tmp_path / "docs/crib.md").write_text(f"---\ndraft: true\n---\n{pasted}", encoding="utf-8")
    done = footwork("build", cwd=tmp_path)
    assert len(pasted) > 10_000
    assert (done.returncode, done.stderr) == (0, "")
