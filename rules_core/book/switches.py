"""All that a reader can switch, as plain data for a page that cannot yet ask Python."""

from __future__ import annotations

from itertools import combinations

from rules_core.book.rulebook import Rulebook
from rules_core.errors import DataError
from rules_core.model.rules import Ruling
from rules_core.play.rulings import option_name


def switches_data(book: Rulebook) -> dict[str, object]:
    clashing = clashes(book)
    house = {
        id: {"title": house_rule.title, "clashes": clashing[id]}
        for id, house_rule in book.house_rules.items()
    }
    return {"house": house, "rulings": {id: _ruling(book, id) for id in book.ruling_options}}


def clashes(book: Rulebook) -> dict[str, list[str]]:
    """Under each house rule, those that cannot be on with it."""
    found: dict[str, list[str]] = {id: [] for id in book.house_rules}
    for first, second in combinations(book.house_rules.values(), 2):
        if set(first.targets).isdisjoint(second.targets):
            continue
        try:
            book.rules([first.id, second.id])
        except DataError:
            found[first.id].append(second.id)
            found[second.id].append(first.id)
    return found


def _ruling(book: Rulebook, id: str) -> dict[str, object]:
    rules, options = book.rules(), book.ruling_options[id]
    ruling = rules.find(id, Ruling)
    return {
        "title": ruling.title,
        "games": [g.id for g in book.games.values() if ruling.game in (g.id, *g.requires)],
        "start": rules.option_of(ruling),
        "options": {
            key: {"label": label, "name": option_name(id, key)} for key, label in options.items()
        },
    }
