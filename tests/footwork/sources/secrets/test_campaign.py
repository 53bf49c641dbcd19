"""One campaign full of secrets. tests/extended/test_secrets.py tries more, in every format."""

import lxml.html
import pytest

from tests.support.campaigns import Campaign
from tests.support.sites import footwork


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return Campaign(tmp_path_factory.mktemp("campaign"), seed=1, obsidian=True)


def test_no_secret_reaches_the_site_and_nothing_else_is_lost(campaign):
    done = footwork("build", cwd=campaign.folder)
    assert done.returncode == 0, done.stderr
    assert "Withheld 28 pages, " in done.stdout
    assert campaign.leaks(campaign.folder / "site") == {}
    assert campaign.missing(campaign.folder / "site") == set()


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
