"""Finding games, and everything in them, without a central list."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from rules_core.model.entries import Entry, Game
from rules_core.play.house_rules import HouseRule

BUILT_IN = "rules_core.systems"


@dataclass(frozen=True)
class Contents:
    """What some modules declare, each thing once however often it is imported."""

    games: list[Game]
    entries: list[Entry]
    house_rules: list[HouseRule]


def built_in_modules() -> list[str]:
    return [f"{BUILT_IN}.{found.name}" for found in iter_modules(import_module(BUILT_IN).__path__)]


def read_modules(names: list[str]) -> Contents:
    """Import each module, with all its submodules, and gather their top-level declarations."""
    found = {
        id(thing): thing
        for name in names
        for module in _with_submodules(import_module(name))
        for thing in vars(module).values()
        if isinstance(thing, Game | Entry | HouseRule)
    }.values()
    return Contents(
        [thing for thing in found if isinstance(thing, Game)],
        [thing for thing in found if isinstance(thing, Entry)],
        [thing for thing in found if isinstance(thing, HouseRule)],
    )


def submodules(package: str) -> list[ModuleType]:
    """The public modules directly inside a package, imported, in order of name."""
    found = iter_modules(getattr(import_module(package), "__path__", []))
    names = sorted(each.name for each in found if not each.name.startswith("_"))
    return [import_module(f"{package}.{name}") for name in names]


def _with_submodules(module: ModuleType) -> Iterator[ModuleType]:
    yield module
    for inner in submodules(module.__name__):
        yield from _with_submodules(inner)
