import ast
import re
import sys

import pytest

from tests.support.cases import BOOK
from tests.support.sites import ROOT

CODE = {".py", ".js", ".mjs", ".ts", ".css", ".html"}
# A six-sided die is no game, and the advice to someone who types a die code in a formula may stay.
NO_GAME = re.compile(
    r"""(?<![."'_])(?<!import )d6(?!\.\w|_)|["']d6(?=[ !+])"""
    r"|\\d\+\)D6\?|a die code of the D6 system"
)


def test_the_core_imports_only_the_standard_library():
    imported = set()
    for path in (ROOT / "rules_core").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"rules_core"}


def games_named(text):
    """Each game's id that stands as a word or in a name, and each title."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text).casefold()
    names = [name for game in BOOK.games.values() for name in (game.id, game.title)]
    return [
        name for name in names if re.search(rf"(?<![\w#]){re.escape(name.casefold())}\b", words)
    ]


@pytest.mark.parametrize(
    "code",
    [
        'find("d6.move")',
        'if game == "swade":',
        "from rules_core.systems.soltherra import data",
        "from rules_core.systems import evasion",
        "import { SWADE_PACE } from './pace.js';",
        "const isTactical = true;",
        "# as in Savage Worlds",
        'if game == "d6":',
        "from rules_core.systems import d6",
        "# three pips, as in D6",
    ],
)
def test_a_game_is_found_however_it_is_named(code):
    assert games_named(NO_GAME.sub("", code))


def test_general_code_names_no_game():
    games = (ROOT / "rules_core/systems", ROOT / "macros/footwork/starter/files")
    named = {
        (path.relative_to(ROOT).as_posix(), line.strip())
        for folder in ("rules_core", "macros/footwork")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in CODE and not any(map(path.is_relative_to, games))
        for text in [path.read_text(encoding="utf-8")]
        if games_named(text)
        for line in text.splitlines()
        if games_named(NO_GAME.sub("", line))
    }
    assert named == set()
