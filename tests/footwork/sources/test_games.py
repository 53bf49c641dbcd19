import random
import re
import subprocess
import sys
from fractions import Fraction

import pytest

from footwork.runtime.bundle import core_sources
from footwork.sources.games import game_folders
from rules_core import FootworkError
from tests.support.manual import write_files, write_listings
from tests.support.own_files import checked_book
from tests.support.sites import footwork, write_site

TINY = 'from rules_core import *\nGAME = Game("tiny", "Tiny", Source("Notes"))\n'


@pytest.fixture
def tutorial(tmp_path):
    return (write_listings("developers/new-game", tmp_path) / "puddlejump.py").read_text(
        encoding="utf-8"
    )


def test_the_tutorial_is_short_and_does_what_it_says(tutorial, tmp_path):
    assert len(tutorial.splitlines()) <= 40
    write_listings("developers/library", tmp_path)
    done = subprocess.run(
        [sys.executable, "odds.py"], cwd=tmp_path, capture_output=True, check=True
    )
    assert done.stdout.split()[:2] == [b"5/18", b"puddle.leaping"]
    book = checked_book(tmp_path, games=["puddlejump.py"], house_rule_files=["deep-mud.yml"])
    values = {"gap": 8, "footing": "mud"}
    assert book.calculate("puddle.leap", values, ["deep-mud"]).outputs["chance"] == Fraction(1, 12)
    assert {str(tmp_path / "puddlejump.py"), str(tmp_path / "deep-mud.yml")} < set(game_folders())
    edited = {"puddlejump.py": tutorial.replace('"Mud", -2', '"Mud", -3')}
    with pytest.raises(FootworkError, match=r"puddlejump\.py:\d+: .*1/6, but the rules give 1/12"):
        checked_book(tmp_path, edited, games=["puddlejump.py"])


@pytest.mark.parametrize(
    ("file", "listed", "bundled"),
    [
        ("random.py", "random.py", "site_random.py"),
        ("yaml.py", "yaml.py", "site_yaml.py"),
        ("rules_core.py", "rules_core.py", "site_rules_core.py"),
        ("games/my game.py", "games\\my game.py", "my_game.py"),
        ("2d6.v2.py", "2d6.v2.py", "site_2d6_v2.py"),
        ("json/__init__.py", "json", "site_json/__init__.py"),
        ("games/tiny/__init__.py", "games/tiny/", "tiny/__init__.py"),
    ],
)
def test_any_name_is_safe(tmp_path, file, listed, bundled):
    book = checked_book(tmp_path, {file: TINY + "import random\nrandom.Random"}, games=[listed])
    assert list(book.games) == ["tiny"]
    assert bundled in core_sources(book.settings)
    assert sys.modules["random"] is random
    assert not list(tmp_path.rglob("__pycache__"))


def test_an_installed_package_brings_its_modules_and_the_games_it_builds_on(tmp_path, monkeypatch):
    files = {
        "tiny_game/__init__.py": TINY.replace("))", '), requires=("d6",))'),
        "tiny_game/data.py": "from rules_core.systems.d6 import data\nfrom tiny_game import Value\n"
        'HOP = Value("tiny.hop", "Hop", data.SIDES.value)',
    }
    monkeypatch.syspath_prepend(write_files(tmp_path / "installed", files))
    book = checked_book(tmp_path / "site", games=["tiny-game"])
    assert (list(book.games), book.entries["tiny.hop"].value) == (["d6", "tiny"], 6)
    assert files.keys() < core_sources(book.settings).keys()


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import yaml", "3: Importing yaml cannot work in the browser"),
        ("import not_installed.at_all", "3: Importing not_installed cannot work"),
        ("def later():\n    from tkinter import ttk", "4: .*tkinter.*leaves that standard module"),
        ("from urllib import request", "3: .*urllib.request.*no network"),
        ("import cgi", "3: .*no longer has it"),
        ("__import__('lxml')", "3: Importing lxml"),
        ("from . import sibling", "3: .*outside the game"),
        ("from rules_core.systems import d6", "3: .*Add d6 to games"),
        ("open('moves.csv')", "3: Only .py files go to the browser"),
        ("def broken(:", "3: "),
        ("Vlaue", "3: NameError"),
        ("Value('other.hop', 'Hop', 1)\nX = Value('other.x', 'X', 1)", "4: There is no game"),
    ],
)
def test_what_cannot_work_stops_the_build_at_its_line(tmp_path, code, message):
    with pytest.raises(FootworkError, match=f"tiny.py:{message}"):
        checked_book(tmp_path, {"tiny.py": TINY + code}, games=["tiny.py"])


def test_imports_that_a_browser_never_needs_are_allowed(tmp_path):
    code = (
        "import statistics, typing, urllib.parse\nif typing.TYPE_CHECKING:\n    import numpy\n"
        "try:\n    import numpy\nexcept ImportError:\n    pass\n"
        "if __name__ == '__main__':\n    import tkinter\n"
    )
    assert list(checked_book(tmp_path, {"t.py": TINY + code}, games=["t.py"]).games) == ["tiny"]


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        ("d7", "There is no game “d7”"),
        ("tiny", "Did you mean “tiny.py”"),
        ("tinny.py", "Did you mean “tiny.py”"),
        ("loose", "a folder with an __init__.py"),
        ("loose/a.py", "has no game"),
    ],
)
def test_a_slip_in_the_list_of_games_is_explained(tmp_path, listed, message):
    with pytest.raises(FootworkError, match=f"mkdocs.yml:2: .*{message}"):
        checked_book(tmp_path, {"tiny.py": TINY, "loose/a.py": ""}, games=[listed])


def test_own_games_catalogs_and_house_rules_reach_an_export(tutorial, tmp_path):
    options = (
        "{games: [d6, puddlejump.py], catalogs: [a.csv], "
        "house_rule_files: [deep-mud.yml], house_rules: [deep-mud]}"
    )
    page = (tmp_path / "docs" / "index.md").read_text("utf-8") + '\n{{ table("d6.catalog") }}'
    write_files(write_site(tmp_path, {"index.md": page}, options), {"a.csv": "Name,Move\nYak,14"})
    done = footwork("export", "markdown", "-o", "out", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    text = "".join(file.read_text("utf-8") for file in (tmp_path / "out").rglob("*.md"))
    assert re.search(r"\| \W*Yak\W* \| +\| 14 \|", text)
    assert re.search(r"\| \W*Mud\W* \| −3 \|", text)
    assert "8.3% to land" in text
