"""Runs in the browser before Pyodide's own Python does.

Pyodide sets up an event loop and a package installer, which import a third of the standard
library. The core is synchronous and installs nothing, so both get empty stand-ins.
"""

import gc
import sys
from importlib import import_module
from types import ModuleType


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


gc.disable()  # until the core is loaded: nearly all that is made before then stays

_held: list[object] = []
_stand_in("asyncio")
_stand_in("pyodide.webloop", _initialize_event_loop=_instead_of_an_event_loop)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=_Folder(),
    DSO_DIR=_Folder(),
    init_loaded_packages=lambda: None,
)
