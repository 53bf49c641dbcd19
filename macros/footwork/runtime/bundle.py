"""The Python that a browser runs: the engine, the site's games and its settings, in one zip."""

from __future__ import annotations

import io
import tokenize
import zipfile
from collections.abc import Mapping
from importlib import import_module
from importlib.util import decode_source
from pathlib import Path

import rules_core
from rules_core import Settings
from rules_core.book.discovery import BUILT_IN

SETTINGS_FILE = "settings.json"


def core_sources(settings: Settings) -> dict[str, bytes]:
    """Every source file, by its path in the bundle."""
    engine = Path(rules_core.__file__).parent
    built_in = Path(import_module(BUILT_IN).__path__[0])
    sources = {
        f"rules_core/{path.relative_to(engine).as_posix()}": path.read_bytes()
        for path in engine.rglob("*.py")
        if not path.is_relative_to(built_in) or path == built_in / "__init__.py"
    }
    for name in settings.modules:
        found, is_built_in = module_sources(name), name.startswith(f"{BUILT_IN}.")
        sources |= found if is_built_in else {p: _uncommented(code) for p, code in found.items()}
    return sources


def _uncommented(source: bytes) -> bytes:
    """A GM's comments are their own, and a site built with no compiler ships source."""
    lines = decode_source(source).split("\n")
    for token in tokenize.generate_tokens(io.StringIO("\n".join(lines)).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines).encode()


def module_sources(name: str) -> dict[str, bytes]:
    file, stem = Path(import_module(name).__file__ or ""), name.replace(".", "/")
    if file.name != "__init__.py":
        return {f"{stem}.py": file.read_bytes()}
    return {
        f"{stem}/{path.relative_to(file.parent).as_posix()}": path.read_bytes()
        for path in file.parent.rglob("*.py")
    }


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes, so a hash of them can name a version."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.create_system = 0
            archive.writestr(entry, files[name], compression, compresslevel=9)
    return buffer.getvalue()


def core_files(settings: Settings) -> dict[str, bytes]:
    return core_sources(settings) | {SETTINGS_FILE: settings.to_json().encode()}
