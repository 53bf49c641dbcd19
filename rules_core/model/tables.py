"""Tables of game data, and bands that must leave no number out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic, Self, TypeVar

from rules_core.errors import DataError, quoted, unknown
from rules_core.model.coercion import like
from rules_core.model.entries import Entry
from rules_core.text import listed, show, typed

PLACING = ("like", "after", "before")


@dataclass(frozen=True)
class Row:
    """Subclass this with a table's columns. `key` is permanent; `label` is what readers see."""

    key: str
    label: str

    def check(self) -> None:
        """Raise DataError if the cells make no sense. House rules' versions are held to it."""


@dataclass(frozen=True)
class Band(Row):
    """A row that covers the whole numbers from `low` to `high`; None leaves the top open."""

    low: int
    high: int | None

    @property
    def span(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


R = TypeVar("R", bound=Row)
B = TypeVar("B", bound=Band)


@dataclass(frozen=True)
class Column:
    """How one attribute of the rows is shown."""

    name: str
    heading: str
    form: Callable[[Any], str] = show


@dataclass(frozen=True, eq=False)
class Table(Entry, Generic[R]):
    """Rows in order, found by key. Without `columns`, every attribute but the key is shown."""

    rows: Sequence[R]
    columns: Sequence[Column] = ()

    def __iter__(self) -> Iterator[R]:
        return iter(self.rows)

    def __getitem__(self, key: str) -> R:
        if key not in self._by_key:
            raise DataError(unknown(f"row of {self.id} called", key, self._by_key))
        return self._by_key[key]

    @cached_property
    def _by_key(self) -> dict[str, R]:
        return {row.key: row for row in self.rows}

    def position(self, key: str) -> int:
        return list(self._by_key).index(self[key].key)

    def shifted(self, key: str, steps: int) -> R:
        """The row `steps` further down, stopping at either end."""
        return self.rows[max(0, min(len(self.rows) - 1, self.position(key) + steps))]

    def shown_columns(self) -> Sequence[Column]:
        names = [column.name for column in fields(self.rows[0])][1:]
        return self.columns or [
            Column(name, "Name" if name == "label" else name.replace("_", " ").capitalize())
            for name in names
        ]

    def check(self) -> None:
        if not self.rows:
            raise DataError(f"{self.id} has no rows.")
        for row in self.rows:
            if self._by_key[row.key] is not row:
                raise DataError(f"{self.id} has two rows with the key {row.key}.")
            try:
                row.check()
            except DataError as error:
                raise DataError(f"In {self.id}, {row.label}: {error.message}") from None

    def read(self, path: Sequence[str]) -> object:
        row, column = self._cell(path)
        return getattr(row, column)

    def changed(self, path: Sequence[str], value: object) -> Self:
        row, column = self._cell(path)
        new = replace(row, **self._cells({column: value}, row))
        return replace(self, rows=[new if each is row else each for each in self.rows])

    def with_row(self, key: str, cells: Mapping[str, object]) -> Self:
        """A copy with one more row, for `AddRow`."""
        if key in self._by_key:
            raise DataError(f"{self.id} has a row {key} already. Change its cells instead.")
        columns = fields(self.rows[0])
        reserved = set(PLACING) - {column.name for column in columns}
        placing = {word: self[str(cells[word])] for word in cells if word in reserved}
        given = {name: value for name, value in cells.items() if name not in placing}
        model = placing.get("like", self.rows[0])
        new = {"key": key, "label": key.replace("-", " ").capitalize(), **self._cells(given, model)}
        needed = [c.name for c in columns if c.default is MISSING and c.default_factory is MISSING]
        if "like" not in placing and (lacking := [name for name in needed if name not in new]):
            raise DataError(
                f"The new row {key} needs {listed(lacking)}. "
                f"Or copy them from another row, as in “like: {model.key}”."
            )
        row = replace(model, **new) if "like" in placing else type(model)(**new)
        place = self._place(row, placing)
        return replace(self, rows=[*self.rows[:place], row, *self.rows[place:]])

    def _place(self, row: R, placing: Mapping[str, R]) -> int:
        if "before" in placing and "after" in placing:
            raise DataError(f"Give the new row {row.key} “after” or “before”, not both.")
        if "before" in placing:
            return self.position(placing["before"].key)
        return self.position(placing.get("after", self.rows[-1]).key) + 1

    def without_row(self, key: str) -> Self:
        gone = self[key]
        if len(self.rows) == 1:
            raise DataError(f"{self.id} would have no rows.")
        return replace(self, rows=[row for row in self.rows if row is not gone])

    def _cells(self, given: Mapping[str, object], model: R) -> dict[str, Any]:
        """The values, each read as the kind of thing that its column holds."""
        declared = {each.name: str(each.type) for each in fields(model)[1:]}
        cells: dict[str, Any] = {}
        for name, value in given.items():
            column = name.replace("-", "_")
            if column not in declared:
                raise DataError(unknown(f"column of {self.id} to set called", name, declared))
            # An empty cell says nothing of its kind, so its neighbours speak for it.
            neighbours = (getattr(each, column) for each in (model, *self.rows))
            blank = "" if "str" in declared[column] else 0
            sample = next((cell for cell in neighbours if cell is not None), blank)
            emptied = value is None and "None" in declared[column]
            cells[column] = None if emptied else like(sample, value)
        return cells

    def _cell(self, path: Sequence[str]) -> tuple[R, str]:
        if len(path) != 2:
            row = self[path[0]] if path else self.rows[0]
            raise DataError(
                f"{self.id} is a table. Name a cell, as in {self.id}.{row.key}.COLUMN. "
                f"Its columns are {listed(each.name for each in fields(row)[1:])}."
            )
        row, column = self[path[0]], path[1].replace("-", "_")
        if column.startswith("_") or not hasattr(row, column):
            names = [each.name for each in fields(row)[1:]]
            raise DataError(unknown(f"column of {self.id} called", column, names))
        return row, column


@dataclass(frozen=True, eq=False)
class Bands(Table[B]):
    """A table whose rows follow one another with no gap and no overlap."""

    def covering(self, amount: int) -> B:
        """The band that holds `amount`, or the nearest one if it is off either end."""
        return next((b for b in self.rows if b.high is None or amount <= b.high), self.rows[-1])

    def changed(self, path: Sequence[str], value: object) -> Self:
        return super().changed([*path, "span"] if len(path) == 1 else path, value)

    def _cells(self, given: Mapping[str, object], model: B) -> dict[str, Any]:
        cells = {name: value for name, value in given.items() if name != "span"}
        return super()._cells(cells | (_ends(given["span"]) if "span" in given else {}), model)

    def _place(self, row: B, placing: Mapping[str, B]) -> int:
        return sum(band.low < row.low for band in self.rows)

    def check(self) -> None:
        super().check()
        for band in self.rows:
            if band.high is not None and band.high < band.low:
                raise DataError(f"In {self.id}, {band.label} ends before it starts: {band.span}.")
        for band, following in pairwise(self.rows):
            if band.high is None or following.low != band.high + 1:
                overlap = band.high is None or following.low <= band.high
                raise DataError(
                    f"{self.id} has {'an overlap' if overlap else 'a gap'} between "
                    f"{band.label} ({band.span}) and {following.label} ({following.span})."
                )


def _ends(span: object) -> dict[str, object]:
    match = re.fullmatch(r"(-?[0-9]+) ?(?:(\+)|(?:-|to) ?(-?[0-9]+))?", typed(str(span)))
    if not match:
        raise DataError(f"{quoted(span)} should be a band, such as 6-10, 7 or 31+.")
    return {"low": match[1], "high": None if match[2] else match[3] or match[1]}
