"""Runs in the browser before Pyodide's own Python does.

Pyodide sets up an event loop and a package installer, which import a third of the standard
library. The core is synchronous and installs nothing, so both get empty stand-ins.

Half of importing the core would go on compiling its dataclasses' methods, most of which are never
called, so they are compiled on first use.
"""

import dataclasses
import gc
import io
import sys
import zipimport
from copy import copy
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

_Builder = vars(dataclasses)["_FuncBuilder"]
_compile_methods = _Builder.add_fns_to_class


class _Folder:
    def __str__(self) -> str:
        return "/lib"


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def _instead_of_an_event_loop() -> None:
    del sys.modules["asyncio"]  # Pyodide has what it wanted, and a rule gets the real one
    # A snapshot expects Python to hold these two objects, in this order, as the real modules do.
    _held.append(import_module("pyodide_js._api").scheduleCallback)
    _held.append(import_module("pyodide_js").loadedPackages)


class _CompiledOnUse:
    def __init__(self, cls: type, builder: Any) -> None:
        self._class, self._builder = cls, builder

    def __get__(self, instance: object, owner: type) -> object:
        (name,) = self._builder.names
        delattr(self._class, name)
        _compile_methods(self._builder, self._class)
        return vars(self._class)[name].__get__(instance, owner)


def _add_methods(builder: Any, cls: type) -> None:
    # Only classes that we know: `slots=True` copies a class, and the copy would keep the stand-ins.
    if not cls.__module__.startswith(("rules_core.", "_colorize")):
        _compile_methods(builder, cls)
        return
    for name, source in zip(builder.names, builder.src, strict=True):
        alone = copy(builder)
        alone.names, alone.src = [name], [source]
        if name in vars(cls):
            _compile_methods(alone, cls)
        else:
            setattr(cls, name, _CompiledOnUse(cls, alone))


@cache
def _archive(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123  (pathlib is not shipped)
        return file.read()


gc.disable()  # until the core is loaded: nearly all that is made before then stays
_Builder.add_fns_to_class = _add_methods
# The zip importer unpacks every module twice running: once only to learn its file's name.
vars(zipimport)["_get_module_code"] = lru_cache(1)(vars(zipimport)["_get_module_code"])
# It also opens the archive for each module, and files are slow here.
vars(zipimport)["_io"] = SimpleNamespace(open_code=lambda path: io.BytesIO(_archive(path)))

_held: list[object] = []
_stand_in("asyncio")
_stand_in("pyodide.webloop", _initialize_event_loop=_instead_of_an_event_loop)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=_Folder(),
    DSO_DIR=_Folder(),
    init_loaded_packages=lambda: None,
)
