import ast
import re
import sys

from tests.support.cases import BOOK
from tests.support.sites import ROOT


def test_the_core_imports_only_the_standard_library():
    imported = set()
    for path in (ROOT / "rules_core").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"rules_core"}


def test_the_engine_and_the_javascript_name_no_game():
    game_id = re.compile(rf"""["'`]({"|".join(BOOK.games)})\.""")
    engine = [p for p in (ROOT / "rules_core").rglob("*.py") if "systems" not in p.parts]
    scripts = list((ROOT / "macros/footwork/web").rglob("*.js"))
    assert [p for p in engine + scripts if game_id.search(p.read_text(encoding="utf-8"))] == []
