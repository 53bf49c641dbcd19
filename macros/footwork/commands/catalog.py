"""Show how a catalog file is read."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from footwork.locations import raise_any
from footwork.sources.catalogs.move.rows import CatalogRow, Reading, every_listing, read_catalogs
from rules_core.text import count, listed, number

_WIDEST = 40


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a CSV, TSV, xlsx, YAML or Markdown file")
    parser.add_argument("--json", action="store_true", help="print one object for each row")


def run(options: Namespace) -> None:
    (reading,) = read_catalogs([(Path(options.file), options.file)])
    raise_any(reading.faults)
    for warning in reading.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print(json.dumps([*map(_to_data, reading.rows)], indent=2) if options.json else _table(reading))


def _to_data(row: CatalogRow) -> dict[str, object]:
    first, *others = (rate._asdict() for rate in row.rates)
    words = {"kind": row.kind, "notes": row.notes, "source": row.source}
    return {"name": row.name, **first, **words, "other_moves": others}


def _table(reading: Reading) -> str:
    lines = [["Name", "Move", "Maximum", "Way", "Kind", "Notes", "Source"]]
    for name, move, maximum, *words in every_listing([reading]):
        lines.append([name, number(move), "" if maximum is None else number(maximum), *words])
    columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
    widths = [min(_WIDEST, max(map(len, column))) for column in columns]
    rows = [
        "  ".join(map(str.ljust, cells, widths)).rstrip() for cells in zip(*columns, strict=True)
    ]
    unused = f" Columns not used: {listed(reading.unused)}." if reading.unused else ""
    return "\n".join([*rows, "", f"Read {count(len(reading.rows), 'row')}.{unused}"])
