"""Import paths that were released before their modules moved. Each still gives the same objects."""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# A released path inside rules_core, and the modules that now hold what it held.
MOVED = {
    "backwards": "asking.backwards",
    "blocks": "results.blocks",
    "boards": "asking.boards",
    "bridge": "browser.bridge",
    "calculators": "asking.calculators",
    "catalogs": "model.catalogs",
    "checks": "book.checks",
    "comparisons": "book.comparisons",
    "context": "play.context",
    "dependence": "play.dependence",
    "diagrams": "results.diagrams",
    "die_code": "dice.die_code",
    "discovery": "book.discovery",
    "entries": "model.entries",
    "examples": "asking.examples",
    "fields": "asking.fields",
    "house_records": "play.house_records",
    "house_rules": "play.house_rules",
    "inputs": "asking.inputs",
    "likeness": "model.coercion",
    "lookups": "asking.lookups",
    "operations": "browser.operations",
    "operations.answer": "browser.operations.answer",
    "operations.backwards": "browser.operations.backwards",
    "operations.party_check": "browser.operations.party_check",
    "operations.party_fill": "browser.operations.party_fill",
    "operations.party_view": "browser.operations.party_view",
    "operations.pinned": "browser.operations.pinned",
    "operations.views": "browser.operations.views",
    "overview": "asking.overview",
    "party": "asking.party",
    "rulebook": "book.rulebook",
    "rules": "model.rules play.working_rules",
    "ruleset": "play.ruleset",
    "settings": "book.settings",
    "tables": "model.tables",
    "throws": "results.throws",
    "views": "play.views",
}
_PREFIX = "rules_core."


def _homes(name: str) -> list[str]:
    """A built-in game has a table of its own, since the engine names none."""
    if not name.startswith(_PREFIX):
        return []
    if name.startswith(f"{_PREFIX}systems."):
        game, _, module = name.rpartition(".")
        places = getattr(sys.modules.get(game), "MOVED", {}).get(module, "")
        return [f"{game}.{place}" for place in places.split()]
    return [_PREFIX + place for place in MOVED.get(name.removeprefix(_PREFIX), "").split()]


class Forwarding:
    """An import hook. It loads nothing until a released path is asked for."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _homes(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        homes = [import_module(home) for home in _homes(module.__name__)]
        if len(homes) == 1:
            sys.modules[module.__name__] = homes[0]
            return
        for home in homes:
            vars(module).update(item for item in vars(home).items() if item[0][:2] != "__")


def moved_module(name: str) -> ModuleType:
    """For `rules_core.fields.Whole` after a bare `import rules_core`."""
    if name not in MOVED:
        raise AttributeError(f"module 'rules_core' has no attribute {name!r}")
    return import_module(_PREFIX + name)


# First, or an emptied folder that an upgrade left behind would be taken for the package.
sys.meta_path.insert(0, Forwarding())
