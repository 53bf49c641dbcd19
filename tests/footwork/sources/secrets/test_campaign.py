"""One campaign full of secrets. tests/extended/test_secrets.py tries more, in every format."""

import pytest

from tests.support.campaigns import Campaign
from tests.support.sites import footwork


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return Campaign(tmp_path_factory.mktemp("campaign"), seed=1, obsidian=True)


def test_no_secret_reaches_the_site_and_nothing_else_is_lost(campaign):
    done = footwork("build", cwd=campaign.folder)
    assert done.returncode == 0, done.stderr
    assert "Withheld 27 pages, " in done.stdout
    assert campaign.leaks(campaign.folder / "site") == {}
    assert campaign.missing(campaign.folder / "site") == set()


def test_the_gms_edition_has_them(campaign, tmp_path):
    done = footwork("export", "single", "--gm", "-o", tmp_path / "gm.html", cwd=campaign.folder)
    assert done.returncode == 0, done.stderr
    assert len(campaign.leaks(tmp_path / "gm.html")) > 130
    assert b'class="fw-gm-edition"' in (tmp_path / "gm.html").read_bytes()
