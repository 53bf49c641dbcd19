"""An xlsx file's cells as text, less its hidden sheets, rows and columns."""

from __future__ import annotations

import io
import posixpath
import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from typing import Any
from zipfile import ZipFile

from lxml import etree  # type: ignore[import-untyped]
from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.utils.datetime import to_excel

from footwork.sources.catalogs.formats.grid import MOST_COLUMNS, Grid, Lines, Preset, locked
from footwork.sources.secrets.gate import Gate
from rules_core import DataError

_MOST_UNPACKED_MEGABYTES = 400
_FIRST_TYPED_YEAR = 1910
_LAST_ROW = 1_048_576
_TRUE = ("1", "true")


@dataclass
class _Survey:
    """Where a sheet has anything. openpyxl's quick reader neither says so, nor what is hidden."""

    rows: set[int] = field(default_factory=set)
    width: int = 1
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


def sheet_grids(gate: Gate, content: bytes, name: str, preset: Preset) -> list[Grid]:
    grids = []
    sheets = _sheets(content, name, preset)
    for title, visible, survey, rows in sheets:
        place = f"{name}[{title}]" if len(sheets) > 1 else name
        if not visible and rows:
            gate.withhold(place, "a hidden sheet", _words(c for _, row in rows for c in row))
        if visible or gate.gm:
            survey.hidden_rows |= set() if visible else {number for number, _ in rows[1:]}
            grids.append(Grid(place, _unhidden(gate, rows, survey, place), title=title))
    return grids


def _unhidden(gate: Gate, rows: Lines, survey: _Survey, place: str) -> Lines:
    for number, cells in rows:
        if number in survey.hidden_rows:
            gate.withhold(f"{place}:{number}", "a hidden row", _words(cells))
    for column in sorted(survey.hidden_columns):
        if text := _words(cell for _, cells in rows for cell in cells[column - 1 : column]):
            gate.withhold(place, f"the hidden column {get_column_letter(column)}", text)
    shown = []
    for number, cells in rows:
        if gate.gm and number in survey.hidden_rows:
            shown.append((number, locked(cells)))
        elif number not in survey.hidden_rows:
            for column in survey.hidden_columns:
                part = slice(column - 1, column)
                cells[part] = locked(cells[part]) if gate.gm else [""] * len(cells[part])
            shown.append((number, cells))
    return shown


def _words(cells: Iterable[str]) -> str:
    return "\n".join(filter(None, cells))


def _sheets(content: bytes, name: str, preset: Preset) -> list[tuple[str, bool, _Survey, Lines]]:
    try:
        archive = ZipFile(io.BytesIO(content))
        if sum(part.file_size for part in archive.infolist()) <= _MOST_UNPACKED_MEGABYTES * 2**20:
            with warnings.catch_warnings(action="ignore"):  # about styles that we do not read
                book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
                parts = _parts(archive)
                surveys = {sheet: _survey(archive, parts[sheet.title]) for sheet in book.worksheets}
                return [
                    (sheet.title, sheet.sheet_state == "visible", at, _rows(sheet, at, preset))
                    for sheet, at in surveys.items()
                ]
    except Exception:  # openpyxl lets through whatever a damaged file causes
        raise DataError("This is not an xlsx file that can be read. Save it again.", name) from None
    raise DataError(f"It unpacks to over {_MOST_UNPACKED_MEGABYTES} MB. Split it.", name)


def _parts(archive: ZipFile) -> dict[str, str]:
    """The file in the archive that holds each sheet, by its title."""
    book = next(t for t in _related(archive, "").values() if "workbook" in t.lower())
    related = _related(archive, book)
    return {
        sheet.attrib["name"]: related.get(id, "")
        for sheet in etree.fromstring(archive.read(book)).iter("{*}sheet")
        for key, id in sheet.attrib.items()
        if key.endswith("}id")
    }


def _related(archive: ZipFile, part: str) -> dict[str, str]:
    folder, file = posixpath.split(part)
    links = etree.fromstring(archive.read(posixpath.join(folder, "_rels", f"{file}.rels")))
    return {
        link.attrib["Id"]: posixpath.normpath(
            posixpath.join("/", folder, link.attrib["Target"])
        ).lstrip("/")
        for link in links.iter("{*}Relationship")
    }


def _survey(archive: ZipFile, part: str) -> _Survey:
    found, number = _Survey(), 0
    for _, element in etree.iterparse(archive.open(part), tag=("{*}col", "{*}row")):
        hidden = (
            element.get("hidden") in _TRUE or float(element.get("ht", element.get("width", 1))) == 0
        )
        if element.tag.endswith("col"):
            first, last = (min(int(element.get(end)), MOST_COLUMNS + 1) for end in ("min", "max"))
            found.hidden_columns.update(range(first, last + 1) if hidden else ())
            continue
        number = int(element.get("r", number + 1))
        if (width := _width(element)) and number <= _LAST_ROW:
            found.rows.add(number)
            found.hidden_rows.update([number] if hidden else ())
            found.width = max(found.width, width)
        element.clear()
    return found


def _width(row: Any) -> int:
    """A cell that only has a format does not count, nor does a stray one far to the right."""
    for place, cell in zip(range(len(row), 0, -1), reversed(row), strict=True):
        if len(cell):
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) if letters else place
            if column <= MOST_COLUMNS:
                return int(column)
    return 0


def _rows(sheet: Any, survey: _Survey, preset: Preset) -> Lines:
    rows = sheet.iter_rows(1, max(survey.rows, default=1), 1, survey.width)
    return [
        (number, [_text(cell, preset) for cell in row])
        for number, row in enumerate(rows, 1)
        if number in survey.rows
    ]


def _text(cell: Any, preset: Preset) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, date) and value.year < _FIRST_TYPED_YEAR:
        # A plain number, in a column that is formatted for dates.
        return f"{to_excel(value, cell.parent.parent.epoch):.12g}"  # type: ignore[no-untyped-call]
    if isinstance(value, date):
        return _date(value, cell.number_format)
    if not isinstance(value, int | float):
        return str(value)
    return _as_shown(value, cell.number_format if preset.as_shown else "")


def _date(value: date, form: str) -> str:
    """The format tells which two numbers were typed: 11/15 can become November 2015."""
    shown = re.sub(r'\[.*?\]|".*?"', "", form).lower()
    month = date(2000, value.month, 1).ctime().split()[1]
    if "y" not in shown:
        return f"{value.day}-{month}"
    return value.isoformat()[:10] if "d" in shown else f"{month}-{value.year % 100}"


def _as_shown(value: float, form: str) -> str:
    """Never rounded as the format would round it, since formulas read it."""
    form = re.sub(r"\[\$([^]-]*)[^]]*\]", r"\1", form.partition(";")[0])
    form = re.sub(r"\[.*?\]|[_*].", "", form)
    digits = re.search(r"[0#?][0#?,. /]*(?:(?<=/)[0-9]+)?(?<! )", re.sub('".*?"', _blank, form))
    if not digits or "E+" in form:
        return _plain(value)
    before, after = (
        re.sub(r'["\\]', "", s) for s in (form[: digits.start()], form[digits.end() :])
    )
    text = _plain(value * 100 if after.startswith("%") else value)
    if "/" in digits[0] and value > 0:
        whole, part = divmod(Fraction(value).limit_denominator(1000), 1)
        text = " ".join(str(each) for each in (whole, part) if each) or text
    return f"{before.strip()}{text}{after.rstrip()}" if value >= 0 or before != "+" else text


def _blank(words: re.Match[str]) -> str:
    return "\0" * len(words[0])


def _plain(value: float) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)
