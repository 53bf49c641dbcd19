"""Any table's file as grids of text, so that one reader judges every format."""

from __future__ import annotations

from pathlib import Path

from footwork.sources.catalogs.formats.delimited import delimited_grid
from footwork.sources.catalogs.formats.grid import Grid, Preset
from footwork.sources.catalogs.formats.markdown import markdown_grids
from footwork.sources.files import decode, read_bytes
from footwork.sources.notes.markup import is_page
from footwork.sources.yaml_nodes import yaml_documents
from rules_core import DataError

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_grids(path: Path, name: str, preset: Preset) -> list[Grid]:
    content, ending = read_bytes(path, name), path.suffix.lower()
    if content.startswith(_OLD_OFFICE) or ending in (".ods", ".numbers"):
        raise DataError("Save this spreadsheet as xlsx or CSV, without a password.", name)
    if content.startswith(_ZIP) or ending == ".xlsx":
        # openpyxl is slow to import.
        from footwork.sources.catalogs.formats.workbooks import sheet_grids

        return sheet_grids(content, name, preset)
    text = decode(content, name)
    if ending in (".yml", ".yaml", ".json"):
        return [g for node in yaml_documents(text, name) for g in preset.yaml_grids(node, name)]
    if is_page(path.name):
        return markdown_grids(text, name, preset)
    return [delimited_grid(text, name, preset)]
