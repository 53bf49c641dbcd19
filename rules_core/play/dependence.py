"""Which entries a piece of work rests on, so that it is not done again for nothing."""

from __future__ import annotations

from copy import copy
from typing import Any

from rules_core.model.entries import Entry
from rules_core.play.ruleset import RuleSet


class _Watched(dict[str, Entry]):
    asked: set[str]

    def __contains__(self, id: Any) -> bool:
        self.asked.add(id)
        return super().__contains__(id)

    def __getitem__(self, id: str) -> Entry:
        self.asked.add(id)
        return super().__getitem__(id)

    def get(self, id: str, default: Any = None) -> Any:
        self.asked.add(id)
        return super().get(id, default)


def watching(rules: RuleSet) -> tuple[RuleSet, set[str]]:
    """The same rules, and a set that gathers the id of each entry asked of them."""
    watched = copy(rules)
    watched.entries = entries = _Watched(rules.entries)
    entries.asked = set()
    return watched, entries.asked
