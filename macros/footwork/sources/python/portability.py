"""Finding what in a site's own Python would work in the build and then fail on a phone."""

from __future__ import annotations

import ast
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

from rules_core import DataError
from rules_core.book.discovery import BUILT_IN

# A browser test imports every other standard module in the pinned Pyodide.
_LEFT_OUT = """curses dbm ensurepip grp idlelib msvcrt nt pwd pydoc_data readline resource syslog
tkinter turtle turtledemo venv winreg winsound"""
_RETIRED = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3
mailcap msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"""
_HOLLOW = """antigravity ftplib http.client http.server imaplib multiprocessing poplib smtplib
socket socketserver ssl subprocess urllib.request webbrowser xmlrpc"""
UNAVAILABLE = {
    **dict.fromkeys(_LEFT_OUT.split(), "the browser's Python leaves that standard module out"),
    **dict.fromkeys(_RETIRED.split(), "the browser's Python is newer, and no longer has it"),
    **dict.fromkeys(_HOLLOW.split(), "a calculator has no network and cannot start programs"),
}
_NO_FILES = "Only .py files go to the browser, so {} cannot work there. Put the data in Python."


def browser_faults(path: Path, bundled: Collection[str]) -> Iterator[DataError]:
    """The faults in a file or folder. `bundled` are the modules that will travel with it."""
    for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
        depth = len(file.relative_to(path).parts) if path.is_dir() else 0
        try:
            tree = ast.parse(file.read_bytes(), str(file))
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 1
            yield DataError(getattr(error, "msg", str(error)), f"{file}:{line}")
            continue
        for node in _live_nodes(tree):
            if message := _fault(node, depth, bundled):
                yield DataError(message, f"{file}:{getattr(node, 'lineno', 1)}")


def _live_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Every node, but for imports that have a fallback and code that a browser never reaches."""
    yield node
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If):
        test = ast.unparse(node.test)
        if test.removeprefix("typing.") == "TYPE_CHECKING" or test == "__name__ == '__main__'":
            children = list(node.orelse)
    elif isinstance(node, ast.Try) and any(map(_falls_back, node.handlers)):
        imports = [each for each in node.body if isinstance(each, ast.Import | ast.ImportFrom)]
        children = [child for child in children if child not in imports]
    for child in children:
        yield from _live_nodes(child)


def _falls_back(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else "ImportError"
    gives_up = any(isinstance(each, ast.Raise) for each in handler.body)
    return ("ImportError" in caught or "ModuleNotFoundError" in caught) and not gives_up


def _fault(node: ast.AST, depth: int, bundled: Collection[str]) -> str | None:
    if isinstance(node, ast.Name) and node.id == "__file__":
        return _NO_FILES.format("__file__")
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "open":
        return _NO_FILES.format("open()")
    if isinstance(node, ast.Attribute) and node.attr in ("read_text", "read_bytes"):
        return _NO_FILES.format(f"{node.attr}()")
    if isinstance(node, ast.ImportFrom) and node.level > depth:
        return (
            "This import reaches outside the game's own file or folder, which is all that goes to "
            "the browser. Put both files in one folder with an __init__.py, and list the folder."
        )
    for module in _imported(node):
        if reason := _why_not(module, bundled):
            return reason
    return None


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and not node.level:
        return [f"{node.module}.{alias.name}" for alias in node.names]
    if isinstance(node, ast.Call) and node.args and isinstance(name := node.args[0], ast.Constant):
        importer = ast.unparse(node.func).endswith(("import_module", "__import__"))
        return [str(name.value)] if importer and not str(name.value).startswith(".") else []
    return []


def _why_not(module: str, bundled: Collection[str]) -> str | None:
    parts = module.split(".")
    top, game = parts[0], ".".join(parts[:3])
    for name in (top, ".".join(parts[:2])):
        if name in UNAVAILABLE:
            return f"Importing {name} cannot work in the browser: {UNAVAILABLE[name]}."
    if game.startswith(f"{BUILT_IN}.") and game not in bundled:
        return f"Only this site's games go to the browser. Add {parts[2]} to games in mkdocs.yml."
    if top == "rules_core" or top in bundled or top in sys.stdlib_module_names:
        return None
    return (
        f"Importing {top} cannot work in the browser, which has only the standard library, "
        "rules_core and the files that mkdocs.yml lists. If the module is your own, put it in the "
        "game's folder and import it with a leading dot."
    )
