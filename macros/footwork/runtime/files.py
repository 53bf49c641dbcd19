"""The files that a browser needs to run a site's rules, made as small and quick as they can be."""

from __future__ import annotations

import json
from zipfile import ZIP_STORED

from footwork.runtime.bundle import core_files, zipped
from footwork.runtime.bytecode import CompilerError, Files, find_compiler
from footwork.runtime.slimming import slimmed
from footwork.runtime.standard_library import Library
from rules_core import Settings

LIBRARY, CORE = "python_stdlib.zip", "core.zip"
_LOCK = "pyodide-lock.json"


def runtime_files(pyodide: Files, settings: Settings) -> dict[str, bytes]:
    """Only `core.zip` follows the site's rules, so a reader who returns downloads only that."""
    # The lock file lists hundreds of packages that are never loaded.
    lock = json.loads(pyodide[_LOCK]) | {"packages": {}}
    files = {**pyodide, _LOCK: json.dumps(lock, sort_keys=True).encode()}
    library, core = Library(pyodide[LIBRARY]), core_files(settings)
    short = library.short()
    rest = {}
    if need := library.first_need(core):
        print(f"{need}, so this site carries the whole standard library (2 MB more).")
        rest = library.rest()
    try:
        short, core = _compiled(files, short, core)
    except CompilerError as error:
        print(f"Python is shipped as source, which starts more slowly than bytecode: {error}.")
    if not rest:  # the whole library has ctypes, which can ask for any symbol
        files |= slimmed(pyodide)
    return files | {LIBRARY: _archive(short | rest), CORE: _archive(core)}


def _compiled(
    pyodide: Files, library: Files, core: Files
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    # Rules keep their docstrings and assertions, so that they behave as they did in the build.
    compiled = find_compiler(pyodide).compiled(library, optimize=2)
    # Under Node.js, Pyodide too starts far sooner on the compiled library.
    return compiled, find_compiler({**pyodide, LIBRARY: _archive(compiled)}).compiled(core)


def _archive(files: Files) -> bytes:
    """It travels compressed as a whole, which is smaller than compressing each file."""
    return zipped(files, ZIP_STORED)
