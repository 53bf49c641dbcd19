"""Finding the headings in a grid, and the rows under them. None is passed over in silence."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from footwork.sources.catalogs.formats.grid import MOST_COLUMNS, Grid, Lines
from footwork.sources.notes.markup import replace_links
from rules_core import DataError
from rules_core.declared.tables.names import column_names
from rules_core.errors import quoted

_JUDGED_ROWS = 200
_DATE = re.compile(
    r"[0-9]{1,2}(-|\. )[^\W\d]{3}|[^\W\d]{3}-[0-9]{1,2}|20[0-9]{2}-[0-9]{2}-[0-9]{2}( 00:00:00)?"
    r"|[0-9]{1,2}[/.][0-9]{1,2}[/.]20[0-9]{2}"
)
_FIGURES = re.compile(r"[0-9]{1,3}( ?[-–/] ?[0-9]{1,3})?")
_SET_ASIDE = re.compile(r"\s*#(\s+[^\s0-9]|\s*$)")


@dataclass
class Headed:
    """A grid's rows, each with one cell for each heading. `names` are the formulas' for those."""

    title: str
    where: str
    headings: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    pages: list[str] = field(default_factory=list)
    unasked: set[str] = field(default_factory=set)
    faults: list[DataError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def headed(grid: Grid) -> Headed:
    lines = [line for line in grid.rows if is_filled(line[1])]
    if not lines:
        return Headed(grid.title, grid.place)
    start = 0 if grid.headed else _heading_row(lines)
    (top, written), table = (
        lines[start],
        Headed(grid.title, f"{grid.place}:{max(1, lines[start][0])}"),
    )
    headings = [tidied(cell) for cell in written]
    table.warnings += [
        f"{grid.place}:{line}: This row is above the headings, on line {top}, so it is not read."
        for line, cells in lines[:start]
        if _filled(cells) > 2
    ]
    rows, lines_read = [], []
    for line, cells in lines[start + 1 :]:
        try:
            if cells != written and not is_set_aside(cells):
                refuse_overflow(cells, len(written), grid.delimiter)
                rows.append([tidied(cell) for cell in cells])
                lines_read.append(line)
                table.pages += [grid.pages[line]] if grid.pages else []
        except DataError as error:
            table.faults.append(DataError(error.message, f"{grid.place}:{line}"))
    used = sorted({n for cells in (headings, *rows) for n, cell in enumerate(cells) if cell})
    if len(used) > MOST_COLUMNS:
        raise DataError(f"This table has over {MOST_COLUMNS} columns. Split it.", table.where)
    table.headings, *table.rows = (
        [cells[n] if n < len(cells) else "" for n in used] for cells in (headings, *rows)
    )
    if nameless := [line for line, row in zip(lines_read, table.rows, strict=True) if not row[0]]:
        table.warnings.append(
            f"{grid.place}:{nameless[0]}: This row has nothing in the first column, which names "
            "the rows. Fill it in, move another column first, or delete the row."
        )
    table.warnings += _turned_into_dates(table)
    table.unasked = grid.unasked
    table.names = column_names(table.headings)
    return table


def is_filled(cells: list[str]) -> bool:
    return bool("".join(cells).strip())


def is_set_aside(cells: list[str]) -> bool:
    return bool(_SET_ASIDE.match(cells[0]))


def tidied(cell: str) -> str:
    """On one line, with each link as its words."""
    if "[" in cell:
        cell = replace_links(cell, lambda link: link.label or link.target)
    return unicodedata.normalize("NFC", " ".join(cell.replace("\u200b", "").split()))


def refuse_overflow(cells: list[str], width: int, delimiter: str) -> None:
    """An unquoted `1,000` is cut in two, and its first half would pass for the number."""
    if delimiter in (",", ";", "|") and any(cell.strip() for cell in cells[width:]):
        fix = "write it as \\|" if delimiter == "|" else "put the cell in double quotes"
        raise DataError(
            f"This row has more cells than the {width} headings. "
            f"If a cell holds “{delimiter}”, {fix}."
        )


def _turned_into_dates(table: Headed) -> Iterator[str]:
    """A spreadsheet takes `1/4` or `1-5` for a date, and which it was cannot be told."""
    for heading, *cells in zip(table.headings, *table.rows, strict=True):
        values = set(cells)
        dates = sorted(filter(_DATE.fullmatch, values))
        if dates and any(_FIGURES.fullmatch(cell) for cell in values.difference(dates)):
            yield (
                f"{table.where}: The column {quoted(heading)} has the date {quoted(dates[0])} "
                "among its numbers. If a spreadsheet made that from a fraction or a range, format "
                "the column as text and type it again."
            )


def _heading_row(lines: Lines) -> int:
    """The first that fills most of the table's width, which a title does not."""
    widths = [_filled(cells) for _, cells in lines[:_JUDGED_ROWS]]
    usual = sorted(widths)[len(widths) * 3 // 4]
    for place, (_, cells) in enumerate(lines[:_JUDGED_ROWS]):
        following = lines[place + 1][1] if place + 1 < len(lines) else cells
        empty_corner = not cells[0].strip() and bool(following[0].strip())
        if (widths[place] + empty_corner) * 2 > usual and not cells[0].startswith("# "):
            return place
    return 0


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
