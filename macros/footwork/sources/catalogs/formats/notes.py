"""A folder of notes as a table: a row for each note, and a column for each property."""

from __future__ import annotations

import re
from pathlib import Path

from yaml import MappingNode

from footwork.locations import raise_any
from footwork.sources.catalogs.formats.entries import Cells, cells_of, grid_of
from footwork.sources.catalogs.formats.grid import Grid
from footwork.sources.notes.markup import is_page, split_front_matter
from footwork.sources.secrets.data import LOCK
from footwork.sources.secrets.folders import files_in
from footwork.sources.secrets.gate import Gate
from rules_core import DataError
from rules_core.declared.tables.names import column_name, loosely

# Properties that say how to show or find a note, and not what it is about.
_HOUSEKEEPING = re.compile(
    r"alias(es)?|tags?|css_?class(es)?|title|hide|icon|template|layout|permalink|slug|order"
    r"|obsidianuimode|former_addresses|render_macros|search_\w+|dg_\w+|(date_)?(created|modified)"
)


def notes_grid(gate: Gate, folder: Path, name: str) -> Grid:
    under_docs = {path: page for page, path in gate.files.items()}
    notes: list[tuple[Cells, str]] = []
    faults = []
    secret = {note.path for note in gate.notes.values() if note.mark}  # shown only to the GM
    for inside, path in files_in(folder).items():
        page = under_docs.get(path, "")
        if not is_page(inside):
            continue
        try:
            text = gate.pages.get(page) if page else gate.page(path, f"{name}/{inside}")
            cells = _properties(gate, text.spaced, f"{name}/{inside}") if text else None
        except DataError as error:
            faults.append(error)
            continue
        is_index = path.stem.lower() in ("index", "_index", "readme", path.parent.name.lower())
        if cells is not None and not (is_index and all(map(_is_housekeeping, cells))):
            cells = {"name": cells.get("title") or path.stem, **cells}
            if path in secret and LOCK not in cells["name"]:
                cells["name"] += f" {LOCK}"
            notes.append((cells, page))
    raise_any(faults)
    notes.sort(key=lambda note: loosely(note[0]["name"]))
    grid = grid_of(name, enumerate((cells for cells, _ in notes), 1))
    grid.pages = dict(enumerate((page for _, page in notes), 1))
    grid.unasked = {column_name(title) for title in grid.rows[0][1] if _is_housekeeping(title)}
    return grid


def _is_housekeeping(key: str) -> bool:
    return bool(_HOUSEKEEPING.fullmatch(column_name(key)))


def _properties(gate: Gate, text: str, name: str) -> Cells | None:
    front = re.sub(r"(?m)^(---|\.\.\.)[ \t]*$", "", split_front_matter(text)[0])
    nodes = gate.yaml_in(front, name)
    if nodes is None:
        return None
    return cells_of(nodes[0], name) if nodes and isinstance(nodes[0], MappingNode) else {}
