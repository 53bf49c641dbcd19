"""The runtime's files: bytecode, the short library, and the cache behind them."""

import io
import zipfile

import pytest

from footwork.runtime import bytecode, cache
from footwork.runtime.bundle import core_files
from footwork.runtime.files import LIBRARY, runtime_files
from footwork.runtime.packages import package_files, pinned
from footwork.runtime.slimming import GLUE, MODULE
from footwork.runtime.standard_library import Library
from rules_core import Settings

D6 = Settings(["rules_core.systems.d6"])


@pytest.fixture(scope="module")
def pyodide():
    return package_files(pinned("pyodide"))


@pytest.fixture
def own_cache(pyodide, tmp_path, monkeypatch):
    monkeypatch.setenv("FOOTWORK_CACHE", str(tmp_path))
    return tmp_path


def endings(archive):
    return {name.rpartition(".")[2] for name in zipfile.ZipFile(io.BytesIO(archive)).namelist()}


def test_the_built_in_games_need_only_the_short_library(pyodide):
    need = Library(pyodide[LIBRARY]).first_need(core_files(Settings()))
    assert need is None, "List it in standard_library.toml, with what it imports."


@pytest.mark.parametrize(
    ("source", "need"),
    [
        ("import math, collections.abc\nfrom os import path\nfrom . import email", None),
        ("'é'.encode('UTF8').decode('latin1', 'replace')", None),
        ("def rule():\n    import datetime", "datetime"),
        ("from importlib import resources", "importlib.resources"),
        ("import json.tool as tool", "json.tool"),
        ("import select", "select"),
        ("import time\ntime.strptime('1', '%d')", "_strptime"),
        ("'é'.encode(encoding='Windows-1252')", "encodings.cp1252"),
        ("from importlib import import_module as load", "by name"),
        ("__import__('date' + 'time')", "by name"),
    ],
)
def test_what_takes_a_site_past_the_short_library(pyodide, source, need):
    found = Library(pyodide[LIBRARY]).first_need({"game.py": source.encode()})
    assert found == (need and f"game.py imports {need}")


def test_other_rules_change_only_the_core(pyodide):
    one, other = (runtime_files(pyodide, settings) for settings in (D6, Settings()))
    assert [name for name in one if one[name] != other[name]] == ["core.zip"]


@pytest.mark.parametrize(("node", "reason"), [(None, "install Node.js"), ("absent", "failed")])
def test_without_a_compiler_source_is_shipped(
    pyodide, own_cache, monkeypatch, capsys, node, reason
):
    monkeypatch.setattr(bytecode, "find_spec", lambda _: None)
    monkeypatch.setattr(bytecode.shutil, "which", lambda _: node)
    files = runtime_files(pyodide, D6)
    (line,) = capsys.readouterr().out.splitlines()
    assert "shipped as source" in line
    assert reason in line
    assert (endings(files[LIBRARY]), endings(files["core.zip"])) == ({"py"}, {"py", "json"})


def test_only_new_or_damaged_entries_are_compiled(own_cache):
    batches = []

    def run(sources, optimize):
        batches.append(sorted(sources))
        return {path: b"MAGI" + bytes(12) + text for path, text in sources.items() if text}

    compiled = bytecode.Compiler("Test", run).compiled
    sources = {"a.py": b"a", "b.py": b"b", "bad.py": b"", "data.json": b"{}"}
    first = compiled(sources)
    assert sorted(first) == ["a.pyc", "b.pyc", "bad.py", "data.json"]
    assert compiled(sources) == first
    assert compiled(sources | {"b.py": b"B"})["b.pyc"].endswith(b"B")
    for entry in own_cache.glob("*/*"):
        entry.write_bytes(entry.read_bytes()[:-1])
    assert compiled(sources) == first
    assert batches == [["a.py", "b.py", "bad.py"], ["b.py"], ["a.py", "b.py", "bad.py"]]


def test_a_cache_that_cannot_be_written_is_done_without(own_cache):
    (own_cache / "compiled").write_bytes(b"in the way")
    assert cache.remembered("key", lambda: b"made") == b"made"


def test_only_symbols_that_the_runtime_names_are_exported(pyodide):
    files = runtime_files(pyodide, D6)
    for name in (GLUE, MODULE):
        assert b"PyList_SetSlice" in pyodide[name]
        assert b"PyList_SetSlice" not in files[name]
        assert len(files[name]) < len(pyodide[name]) - 300_000
