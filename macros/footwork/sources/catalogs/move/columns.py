"""Telling what a catalog's columns hold from their headings."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches

# Where a file has several headings for one column, the earliest here wins.
_HEADINGS = {
    "name": ["name", "names", "species", "creature", "vehicle", "character", "model"],
    "move": ["move", "moverating", "basemove", "startingmove", "movement", "moves"],
    "maximum": ["maximum", "max", "maxmove", "maximummove", "movemax", "movemaximum"],
    "kind": ["kind", "type", "category"],
    "notes": ["notes", "note", "comments", "comment", "remarks"],
    "source": ["source", "sources", "book", "reference"],
}
_NOT_NAMES = ("speed", "pace", "walk", "run", "swim", "size", "space", "scale", "description")
_IN_METRES = re.compile(r"(\bin |[(\[_])(m|met(er|re)s)( ?(/|per) ?(round|rd))?[)\]]?$")


def columns_of(headings: Sequence[str]) -> dict[str, list[int]]:
    """Where each known column stands. More than one place means that a heading is repeated."""
    words = [re.sub(r"[\W_]", "", _IN_METRES.sub("", each.strip().lower())) for each in headings]
    found = {}
    for column, names in _HEADINGS.items():
        if best := next((name for name in names if name in words), None):
            found[column] = [place for place, word in enumerate(words) if word == best]
    return found


def meant_by(heading: str) -> str | None:
    """The column that an unknown heading is likely a misspelling of."""
    close = get_close_matches(heading.lower(), _HEADINGS, n=1, cutoff=0.85)
    return close[0] if close else None


def is_a_property(key: str) -> bool:
    """Whether a word says something about a mover, and so cannot be the name of one."""
    named = columns_of([key]).keys() - {"name"} or meant_by(key) not in (None, "name")
    return bool(named) or key.lower() in _NOT_NAMES


def is_header(cells: Sequence[str]) -> bool:
    return "mov" in "".join(cells).lower() and columns_of(cells).keys() >= {"name", "move"}
