"""From a file, a folder of notes or YAML rows to the record of a table."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from footwork.locations import raise_any
from footwork.sources.catalogs.formats import read_grids, yaml_grids
from footwork.sources.catalogs.formats.entries import entry_grids, yaml_text
from footwork.sources.catalogs.formats.grid import Grid, Preset
from footwork.sources.catalogs.formats.notes import notes_grid
from footwork.sources.catalogs.rows import Headed, headed
from footwork.sources.secrets.gate import Gate
from footwork.sources.yaml_nodes import line_number, yaml_pairs
from rules_core import DataError
from rules_core.declared.tables import TableRecord
from rules_core.declared.tables.names import column_name
from rules_core.declared.tables.units import read_ratios
from rules_core.errors import quoted, unknown
from rules_core.text import listed

ANYTHING = Preset(entry_grids)
EVERY = "*"
"""Among `columns`, all that would be shown if none were named."""

_log = logging.getLogger("mkdocs.plugins.footwork")
_LONG_FORM = ("file", "rows", "title", "sheet", "columns", "ratios")


@dataclass(frozen=True)
class Wishes:
    """What an author may say about a table. `where` is the place at which they said it."""

    title: str = ""
    sheet: str = ""
    columns: Sequence[str] = ()
    ratios: Sequence[str] = ()
    where: str = ""


def table_from_file(
    gate: Gate, path: Path, id: str, wishes: Wishes | None = None
) -> TableRecord | None:
    """`path` is a file or a folder of notes. None if all of it is withheld."""
    path = Path(os.path.normpath(path.absolute()))
    # The name is published, so it must not show the author's own folders.
    name = path.relative_to(gate.root).as_posix() if path.is_relative_to(gate.root) else path.name
    withheld = len(gate.withheld)
    if path.is_dir():
        grids: list[Grid] | None = [notes_grid(gate, path, name)]
    else:
        grids = read_grids(gate, path, name, ANYTHING)
    if grids is None:
        return None
    if (path.is_dir() or len(gate.withheld) > withheld) and all(len(g.rows) < 2 for g in grids):
        return None
    return record_of(grids, name, id, wishes or Wishes())


def table_from_yaml(gate: Gate, node: Node, name: str, id: str, folder: Path) -> TableRecord | None:
    """A file's name from `folder`, or rows, or either as `file:` or `rows:` beside the `Wishes`."""
    wishes = Wishes(where=f"{name}:{line_number(node)}")
    pairs = yaml_pairs(node, name) if isinstance(node, MappingNode) else []
    parts = {key.value: value for key, value in pairs}
    if sources := parts.keys() & {"file", "rows"}:
        for key, _ in pairs:
            if key.value not in _LONG_FORM:
                message = unknown("part of a table called", key.value, _LONG_FORM)
                raise DataError(message, f"{name}:{line_number(key)}")
        if len(sources) > 1:
            raise DataError("Give a table a file or rows, not both.", wishes.where)
        node = parts[sources.pop()]
        title, sheet = ("".join(_texts(parts.get(key), name)) for key in ("title", "sheet"))
        columns, ratios = (list(_texts(parts.get(key), name)) for key in ("columns", "ratios"))
        wishes = Wishes(title, sheet, columns, ratios, wishes.where)
    if not isinstance(node, ScalarNode):
        return record_of(yaml_grids(gate, [node], name, ANYTHING), wishes.where, id, wishes)
    return table_from_file(gate, find_file(node.value, [folder], wishes.where), id, wishes)


def find_file(written: str, folders: Sequence[Path], where: str) -> Path:
    """The file or folder, in the first of `folders` that has it."""
    name = written.strip().replace("\\", "/").rstrip("/")
    for folder in folders:
        if name and (folder / name).exists():
            return folder / name
    start = name.removesuffix(Path(name).name)
    beside = {start + each.name for folder in folders for each in (folder / start).glob("[!.]*")}
    raise DataError(unknown("file or folder", name, sorted(beside)), where)


def record_of(
    grids: list[Grid], name: str, id: str, wishes: Wishes, warn: bool = True
) -> TableRecord:
    wishes = replace(wishes, where=wishes.where or name)
    first, *others = _chosen(grids, name, wishes)
    tables = [first, *(table for table in others if table.names == first.names)]
    raise_any(fault for table in tables for fault in table.faults)
    for warning in (warning for table in tables if warn for warning in table.warnings):
        _log.warning(warning)
    if left := [table.title or table.where for table in others if table.names != first.names]:
        _log.warning(
            f"{name}: Only its first table is read, and not {listed(map(quoted, left))}. "
            "Choose one with “sheet”: a sheet's name, or a Markdown table's ^name."
        )
    places = _places(first, wishes)
    try:
        read_ratios(wishes.ratios)
    except DataError as error:
        raise DataError(error.message, wishes.where) from None
    words = re.sub("[-_]", " ", id.partition(".")[2])
    record = TableRecord(
        id=id,
        title=wishes.title or words.capitalize(),
        headings=[first.headings[place] for place in places],
        rows=[[cells[place] for place in places] for table in tables for cells in table.rows],
        where=first.where,
    )
    if wishes.ratios:
        record["ratios"] = list(wishes.ratios)
    if any(first.pages):
        record["pages"] = first.pages
    return record


def _chosen(grids: list[Grid], name: str, wishes: Wishes) -> list[Headed]:
    if wishes.sheet:
        titles = [grid.title for grid in grids if grid.title]
        grids = [g for g in grids if column_name(g.title) == column_name(wishes.sheet)]
        if not grids:
            raise DataError(unknown(f"sheet in {name} called", wishes.sheet, titles), wishes.where)
    tables = [table for table in map(headed, grids) if table.rows or table.faults]
    if not tables:
        raise DataError("There is no table here: no headings with a row under them.", name)
    return tables


def _places(table: Headed, wishes: Wishes) -> list[int]:
    places = []
    for column in wishes.columns or [EVERY]:
        if column == EVERY:
            places += [n for n, name in enumerate(table.names) if name not in table.unasked]
        elif column_name(column) in table.names:
            places.append(table.names.index(column_name(column)))
        else:
            raise DataError(unknown("column", column, table.headings), wishes.where)
    return list(dict.fromkeys(places))


def _texts(node: Node | None, name: str) -> Iterator[str]:
    for item in node.value if isinstance(node, SequenceNode) else [node] if node else []:
        yield yaml_text(item, name)
