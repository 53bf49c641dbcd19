"""From a file, a folder of notes or YAML rows to the record of a table."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from footwork.locations import raise_any
from footwork.sources.catalogs.formats import read_grids
from footwork.sources.catalogs.formats.entries import entry_grids, yaml_text
from footwork.sources.catalogs.formats.grid import Grid, Preset
from footwork.sources.catalogs.formats.notes import notes_grid
from footwork.sources.catalogs.rows import Headed, headed
from footwork.sources.yaml_nodes import line_number, yaml_pairs
from rules_core import DataError
from rules_core.declared.tables import TableRecord
from rules_core.declared.tables.names import column_name
from rules_core.declared.tables.units import read_ratios
from rules_core.errors import quoted, unknown
from rules_core.text import listed

ANYTHING = Preset(entry_grids)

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


def table_from_file(path: Path, name: str, id: str, wishes: Wishes | None = None) -> TableRecord:
    """`path` is a file or a folder of notes. `name`, which is published, is what to call it."""
    grids = [notes_grid(path, name)] if path.is_dir() else read_grids(path, name, ANYTHING)
    return record_of(grids, name, id, wishes or Wishes())


def table_from_yaml(node: Node, name: str, id: str, folder: Path) -> TableRecord:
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
        return record_of(list(entry_grids(node, name)), wishes.where, id, wishes)
    path, file = find_file(node.value, [folder], wishes.where)
    return table_from_file(path, file, id, wishes)


def find_file(written: str, folders: Sequence[Path], where: str) -> tuple[Path, str]:
    """The file in the first of the folders that has it, and a name that shows no author's home."""
    name = written.strip().replace("\\", "/").rstrip("/")
    for folder in folders:
        if name and (path := (folder / name).resolve()).exists():
            return path, path.name if Path(name).is_absolute() else name
    start = name.removesuffix(Path(name).name)
    beside = {start + each.name for folder in folders for each in (folder / start).glob("[!.]*")}
    raise DataError(unknown("file or folder", name, sorted(beside)), where)


def record_of(grids: list[Grid], name: str, id: str, wishes: Wishes) -> TableRecord:
    wishes = replace(wishes, where=wishes.where or name)
    first, *others = _chosen(grids, name, wishes)
    tables = [first, *(table for table in others if table.names == first.names)]
    raise_any(fault for table in tables for fault in table.faults)
    for warning in (warning for table in tables for warning in table.warnings):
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
    if first.pages:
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
    for column in wishes.columns:
        if column_name(column) not in table.names:
            raise DataError(unknown("column", column, table.headings), wishes.where)
    chosen = [table.names.index(column_name(column)) for column in wishes.columns]
    return list(dict.fromkeys(chosen or range(len(table.names))))


def _texts(node: Node | None, name: str) -> Iterator[str]:
    for item in node.value if isinstance(node, SequenceNode) else [node] if node else []:
        yield yaml_text(item, name)
