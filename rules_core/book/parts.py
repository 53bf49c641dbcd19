"""The part of a rulebook that one game needs, so that a page need not import the others."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from rules_core.book.discovery import read_modules
from rules_core.book.rulebook import Rulebook
from rules_core.book.settings import Part, Settings

T = TypeVar("T")


def with_parts(book: Rulebook) -> Settings:
    """The book's settings, with a part for each game that can do without some other."""
    modules = _games_by_module(book.settings)
    needs = _needs(book, modules)
    parts: dict[str, Part] = {}
    for id in book.games:
        games = [id]
        for game in games:  # it grows
            games += sorted(needs[game] - {*games})
        parts[id] = Part(
            games=games,
            modules=[name for name, its in modules.items() if not its.isdisjoint(games)],
            house=[h.id for h in book.house_rules.values() if not h.games.isdisjoint(games)],
        )
    parts = {id: part for id, part in parts.items() if len(part["games"]) < len(book.games)}
    tools = {tool.game: Part(games=[], modules=[], house=[]) for tool in book.tools.values()}
    return replace(book.settings, parts=tools | parts)


def narrowed(settings: Settings, part: Part) -> Settings:
    def its(by_id: Mapping[str, T]) -> dict[str, T]:
        return {id: each for id, each in by_id.items() if id.partition(".")[0] in part["games"]}

    return replace(
        settings,
        modules=part["modules"],
        house_rules=[id for id in settings.house_rules if id in part["house"]],
        rulings=its(settings.rulings),
        house_records=[each for each in settings.house_records if each["id"] in part["house"]],
        catalogs=its(settings.catalogs),
        declared=[game for game in settings.declared if game["id"] in part["games"]],
    )


def _games_by_module(settings: Settings) -> dict[str, set[str]]:
    """Those that each module adds to. What it only imports from an earlier one does not count."""
    seen: set[int] = set()
    found = {}
    for name in settings.modules:
        held = read_modules([name])
        things: list[tuple[object, set[str]]] = [
            *((game, {game.id}) for game in held.games),
            *((entry, {entry.game}) for entry in held.entries),
            *((house_rule, house_rule.games) for house_rule in held.house_rules),
        ]
        found[name] = {game for thing, games in things if id(thing) not in seen for game in games}
        seen.update(id(thing) for thing, _ in things)
    return found


def _needs(book: Rulebook, modules: Mapping[str, set[str]]) -> dict[str, set[str]]:
    """For each game, those that it builds on, quotes, or shares a module or a house rule with."""
    mention = re.compile(rf"({'|'.join(map(re.escape, book.games))})\.\w")

    def quoted(record: object) -> set[str]:
        return set(mention.findall(json.dumps(record)))

    needs = {id: set(game.requires) for id, game in book.games.items()}
    for game in book.settings.declared:
        needs[game["id"]] |= quoted(game)
    quotes = {record["id"]: quoted(record) for record in book.settings.house_records}
    shared = [(games, games) for games in modules.values()]
    shared += ((h.games, h.games | quotes.get(h.id, set())) for h in book.house_rules.values())
    for games, needed in shared:
        for id in games & needs.keys():
            needs[id] |= needed & needs.keys()
    return needs
