"""Finding games, and everything in them, without a central list."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from rules_core.declared.naming import PAGES_GAME
from rules_core.declared.records import GameRecord
from rules_core.model.entries import Entry, Game
from rules_core.play.house_records import HouseRecord, house_rule_of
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


def with_records(
    contents: Contents, games: Sequence[GameRecord], house_records: Sequence[HouseRecord]
) -> Contents:
    """The same, and then the games and house rules that are plain data."""
    added = [[c["value"] for c in h["changes"] if c["do"] == "declare"] for h in house_records]
    entries, house_rules = list(contents.entries), list(contents.house_rules)
    made: list[list[Entry]] = [[] for _ in added]
    found = list(contents.games)
    if games or any(added):
        from rules_core.declared import entries as declared  # a site with none starts without it

        # Pages may declare into a game that Python has begun.
        begun = {game.id for game in found} & {PAGES_GAME}
        found += (declared.game_of(game) for game in games if game["id"] not in begun)
        entries += declared.games_entries(games, contents.entries)
        known = {entry.id: entry for entry in entries}
        made = [[e for group in declared.entries_of(each, known) for e in group] for each in added]
    return Contents(found, entries, house_rules + list(map(house_rule_of, house_records, made)))


def submodules(package: str) -> list[ModuleType]:
    """The public modules directly inside a package, imported, in order of name."""
    found = iter_modules(getattr(import_module(package), "__path__", []))
    names = sorted(each.name for each in found if not each.name.startswith("_"))
    return [import_module(f"{package}.{name}") for name in names]


def _with_submodules(module: ModuleType) -> Iterator[ModuleType]:
    yield module
    for inner in submodules(module.__name__):
        yield from _with_submodules(inner)
