"""A Markdown table headed by dice: each row gets its chance, and the page a way to roll on it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import unescape

from footwork.content.site import Site
from rules_core import DataError
from rules_core.formulas import Scope
from rules_core.html.markup import Html
from rules_core.html.rollable.row_dice import with_rolls
from rules_core.html.rollable.tables import dice_heading, random_table
from rules_core.text import typed

# Only Markdown's own tables start so. Ours have a class, and hand-written ones may merge cells.
_TABLE = re.compile(r"(<table>\n<thead>\n.*?</thead>)(.*?)</table>", re.DOTALL)
_HEADING = re.compile(r"<th\b[^<>]*>(.*?)</th>", re.DOTALL)
_ROW = re.compile(r"(<tr>\s*<td\b[^<>]*>)(.*?)(</td>.*?</tr>)", re.DOTALL)
_ROLL = re.compile(r'\s*<rules-roll data-formula="([^"]*)">[^<]*</rules-roll>\s*')
_UNDER_HEADINGS = re.compile(r"[\s>|:]*-[\s|:-]*")


def with_random_tables(site: Site, html: str) -> str:
    def marked(table: re.Match[str]) -> str:
        faults: list[str] = []
        changed = _rollable(table[1], table[2], faults)
        if faults:
            where = _place_of(site, [_text(row) for row in table[0].split("</tr>")])
            site.warnings += (DataError(f"This random table {fault}", where) for fault in faults)
        return changed or table[0]

    return _TABLE.sub(marked, html)


def _rollable(head: str, body: str, faults: list[str]) -> str | None:
    """None if it is no random table. What its author should know is added to `faults`."""
    dice = [_dice_in(heading) for heading in _HEADING.findall(head)]
    cells = [_text(row[2]) for row in _ROW.finditer(body)] if any(dice) else []
    random = random_table(dice, cells, faults)
    if random is None:
        return None
    chances = iter(random.chances())

    def row_html(row: re.Match[str]) -> str:
        return f"{row[1]}{row[2]}{next(chances)}{with_rolls(row[3], faults)}"

    return random.around(Html(f"{head}{_ROW.sub(row_html, body)}</table>"))


def _text(html: str) -> str:
    return typed(unescape(re.sub(r"<[^<>]*>", "", html)))


def _dice_in(heading: str) -> str:
    if roll := _ROLL.fullmatch(heading):
        formula = unescape(roll[1])
        return formula if Scope().sort(formula) == "number" else ""
    return dice_heading(_text(heading))


def _place_of(site: Site, rows: Sequence[str]) -> str:
    """The first line of the table in the page's file that is most like these rows."""
    lines = site.source_lines()

    def likeness(start: int) -> int:
        pairs = zip(rows, [lines[start], *lines[start + 2 :]], strict=False)
        words = [(_words(row), _words(line)) for row, (_, line) in pairs]
        return sum(len(shown & written) - len(shown ^ written) for shown, written in words)

    starts = [
        number
        for number, (_, line) in enumerate(lines[1:])
        if "|" in line and _UNDER_HEADINGS.fullmatch(line)
    ]
    return lines[max(starts, key=likeness)][0] if starts else site.page.path


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
