"""Marks Markdown tables whose sentences a phone would squeeze to a word a line, to be stacked."""

from __future__ import annotations

import re
from html import escape, unescape
from itertools import cycle

from footwork.build import Build

# In characters, on a screen 360 pixels wide.
_SCREEN, _PADDING, _READABLE_LINE, _SENTENCE = 45, 5, 24, 40

# Only Markdown's own tables start so. Ours have a class, and hand-written ones may merge cells.
_TABLE = re.compile(r"<table>\n<thead>\n.*?</table>", re.DOTALL)
_CELL = re.compile(r"<(t[hd])\b([^<>]*)>(.*?)</\1>", re.DOTALL)


def prepare(build: Build) -> None:
    for page in build.site.pages.values():
        page.html = _TABLE.sub(lambda table: marked(table[0]), page.html)


def marked(table: str) -> str:
    cells = _CELL.findall(table)
    texts = [unescape(re.sub(r"<[^<>]*>", "", content)) for _, _, content in cells]
    count = sum(kind == "th" for kind, _, _ in cells)
    is_plain = count and len(cells) == count * table.count("<tr>") and table.count("<table") == 1
    if not is_plain or not _is_squeezed([texts[n::count] for n in range(count)]):
        return table
    headings = cycle(texts[:count])

    def labelled(cell: re.Match[str]) -> str:
        if cell[1] == "th":
            return cell[0]
        return f'<td{cell[2]} data-heading="{escape(next(headings))}">{cell[3]}</td>'

    return _CELL.sub(labelled, table).replace("<table>", "<table data-wordy>", 1)


def _is_squeezed(columns: list[list[str]]) -> bool:
    has_sentences = any(len(cell) > _SENTENCE for column in columns for cell in column)
    needed = sum(_PADDING + max(map(_width, column)) for column in columns)
    return has_sentences and len(columns) > 1 and needed > _SCREEN


def _width(cell: str) -> int:
    return max([min(len(cell), _READABLE_LINE), *map(len, cell.split())])
