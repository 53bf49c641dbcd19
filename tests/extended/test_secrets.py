"""Seeded campaigns full of secrets, in every site, download and export."""

import os
import subprocess
import sys

import pytest

from footwork.exports.exporting import FORMATS, Export
from footwork.mkdocs_host.exporting import export
from tests.support.campaigns import Campaign

# SECRET_SEEDS=50 makes a longer hunt.
SEEDS = range(2, 2 + int(os.environ.get("SECRET_SEEDS", "2")))
_NAMES = {"single": "out.html", "offline": "out.zip", "foundry": "out.json"}


@pytest.fixture(scope="module", params=SEEDS)
def campaign(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    return Campaign(folder, request.param, obsidian=bool(request.param % 2), rounds=2)


def test_plain_mkdocs_publishes_no_secret_even_as_python_source(campaign):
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
