"""An xlsx file's cells as text."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from datetime import date
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.datetime import to_excel

from rules_core import DataError

_MOST_UNPACKED_MEGABYTES = 400
_FIRST_TYPED_YEAR = 1910


def sheets(content: bytes, name: str) -> dict[str, list[tuple[int, list[str]]]]:
    """Each sheet's numbered rows, by its title."""
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if unpacked <= _MOST_UNPACKED_MEGABYTES * 2**20:
            with warnings.catch_warnings(action="ignore"):  # about styles that we do not read
                book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
                return {sheet.title: _rows(sheet) for sheet in book.worksheets}
    except Exception:  # openpyxl lets through whatever a damaged file causes
        raise DataError("This is not an xlsx file that can be read. Save it again.", name) from None
    raise DataError(f"It unpacks to over {_MOST_UNPACKED_MEGABYTES} MB. Split it.", name)


def _rows(sheet: Any) -> list[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs record too few rows, and the rest would be lost
    rows = enumerate(sheet.iter_rows(), 1)
    return [(number, [_text(cell) for cell in row]) for number, row in rows if row]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date) and value.year < _FIRST_TYPED_YEAR:
        # A plain number, in a column that is formatted for dates.
        value = float(to_excel(value, cell.parent.parent.epoch))  # type: ignore[no-untyped-call]
    if isinstance(value, date):
        # The format tells which two numbers were typed: 11/15 can become November 2015.
        shown = re.sub(r'\[.*?\]|".*?"', "", cell.number_format).lower()
        month = date(2000, value.month, 1).ctime().split()[1]
        if "y" not in shown:
            return f"{value.day}-{month}"
        return value.isoformat()[:10] if "d" in shown else f"{month}-{value.year % 100}"
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value)
