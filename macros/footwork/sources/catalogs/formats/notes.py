"""A folder of notes as a table: a row for each note, and a column for each property."""

from __future__ import annotations

import re
from pathlib import Path

from yaml import MappingNode

from footwork.sources.catalogs.formats.entries import Cells, cells_of, grid_of
from footwork.sources.catalogs.formats.grid import Grid
from footwork.sources.files import decode, read_bytes
from footwork.sources.notes.markup import is_page, split_front_matter
from footwork.sources.notes.secrets import is_secret
from footwork.sources.yaml_nodes import yaml_documents


def notes_grid(folder: Path, name: str) -> Grid:
    notes = {}
    for path in sorted(folder.rglob("*"), key=lambda path: path.name.casefold()):
        inside = path.relative_to(folder).as_posix()
        if is_page(inside) and path.is_file() and "/." not in f"/{inside}":
            text = decode(read_bytes(path, f"{name}/{inside}"), f"{name}/{inside}")
            if not is_secret(text):
                notes[inside] = _properties(text, f"{name}/{inside}", path.stem)
    grid = grid_of(name, enumerate(notes.values(), 1))
    grid.pages = dict(enumerate(notes, 1))
    return grid


def _properties(text: str, name: str, stem: str) -> Cells:
    front = re.sub(r"(?m)^(---|\.\.\.)[ \t]*$", "", split_front_matter(text)[0])
    nodes = [node for node in yaml_documents(front, name) if isinstance(node, MappingNode)]
    return {"name": stem, **(cells_of(nodes[0], name) if nodes else {})}
