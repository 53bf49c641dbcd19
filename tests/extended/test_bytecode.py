"""Each way of shipping Python gives a site that works, and the same site every time."""

import io
import os
import subprocess
import sys
import zipfile

import pytest

from footwork.runtime import bytecode
from footwork.runtime.bundle import core_files
from footwork.runtime.packages import package_files, pinned, write_whole
from footwork.runtime.sending import inflated
from rules_core import Settings
from tests.browser.support.player import Calculator
from tests.browser.support.server import Server
from tests.extended.browsers import tool
from tests.support.sites import ROOT, write_site


@pytest.fixture(scope="module")
def runtime_python(tmp_path_factory):
    """The runtime's own Python version, with Footwork and its bytecode extra installed."""
    venv = tmp_path_factory.mktemp("venv")
    version = bytecode.runtime_python(package_files(pinned("pyodide")))
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", tool(f"python{version}"), venv], check=True)
    subprocess.run([*uv, "pip", "install", "--python", venv, f"{ROOT}[bytecode]"], check=True)
    return venv / "bin" / "python"


def build(python, folder):
    """Build with no Node.js and an empty cache. Returns what was said, and the two archives."""
    write_site(folder, {"index.md": '{{ calculator("d6.move") }}'})
    for pin in ROOT.glob("macros/footwork/runtime/pins/*.toml"):
        for file, content in package_files(pinned(pin.stem)).items():
            write_whole(folder / "packages" / pin.stem / file, content)
    places = {"FOOTWORK_CACHE": folder / "cache", "FOOTWORK_PACKAGES": folder / "packages"}
    done = subprocess.run(
        [python, "-m", "footwork", "build"],
        cwd=folder,
        env={**os.environ, "PATH": "", **places},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout, sorted(folder.glob("site/assets/footwork/*.zip.*.bin"))


def endings(archives):
    opened = (zipfile.ZipFile(io.BytesIO(inflated(each.read_bytes(), 10**8))) for each in archives)
    return {name.rpartition(".")[2] for each in opened for name in each.namelist()}


def distance(page, site):
    with Server(site) as server:
        page.goto(f"{server.url}?calc=d6.move&move=7&speed=high")
        return float(Calculator(page, "d6.move").output("distance_m"))


def test_pyodide_build_compiles_on_the_runtimes_python(runtime_python, page, tmp_path):
    said, archives = build(runtime_python, tmp_path / "one")
    assert "source" not in said
    assert endings(archives) == {"pyc", "json"}
    assert distance(page, tmp_path / "one" / "site") == 14
    _, again = build(runtime_python, tmp_path / "two")
    assert [each.name for each in again] == [each.name for each in archives]


def test_source_works_too(page, tmp_path):
    said, archives = build(sys.executable, tmp_path)
    assert said.count("shipped as source") == 1
    assert endings(archives) == {"py", "json"}
    assert distance(page, tmp_path / "site") == 14


def test_bytecode_under_node_does_not_depend_on_what_else_is_compiled():
    compiler = bytecode.find_compiler(package_files(pinned("pyodide")))
    sources = {path: text for path, text in core_files(Settings()).items() if path.endswith(".py")}
    some = dict(list(sources.items())[::-3])
    together, apart = compiler.run(sources, 0), compiler.run(some, 0)
    assert [path for path in some if together[path] != apart[path]] == []
