"""Importing a site's own Python in a way that can hide no other module."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, spec_from_file_location
from keyword import iskeyword
from pathlib import Path
from types import CodeType, ModuleType

# What the browser's Python has, whether or not this one does.
_RESERVED = {"js", "pyodide", "pyodide_js", "annotationlib", "compression", "settings"}


class _FreshLoader(SourceFileLoader):
    """Cached bytecode misses an edit made within the second, and litters the site's folder."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


class OwnModules:
    """An import hook that knows each of a site's files and folders by a module name."""

    def __init__(self) -> None:
        self.paths: dict[str, Path] = {}

    def add(self, path: Path) -> str:
        """The name to import it by: its own if that is free, so that other files can import it."""
        if self not in sys.meta_path:
            sys.meta_path.insert(0, self)
        for name, known in self.paths.items():
            if known == path:
                return name
        name = re.sub(r"\W", "_", path.name if path.is_dir() else path.stem, flags=re.ASCII)
        while not self._is_free(name, path):
            name = f"site_{name}"
        self.paths[name] = path
        self._unload(name)
        return name

    def _is_free(self, name: str, path: Path) -> bool:
        if not name.isidentifier() or iskeyword(name) or name.startswith("_"):
            return False
        if name in self.paths or name in sys.stdlib_module_names or name in _RESERVED:
            return False
        spec = find_spec(name)
        return not spec or not spec.origin or Path(spec.origin).resolve() == _source(path)

    def holds(self, module: str) -> bool:
        return module.partition(".")[0] in self.paths

    def forget(self) -> None:
        for name in self.paths:
            self._unload(name)
        self.paths.clear()

    def _unload(self, name: str) -> None:
        for module in [module for module in sys.modules if module.partition(".")[0] == name]:
            del sys.modules[module]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in self.paths:
            spec = spec_from_file_location(name, _source(self.paths[name]))
        else:
            spec = PathFinder.find_spec(name, path) if self.holds(name) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _FreshLoader(name, spec.loader.path)
        return spec


def installed_path(name: str) -> Path | None:
    """The file or folder of an installed package, found without running it."""
    module = name.replace("-", "_")
    if not module.isidentifier() or module in sys.stdlib_module_names:
        return None
    spec = find_spec(module)
    if not spec or not spec.origin or not spec.origin.endswith(".py"):
        return None
    source = Path(spec.origin).resolve()
    return source.parent if spec.submodule_search_locations else source


def _source(path: Path) -> Path:
    return path / "__init__.py" if path.is_dir() else path
