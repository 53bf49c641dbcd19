"""The tables that a page declares: each Markdown table marked `^name`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from footwork.sources.catalogs.formats.markdown import marked_grids
from footwork.sources.catalogs.records import Wishes, record_of
from rules_core import DataError
from rules_core.declared.tables import TableRecord
from rules_core.declared.tables.names import loosely, row_key
from rules_core.declared.tables.units import read_ratios
from rules_core.model.entries import NAME

GAME = "our"

_RATIOS = r"[ \t>]*[*_]?([0-9][^=|*_\n]{1,30}(?:=[^=|*_\n]{1,40})+?)[*_]?[ \t]*(?:\n|\Z)"


def tables_in_page(text: str, name: str) -> Iterator[TableRecord]:
    """`text` is the page less its secrets. Nothing is refused, as a mark may be only for links."""
    for grid in marked_grids(text, name) if "^" in text else ():
        id = "-".join(map(loosely, row_key(grid.title).split("-")))
        if re.fullmatch(NAME, id):
            grid.rows = [(n, cells[: len(grid.rows[0][1])]) for n, cells in grid.rows]
            wishes = Wishes(ratios=_ratios_under(grid.title, text))
            with suppress(DataError):  # it has no rows
                yield record_of([grid], name, f"{GAME}.{id}", wishes)


def _ratios_under(mark: str, text: str) -> list[str]:
    """A line such as `1 gp = 10 sp` that comes next, where readers see it too."""
    found = re.search(rf"\^{re.escape(mark)}[ \t]*\n(?:[ \t>]*\n)*{_RATIOS}", text)
    try:
        return [found[1]] if found and read_ratios([found[1]]) else []
    except DataError:
        return []
