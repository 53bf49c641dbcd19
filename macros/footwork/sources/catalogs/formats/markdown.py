"""The tables in a Markdown text."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from footwork.sources.catalogs.formats.grid import Grid, Lines, Preset

MARK = re.compile(r"(?:^|(?<=[|\s]))\^([^\W_][\w-]*)$")
"""Obsidian's block id, which names the table above it."""

Numbered = Sequence[tuple[int, str]]

_NO_TABLE = re.compile(r"<!--.*?-->|^[ \t>]*(`{3,}|~{3,}).*?^[ \t>]*\1", re.DOTALL | re.MULTILINE)


def markdown_grids(text: Numbered, name: str, preset: Preset) -> list[Grid]:
    """Every table in a file that is there to be read as data."""
    grids: list[Grid] = []
    for rows, ruled, mark in _blocks(text):
        if ruled or (rows and preset.is_header(rows[0][1])):
            grids.append(Grid(name, rows, "|", mark, headed=True))
        elif grids:  # rows cut off from their table by a blank line
            grids[-1].rows += [row for row in rows if len(row[1]) > 1]
            grids[-1].title = grids[-1].title or mark
    return grids


def marked_grids(text: Numbered, name: str) -> Iterator[Grid]:
    """The tables of a page that have a `^name`, just as the page shows them."""
    above: Lines = []
    for rows, ruled, mark in _blocks(text):
        table = rows if ruled else above if not rows else []
        if mark and table:
            yield Grid(name, table, "|", mark, headed=True)
        above = rows if ruled and not mark else []


def _blocks(text: Numbered) -> Iterator[tuple[Lines, bool, str]]:
    """For each run of lines: its rows, whether it has a table's rule, and its mark."""
    whole = "\n".join(line for _, line in text)
    shown = _NO_TABLE.sub(lambda match: "\0\n" * match[0].count("\n") + "\0", whole)
    lines = [
        (number, line.replace("\0", "").lstrip("> \t").rstrip())
        for (number, _), line in zip(text, shown.split("\n"), strict=True)
        if "\0" not in line or line.strip("\0 \t>")
    ]
    for filled, group in groupby(lines, key=lambda line: bool(line[1])):
        block = list(group) if filled else []
        while block:
            end = next((n for n, (_, line) in enumerate(block) if _mark(line)), len(block) - 1)
            yield _block(block[: end + 1])
            block = block[end + 1 :]


def _block(lines: list[tuple[int, str]]) -> tuple[Lines, bool, str]:
    rows = [(n, _cells(MARK.sub("", line).rstrip())) for n, line in lines if "|" in line]
    rules = [n for n, (_, row) in enumerate(rows) if all(re.fullmatch(":?-+:?", c) for c in row)]
    first = max(0, rules[0] - 1) if rules else 0
    body = [row for n, row in enumerate(rows) if n >= first and n not in rules]
    return body, bool(rules), _mark(lines[-1][1]) if rows or len(lines) == 1 else ""


def _mark(line: str) -> str:
    """One that ends a paragraph is the paragraph's."""
    found = MARK.search(line) if "^" in line else None
    return found[1] if found and (found.start() == 0 or "|" in line) else ""


def _cells(line: str) -> list[str]:
    line = re.sub(r"\[\[[^][]*\]\]", lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line)
    inner = re.sub(r"^\||(?<!\\)\|$", "", line)
    return [_unmarked(cell.strip()) for cell in re.split(r"(?<!\\)\|", inner)]


def _unmarked(cell: str) -> str:
    """Its links stay, to be judged with every other format's."""
    cell = re.sub(
        r"\{\{ *roll\( *[\"']([^\"']*)[\"'] *\) *\}\}", r"\1", re.sub(r"<br ?/?>", "\n", cell)
    )
    cell = re.sub(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)(.{1,500}?)(?<=\S)\1(?!\w)", r"\2", cell)
    cell = re.sub(r"\\([^\w\s]|_)", r"\1", cell)
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), cell)
