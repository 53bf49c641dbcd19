"""A list of Moves, row by row. Each is read, or reported: none is passed over."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from footwork.sources.catalogs.formats import read_grids
from footwork.sources.catalogs.formats.grid import Grid, Preset
from footwork.sources.catalogs.move.cells import Rate, UnclearError, read_maximum, read_move
from footwork.sources.catalogs.move.columns import columns_of, is_header, meant_by
from footwork.sources.catalogs.move.dates import rate_from_date
from footwork.sources.catalogs.move.entries import move_grids
from footwork.sources.catalogs.rows import is_filled, is_set_aside, refuse_overflow, tidied
from footwork.sources.secrets.gate import Gate
from rules_core import DataError
from rules_core.errors import quoted
from rules_core.model.catalogs import Listing
from rules_core.text import count, listed, typed

MOVE = Preset(move_grids, is_header, as_shown=False)

_NEXT_MOVE = re.compile(r"(?<=[0-9]) *\n *(?=[0-9])")
_LONGEST_MOVE = 200
_MOST_NAMED = 5
_SUMS = ("total", "totals", "grand total", "subtotal", "sum")
_NOTHING = ("", "-", "--", "n/a", "na", "none", "null")


@dataclass(frozen=True)
class CatalogRow:
    """`rates` has one Move for each way of moving, in the order of the cell."""

    name: str
    rates: list[Rate]
    kind: str
    notes: str
    source: str
    where: str

    def listings(self) -> list[Listing]:
        return [
            Listing(self.name, *rate, self.kind, self.notes, self.source) for rate in self.rates
        ]


@dataclass
class Reading:
    """What one file holds. `unused` are the headings of the columns that were not read."""

    rows: list[CatalogRow] = field(default_factory=list)
    faults: list[DataError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unused: dict[str, None] = field(default_factory=dict)


def read_catalogs(files: Iterable[tuple[Path, str]], gate: Gate | None = None) -> list[Reading]:
    """Read files that extend one catalog, so that no name may be in two. Each has its name."""
    names: dict[str, str] = {}
    return [_Reader(name, names).read(gate or Gate(), path) for path, name in files]


class _Reader:
    def __init__(self, name: str, names: dict[str, str]) -> None:
        self._name, self._names = name, names
        self._reading = Reading()
        self._dates: list[str] = []

    def read(self, gate: Gate, path: Path) -> Reading:
        try:
            found = read_grids(gate, path, self._name, MOVE)
        except DataError as error:
            return Reading(faults=[error])
        grids = [grid for grid in found or () if any(map(_filled, grid.rows))]
        kept_back = any(secret.where.startswith(self._name) for secret in gate.withheld)
        if found is None or (kept_back and not grids):
            return Reading()
        headless = [grid for grid in grids if not self._read_grid(grid)]
        if len(headless) == len(grids):
            return Reading(faults=[self._no_header(grids)])
        warnings = self._reading.warnings
        warnings += [
            f"{grid.place}:{grid.rows[0][0]}: This table has no Name and Move headings, "
            "so it is not read."
            for grid in headless
        ]
        if self._dates:
            more = len(self._dates) - _MOST_NAMED
            named = self._dates[:_MOST_NAMED] + ([f"{more:,} more"] if more > 0 else [])
            warnings.append(
                f"{self._name}: A spreadsheet turned {count(len(self._dates), 'Move')} into dates. "
                f"The smaller number is read as the Move and the larger as its maximum: "
                f"{listed(named)}. To stop this, format the column as text."
            )
        if not self._reading.rows and not self._reading.faults and not kept_back:
            warnings.append(f"{self._name}: There are no rows under the headings.")
        return self._reading

    def _no_header(self, grids: list[Grid]) -> DataError:
        wanted = "A catalog needs a row of headings with Name and Move."
        rows = [(grid.place, *row) for grid in grids for row in grid.rows[:20] if _filled(row)]
        if not rows:
            return DataError(f"There is no table in this file. {wanted}", self._name)
        place, line, cells = max(rows, key=lambda row: len(columns_of(row[2])))
        seen = listed(quoted(cell) for cell in cells[:12] if cell.strip())
        other = f'For a table of anything else, write {{{{ catalog("{self._name}") }}}} in a page.'
        return DataError(f"{wanted} This one has {seen}. {other}", f"{place}:{line}")

    def _read_grid(self, grid: Grid) -> bool:
        """False if it has no headings."""
        columns: dict[str, list[int]] = {}
        width = 0
        above: list[tuple[int, list[str]]] = []
        for line, cells in filter(_filled, grid.rows):
            where = f"{grid.place}:{line}"
            if is_header(cells) and not _holds_a_number(cells, columns):
                columns, width = self._header(cells, where), len(cells)
            elif not columns:
                above.append((line, cells))
            elif not is_set_aside(cells):
                try:
                    refuse_overflow(cells, width, grid.delimiter)
                    _refuse_swallowed_rows(cells, columns, width, grid.delimiter)
                    self._row(_by_column(cells, columns), line, grid)
                except DataError as error:
                    self._reading.faults.append(DataError(error.message, where))
        self._reading.warnings += [
            f"{grid.place}:{line}: This row is above the headings, so it is not read."
            for line, cells in above
            if _holds_a_number(cells, columns)
        ]
        return bool(columns)

    def _header(self, cells: list[str], where: str) -> dict[str, list[int]]:
        columns = columns_of(cells)
        for first, *others in columns.values():
            if others:
                message = f"There are two columns called {quoted(cells[first])}. Rename one."
                self._reading.faults.append(DataError(message, where))
        used = {places[0] for places in columns.values()}
        for heading in (cell.strip() for place, cell in enumerate(cells) if place not in used):
            if heading and heading not in self._reading.unused:
                self._reading.unused[heading] = None
                if (meant := meant_by(heading)) and meant not in columns:
                    warning = f"{quoted(heading)} is not read. Did you mean {quoted(meant)}?"
                    self._reading.warnings.append(f"{where}: {warning}")
        return columns

    def _row(self, cells: dict[str, str], line: int, grid: Grid) -> None:
        name, where = cells["name"], f"{grid.place}:{line}"
        if not name:
            raise DataError("This row has no name. Give it one, or delete the row.")
        identity = typed(name).casefold().replace("’", "'")
        if identity.rstrip(":") in _SUMS:
            self._reading.warnings.append(
                f"{where}: {quoted(name)} is taken as a sum, and not read."
            )
            return
        if identity in self._names:
            message = (
                f"{quoted(name)} appears twice: it is also at {self._names[identity]}. Rename one, "
                "or give both Moves in one cell, as in “10, 15 (swimming)”."
            )
            self._reading.faults.append(DataError(message, where))
        self._names.setdefault(identity, where)
        if not cells["move"]:
            raise DataError(
                f"{quoted(name)} has no Move. Give it one, or begin the row with “# ” to skip it."
            )
        rates = self._rates(cells, line, decimal_comma=grid.delimiter == ";")
        kind, notes, source = (cells.get(column, "") for column in ("kind", "notes", "source"))
        self._reading.rows.append(CatalogRow(name, rates, kind, notes, source, where))

    def _rates(self, cells: dict[str, str], line: int, decimal_comma: bool) -> list[Rate]:
        cell = cells["move"]
        try:
            if len(cell) > _LONGEST_MOVE:
                raise UnclearError(f"is over {_LONGEST_MOVE} characters. Move the words to Notes.")
            recovered = rate_from_date(cell)
            first, *others = [recovered] if recovered else read_move(cell, decimal_comma)
            if recovered:
                self._dates.append(f"row {line} ({cell} as {first.move}/{first.maximum})")
            cell = cells.get("maximum", "")
            if typed(cell).lower() not in _NOTHING:
                first = _with_maximum(first, read_maximum(cell, decimal_comma))
        except UnclearError as error:
            raise DataError(f"For {quoted(cells['name'])}, {quoted(cell)} {error}") from None
        return [first, *others]


def _with_maximum(rate: Rate, maximum: float) -> Rate:
    if maximum < rate.move:
        raise UnclearError(f"is a maximum below its Move of {rate.move}.")
    if rate.maximum not in (None, maximum):
        raise UnclearError(f"is its maximum, but the Move column says {rate.maximum}. Keep one.")
    return rate._replace(maximum=maximum)


def _filled(row: tuple[int, list[str]]) -> bool:
    return is_filled(row[1])


def _holds_a_number(cells: list[str], columns: dict[str, list[int]]) -> bool:
    """Whether a row has what could be a Move in the Move column."""
    move = _by_column(cells, columns).get("move", "")
    return bool(re.match(r"[0-9]{1,3}\b", move))


def _by_column(cells: list[str], columns: dict[str, list[int]]) -> dict[str, str]:
    return {
        # Each line of a Move is another, which must not join the digits of the one before.
        column: tidied(re.sub(_NEXT_MOVE, ", ", cells[place]) if column == "move" else cells[place])
        if place < len(cells)
        else ""
        for column, (place, *_) in columns.items()
    }


def _refuse_swallowed_rows(
    cells: list[str], columns: dict[str, list[int]], width: int, delimiter: str
) -> None:
    """Two stray quotation marks make one cell of every row between them."""
    lines = [line for cell in cells for line in cell.split("\n")[1:]] if delimiter else []
    for inner in (line.split(delimiter) for line in lines):
        if len(inner) == width and _holds_a_number(inner, columns):
            raise DataError(f"A quotation mark here takes in the row {quoted(inner[0])}. Close it.")


def every_listing(readings: Iterable[Reading]) -> Iterator[Listing]:
    return (listing for reading in readings for row in reading.rows for listing in row.listings())
