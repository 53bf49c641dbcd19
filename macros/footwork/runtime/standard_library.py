"""The standard library that a site ships: a short list, or all of it if a rule needs more."""

from __future__ import annotations

import io
import sys
import tomllib
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from footwork.runtime.imports import ANY_MODULE, imports_of


def short_list() -> frozenset[str]:
    listing = Path(__file__).with_name("standard_library.toml").read_text(encoding="utf-8")
    return frozenset(name for group in tomllib.loads(listing).values() for name in group)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Library:
    def __init__(self, stock: bytes) -> None:
        self._stock = zipfile.ZipFile(io.BytesIO(stock))
        self._paths = [path for path in self._stock.namelist() if not path.endswith("/")]
        self._listed = short_list()

    def short(self) -> dict[str, bytes]:
        start_up = Path(__file__).with_name("sitecustomize.py").read_bytes()
        listed = self._read(path for path in self._paths if module_name(path) in self._listed)
        return listed | {"sitecustomize.py": start_up}

    def rest(self) -> dict[str, bytes]:
        return self._read(path for path in self._paths if module_name(path) not in self._listed)

    def first_need(self, sources: Mapping[str, bytes]) -> str | None:
        """Why the short list will not do for these sources, or None if it will."""
        others = {*map(module_name, self._paths), *sys.stdlib_module_names} - self._listed
        for path in sorted(path for path in sources if path.endswith(".py")):
            names = imports_of(sources[path])
            if beyond := names & others:
                return f"{path} imports {min(beyond)}"
            # The engine imports by name too, but only games and its own modules.
            if ANY_MODULE in names and not path.startswith("rules_core/"):
                return f"{path} imports by name"
        return None

    def _read(self, paths: Iterable[str]) -> dict[str, bytes]:
        return {path: self._stock.read(path) for path in paths}
