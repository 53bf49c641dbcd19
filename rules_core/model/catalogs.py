"""Tables of who moves how fast, which a site extends from its own spreadsheets."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple, Self

from rules_core.model.tables import R, Table

_NOT_A_LETTER = re.compile(r"[\W_]+")


class Listing(NamedTuple):
    """One way of moving, as a site's file lists it. `way` is empty for the ordinary one."""

    name: str
    move: float
    maximum: float | None = None
    way: str = ""
    kind: str = ""
    notes: str = ""
    source: str = ""


@dataclass(frozen=True, eq=False)
class Catalog(Table[R]):
    """A table that takes in a site's listings.

    `make_row(key, listing, namesake)` turns one into a row. `namesake` is a row of the game's own
    with that name, or None. A listing replaces the row with its name and, if rows have one, `way`.
    """

    _: KW_ONLY
    make_row: Callable[[str, Listing, R | None], R]

    def extended(self, listings: Iterable[Listing]) -> Self:
        """A copy with new rows first, where a reader of the campaign's site looks for them."""
        namesakes = {_letters(row.label): row for row in self.rows}
        unreplaced = {(_letters(r.label), getattr(r, "way", "")): r.key for r in self.rows}
        printed = {row.key: row for row in self.rows}
        added: dict[str, R] = {}
        for position, listing in enumerate(listings, 1):
            name = _letters(listing.name)
            if key := unreplaced.pop((name, listing.way), None):
                printed[key] = self.make_row(key, listing, printed[key])
                continue
            key = _NOT_A_LETTER.sub("-", f"{listing.name} {listing.way}".lower()).strip("-")
            while not key or key in printed or key in added:
                key += f"-{position}"
            added[key] = self.make_row(key, listing, namesakes.get(name))
        return replace(self, rows=[*added.values(), *printed.values()])


def _letters(name: str) -> str:
    return _NOT_A_LETTER.sub("", name.casefold())
