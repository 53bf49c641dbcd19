"""A table written in Python, as formulas read it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, fields
from fractions import Fraction
from math import floor
from typing import Any, Literal

from rules_core.declared.tables.table import DataTable
from rules_core.errors import DataError, quoted, unknown
from rules_core.formulas import Rows
from rules_core.model.tables import Bands, Table
from rules_core.text import show, slug


@dataclass(frozen=True)
class PlainRows:
    table: Table[Any]

    def column_names(self) -> Collection[str]:
        return [column.name for column in fields(self.table.rows[0])][1:]

    def holds(self, column: str) -> Literal["number", "text"]:
        cells = (getattr(row, column) for row in self.table)
        numbers = all(isinstance(cell, int | float | Fraction | None) for cell in cells)
        return "number" if numbers else "text"

    def why_text(self, column: str) -> str:
        return ""

    def cell(self, row: str, column: str) -> int | Fraction | str:
        cell = getattr(self.table[row], column)
        if cell is None:
            raise DataError(f"The {quoted(column)} of {quoted(self.table[row].label)} is empty.")
        if self.holds(column) == "text":
            return show(cell)
        return int(cell) if cell == int(cell) else Fraction(str(cell))

    def row_named(self, name: str) -> str:
        for row in self.table:
            if slug(name) in (slug(row.key), slug(row.label)):
                return str(row.key)
        raise DataError(
            unknown(f"row of {self.table.id} called", name, (r.key for r in self.table))
        )

    def row_covering(self, number: int | Fraction) -> str:
        if not isinstance(self.table, Bands):
            raise DataError(f"The rows of {self.table.title} are found by name, not by number.")
        return str(self.table.covering(floor(number)).key)


def rows_of(table: Table[Any]) -> Rows:
    return table if isinstance(table, DataTable) else PlainRows(table)
