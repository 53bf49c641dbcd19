"""Any catalog file as grids of text, so that one reader judges every format."""

from __future__ import annotations

import csv
import html
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from footwork.sources.catalogs.columns import columns_of, is_header
from footwork.sources.files import decode, read_bytes
from footwork.sources.yaml_nodes import is_null, line_number, yaml_documents, yaml_pairs
from rules_core import DataError
from rules_core.errors import quoted

Rows = list[tuple[int, list[str]]]

_TITLE_ROWS = 200
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass
class Grid:
    """Numbered rows, headings among them. `place` is the file, with its sheet if it has several."""

    place: str
    rows: Rows
    delimiter: str = ""


def read_grids(path: Path, name: str) -> list[Grid]:
    content, ending = read_bytes(path, name), path.suffix.lower()
    if content.startswith(_OLD_OFFICE) or ending in (".ods", ".numbers"):
        raise DataError("Save this spreadsheet as xlsx or CSV, without a password.", name)
    if content.startswith(_ZIP) or ending == ".xlsx":
        from footwork.sources.catalogs.workbooks import sheets  # openpyxl is slow to import

        found = sheets(content, name)
        return [Grid(f"{name}[{t}]" if len(found) > 1 else name, rows) for t, rows in found.items()]
    text = decode(content, name)
    if ending in (".yml", ".yaml", ".json"):
        return [grid for node in yaml_documents(text, name) for grid in _yaml(node, name)]
    if ending in (".md", ".markdown"):
        return _markdown(text, name)
    return [_delimited(text, name)]


def _delimited(text: str, name: str) -> Grid:
    # Counting delimiters would be fooled by cells such as `350; 1,000 kmh`. The header cannot be.
    start = text.split("\n", _TITLE_ROWS)[:_TITLE_ROWS]
    headed = (d for line in start for d in "\t;,|" if is_header(line[:10_000].split(d)))
    delimiter = next(headed, None) or max(",;\t", key="".join(start).count)
    try:
        return Grid(name, list(_records(text, name, delimiter)), delimiter)
    except DataError:
        if delimiter != "\t":
            raise
        # Text pasted from a sheet has its quotation marks as they were typed.
        return Grid(name, [(n, line.split("\t")) for n, line in enumerate(text.split("\n"), 1)])


def _records(text: str, name: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    padded = re.compile(rf'(?<=[^"{delimiter}\s]") +(?=[{delimiter}\n]|$)')
    lines = io.StringIO(text if _is_strict(text, delimiter) else padded.sub("", text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise DataError(
            "A cell that opens with a quotation mark must close with one. "
            'Inside such a cell, write a quotation mark twice: """Red"" Five".',
            f"{name}:{line}",
        ) from None


def _is_strict(text: str, delimiter: str) -> bool:
    """False if, among other things, spaces follow a closing quotation mark."""
    try:
        list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _markdown(text: str, name: str) -> list[Grid]:
    # What a page hides from its readers must not come back through its table.
    hidden = re.compile(r"<!--.*?-->|%%.*?%%|^(```|~~~).*?^\1", re.DOTALL | re.MULTILINE)
    shown = hidden.sub(lambda match: "\0\n" * match[0].count("\n") + "\0", text)
    lines = [
        (number, line.replace("\0", "").lstrip("> \t").rstrip())
        for number, line in enumerate(shown.split("\n"), 1)
        if "\0" not in line or line.strip("\0 \t")
    ]
    grids: list[Grid] = []
    for filled, block in groupby(lines, key=lambda line: bool(line[1])):
        rows = [(n, _markdown_cells(line)) for n, line in block if filled and "|" in line]
        body = [row for row in rows if not all(re.fullmatch(":?-+:?", cell) for cell in row[1])]
        if len(body) < len(rows) or any(is_header(cells) for _, cells in islice(rows, 1)):
            grids.append(Grid(name, body, "|"))
        elif grids:  # rows cut off from their table by a blank line
            grids[-1].rows += [row for row in rows if len(row[1]) > 1]
    return grids


def _markdown_cells(line: str) -> list[str]:
    line = re.sub(r"\[\[(?:[^][|]*\|)?([^][]*)\]\]", r"\1", line)
    inner = re.sub(r"^\||(?<!\\)\|$", "", line)
    return [_unmarked(cell.strip()) for cell in re.split(r"(?<!\\)\|", inner)]


def _unmarked(cell: str) -> str:
    cell = re.sub(r"\[([^][]*)\]\([^()]*\)", r"\1", re.sub(r"<br ?/?>", " ", cell))
    cell = re.sub(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)(.{1,500}?)(?<=\S)\1(?!\w)", r"\2", cell)
    cell = re.sub(r"\\([^\w\s]|_)", r"\1", cell)
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), cell)


def _yaml(node: Node, name: str, group: str = "") -> Iterator[Grid]:
    """Entries in a list or under their names. Each is a grid, since each has its own keys."""
    if isinstance(node, SequenceNode):
        for item in node.value:
            yield from _yaml_entry(item, name) if _is_entry(item) else _yaml_named(item, name, "-")
    elif _is_entry(node) and not group:
        yield from _yaml_entry(node, name)
    else:
        yield from _yaml_named(node, name, group)


def _is_entry(node: Node, column: str = "name") -> bool:
    keys = [str(key.value) for key, _ in node.value] if isinstance(node, MappingNode) else []
    grouping = bool(keys) and not any(isinstance(value, ScalarNode) for _, value in node.value)
    found = columns_of(keys)
    return (column in found or "move" in found) and not (grouping and "move" not in found)


def _yaml_named(node: Node, name: str, group: str) -> Iterator[Grid]:
    if not isinstance(node, MappingNode):
        raise DataError(
            "Write each entry as “Wookiee: 11/15”, or with “name:” and “move:”.",
            f"{name}:{line_number(node)}",
        )
    for key, value in node.value:  # a repeated name is reported later, with every other fault
        line, title = line_number(key), _yaml_text(key, name)
        if isinstance(value, ScalarNode):
            yield Grid(name, [(line, ["name", "move"]), (line, [title, _yaml_text(value, name)])])
        elif group or _is_entry(value, "move"):
            yield from _yaml_entry(value, name, title)
        else:
            yield from _yaml(value, name, title)


def _yaml_entry(node: Node, name: str, title: str = "") -> Iterator[Grid]:
    line = line_number(node)
    if not isinstance(node, MappingNode):
        raise DataError("Give this entry one Move, as in “Wookiee: 11/15”.", f"{name}:{line}")
    values = {key.value: value for key, value in yaml_pairs(node, name)}
    if cut_off := [key for key in values if key[:1].isdigit() and is_null(values[key])]:
        message = f"A comma has cut {quoted(cut_off[0])} off its Move. Put the Move in quotes."
        raise DataError(message, f"{name}:{line}")
    found = columns_of(list(values))
    used = {place for places in found.values() for place in places}
    cells = {
        key: _yaml_text(value, name) if place in used else ""
        for place, (key, value) in enumerate(values.items())
    }
    if "name" not in found or (title and "name" not in map(str.lower, cells)):
        cells["name"] = title
    if "move" not in found:
        cells["move"] = ""
    yield Grid(name, [(line, list(cells)), (line, list(cells.values()))])


def _yaml_text(node: Node, name: str) -> str:
    parts = node.value if isinstance(node, SequenceNode) else [node]
    if not all(isinstance(part, ScalarNode) for part in parts):
        where = f"{name}:{line_number(node)}"
        raise DataError("This should be one value. If it is text, put it in quotes.", where)
    return ", ".join(part.value for part in parts if not is_null(part))
