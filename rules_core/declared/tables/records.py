"""A table as plain data, the form in which it reaches the browser."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from rules_core.declared.tables.names import row_keys
from rules_core.declared.tables.table import DataRow, DataTable
from rules_core.model.entries import Source


class TableRecord(TypedDict):
    """Each row has a cell for each heading, as it was typed. The first column names the rows.

    `ratios` are lines such as `1 gp = 10 sp`. `pages` has, for each row, the note that it is from.
    """

    id: str
    title: str
    headings: list[str]
    rows: list[list[str]]
    where: str
    ratios: NotRequired[list[str]]
    pages: NotRequired[list[str]]


def table_of(record: TableRecord, source: Source | None = None) -> DataTable:
    """No cell is interpreted until its column is wanted, so a long table costs little."""
    keys = row_keys([cells[0] for cells in record["rows"]])
    pages = record.get("pages") or [""] * len(keys)
    rows = [
        DataRow(key, cells[0], tuple(cells), page)
        for key, cells, page in zip(keys, record["rows"], pages, strict=True)
    ]
    return DataTable(
        record["id"],
        record["title"],
        rows,
        headings=tuple(record["headings"]),
        ratios=tuple(record.get("ratios", ())),
        source=source,
        where=record["where"],
    )
