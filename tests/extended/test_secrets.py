"""Seeded campaigns full of secrets, in every site, download and export."""

import os
import subprocess
import sys

import lxml.html
import pytest

from footwork.exports.exporting import FORMATS, Export
from footwork.mkdocs_host.exporting import export
from tests.support.campaigns import Campaign
from tests.support.sites import footwork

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
