"""Show how a spreadsheet, a table's file or a folder of notes is read."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from footwork.commands.calc import site_options
from footwork.locations import raise_any
from footwork.sources.catalogs.move.reports import is_another_kind, move_data, move_lines
from footwork.sources.catalogs.move.rows import read_catalogs
from footwork.sources.catalogs.records import Wishes, table_from_file
from footwork.sources.secrets.gate import Gate
from rules_core import DataError
from rules_core.declared.tables import DataTable, table_of
from rules_core.text import count, listed

_WIDEST = 40
_HOLDS = {"number": "numbers", "dice": "dice", "text": "text"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a CSV, TSV, xlsx, YAML or Markdown file, or a folder of notes"
    )
    parser.add_argument("--json", action="store_true", help="print one object for each row")
    parser.add_argument("--any", action="store_true", help="read it as no list of Moves")
    parser.add_argument("--sheet", default="", metavar="NAME", help="read only this sheet")
    parser.add_argument("--ratios", default="", metavar="TEXT", help='such as "1 gp = 10 sp"')


def run(options: Namespace) -> None:
    site = site_options(options.config_file)
    path, gate = Path(options.file), Gate(site)
    wishes = Wishes(sheet=options.sheet, ratios=[options.ratios] if options.ratios else ())
    if not (options.any or options.sheet or options.ratios or path.is_dir()):
        (reading,) = read_catalogs([(path, options.file)], gate)
        if not is_another_kind(reading, path):
            raise_any(reading.faults)
            for warning in reading.warnings:
                print(f"Warning: {warning}", file=sys.stderr)
            unused = [f"Columns not used: {listed(reading.unused)}."] if reading.unused else []
            _print(options, gate, move_data(reading), move_lines(reading), unused)
            return
        gate = Gate(site)
    record = table_from_file(gate, path, "our.table", wishes)
    if record is None:
        _print(options, gate, [], [], [])
        return
    table = table_of(record)
    lines = [table.headings, *(row.cells for row in table)]
    remarks = [f'\nA page shows it with {{{{ catalog("{options.file}") }}}}.', *_columns(table)]
    _print(options, gate, [dict(_data(table, key)) for key in table.labels], lines, remarks)


def _print(
    options: Namespace,
    gate: Gate,
    data: Sequence[object],
    lines: Sequence[Sequence[str]],
    remarks: list[str],
) -> None:
    ours = [s for s in gate.withheld if Path(options.file).name in s.where]
    if ours:
        reasons = listed(dict.fromkeys(secret.why for secret in ours))
        print(f"Withheld as secret: {reasons}.", file=sys.stderr)
    if options.json:
        print(json.dumps(data, indent=2))
        return
    columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
    widths = [min(_WIDEST, max(map(len, column))) for column in columns]
    for cells in zip(*columns, strict=True):
        print("  ".join(map(str.ljust, cells, widths)).rstrip())
    print(" ".join([f"\nRead {count(len(data), 'row')}.", *remarks]).replace(" \n", "\n"))


def _columns(table: DataTable) -> Iterator[str]:
    yield "Formulas see these columns:"
    for name in table.column_names():
        column = table.column(name)
        unit = f", in {column.unit}" if column.unit else ""
        yield f"\n  {name}: {_HOLDS[column.holds]}{unit}. {column.why_text}".rstrip()


def _data(table: DataTable, key: str) -> Iterator[tuple[str, object]]:
    """Each cell as a formula gets it, or else as it is written."""
    yield "name", table[key].label
    for name in table.column_names():
        value: object = table.written(key, name) or None
        with suppress(DataError):
            value = table.cell(key, name)
        yield name, float(value) if isinstance(value, Fraction) else value
