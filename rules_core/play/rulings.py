"""A ruling's option as a name among the house rules in play: `game.ruling:option`.

One list of names then says all that a reader has switched, in a request, a link or a cache's key.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from rules_core.model.entries import Entry
from rules_core.model.rules import Ruling
from rules_core.play.house_rules import HouseRule, Replace

MARK = ":"


def option_name(id: str, option: str) -> str:
    """Lists of names are split at commas and spaces, and read in any case."""
    return id + MARK + re.sub(r"[,\s]+", "-", option.lower())


def options_of(
    entries: Mapping[str, Entry], house_rules: Iterable[HouseRule]
) -> dict[str, dict[str, str]]:
    """Under each ruling that can be switched, every option it has under any house rule."""
    changes = (change for house_rule in house_rules for change in house_rule.changes)
    versions = [*entries.values(), *(c.entry for c in changes if isinstance(c, Replace))]
    options: dict[str, dict[str, str]] = {}
    for entry in versions:
        if isinstance(entry, Ruling):
            for key, label in entry.options.items():
                options.setdefault(entry.id, {}).setdefault(key, label)
    return options
