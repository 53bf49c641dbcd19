"""The manual keeps up with the code, and each part keeps to its readers."""

import ast
import re
import tomllib
from fractions import Fraction

import pytest

import rules_core
from tests.support.manual import MANUAL, manual_page
from tests.support.sites import ROOT

PUBLIC_PATHS = ("rules_core", "rules_core.dice", "rules_core.text")


def part(name):
    return "\n".join(path.read_text("utf-8") for path in sorted((MANUAL / name).glob("*.md")))


def imported(source):
    """What the source takes from the engine, as (module, name)."""
    return {
        (node.module, alias.name)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom)
        and re.match(r"rules_core(?!\.systems)", node.module or "")
        for alias in node.names
    }


def test_every_public_name_is_explained():
    prose = re.sub(r"```.*?```", "", part("developers"), flags=re.DOTALL)
    named = set(re.findall(r"(?<![\w.])(?:dice\.)?\w+", " ".join(re.findall(r"`([^`]+)`", prose))))
    dice = {f"dice.{name}" for name in rules_core.dice.__all__ if name not in rules_core.__all__}
    assert {*rules_core.__all__, *dice} - named == set()


def test_games_and_examples_need_only_what_is_public_and_explained():
    games = [path.read_text("utf-8") for path in (ROOT / "rules_core/systems").rglob("*.py")]
    examples = re.findall(r"```python[^\n]*\n(.*?)```", part("developers"), re.DOTALL)
    used = {each for source in [*games, *examples] for each in imported(source)}
    library = manual_page("developers/library")
    inner = {
        (module, name)
        for module, name in used
        if name not in rules_core.__all__
        and not (module in PUBLIC_PATHS and f"`{module.rpartition('.')[2]}.{name}(" in library)
    }
    assert used
    assert inner == set()


def test_text_is_written_as_the_library_page_shows():
    rows = re.findall(r"\| `(text\..*)` \| `(.*)` \|", manual_page("developers/library"))
    names = {"text": rules_core.text, "Fraction": Fraction}
    assert rows
    assert [(call, eval(call, names)) for call, _ in rows] == rows


def test_the_map_shows_the_layers_that_are_held():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    contracts = settings["tool"]["importlinter"]["contracts"]
    held = [layer for each in contracts if each.get("exhaustive") for layer in each["layers"]]
    rows = re.findall(
        r"^\| ((?:`\w+`(?:, )?)+) \|", manual_page("developers/modules"), re.MULTILINE
    )
    assert [row.replace("`", "").replace(",", " |") for row in rows] == held


def test_players_meet_no_code_and_gms_no_python():
    assert "`" not in part("players")
    assert not re.search(r"```python|rules_core", part("gms"))


@pytest.mark.parametrize("name", ["players", "gms", "developers"])
def test_each_index_lists_every_page_of_its_part(name):
    listed = re.findall(r"\]\(([\w-]+\.md)\)", manual_page(f"{name}/index"))
    assert {"index.md", *listed} == {path.name for path in (MANUAL / name).glob("*.md")}
