"""Every import path that has been released still gives what it gave."""

import json
import subprocess
import sys
from importlib import import_module

import rules_core
from tests.support.sites import ROOT

RELEASED = json.loads((ROOT / "tests/fixtures/released_modules.json").read_text(encoding="utf-8"))


def in_a_new_python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return done.stdout.strip()


def test_every_released_module_holds_its_names():
    gone = [
        f"{path}.{name}"
        for path, names in RELEASED.items()
        for module in [import_module(path)]
        for name in names
        if not hasattr(module, name)
    ]
    assert gone == []


def test_a_released_path_gives_the_same_objects_as_the_new_one():
    for path, names in RELEASED.items():
        for name in names:
            thing = getattr(import_module(path), name)
            home = getattr(thing, "__module__", "")
            if home.startswith("rules_core.") and getattr(thing, "__qualname__", "") == name:
                assert thing is getattr(import_module(home), name), f"{path}.{name}"
    assert import_module("rules_core.operations.answer") is rules_core.browser.operations.answer


def test_a_released_module_is_an_attribute_of_the_package():
    code = "import rules_core as r; print(r.fields.Whole is r.Whole, hasattr(r, 'feilds'))"
    assert in_a_new_python(code) == "True False"


def test_a_start_imports_no_released_path():
    code = """if True:
        import sys, rules_core
        rules_core.Rulebook()
        print([old for old in rules_core.moved.MOVED if f"rules_core.{old}" in sys.modules])
    """
    assert in_a_new_python(code) == "[]"
