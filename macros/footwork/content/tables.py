"""Showing the Markdown tables that a page marks with `^name`."""

from __future__ import annotations

import re

from footwork.content.dice.random_tables import with_random_tables
from footwork.content.site import Site
from footwork.sources.catalogs.formats.markdown import marked_grids
from footwork.sources.catalogs.pages import page_tables
from rules_core.declared.tables import DataTable
from rules_core.html.entries import credit_html
from rules_core.html.markup import Html, join, tag
from rules_core.html.tables import is_long, table_html, takers_of

_FLAG = "\ufddb"  # a noncharacter, so no page has one of its own
_FLAGGED = re.compile(f" ?{_FLAG}([^{_FLAG}]*){_FLAG} ?")
_TABLE = re.compile(r"<table>\n<thead>\n.*?</table>", re.DOTALL)
_ROW = re.compile(r"<tr>(.*?)</tr>", re.DOTALL)
_CELL = re.compile(r"<td\b[^<>]*>(.*?)</td>", re.DOTALL)
_DICE = re.compile(r"(?<![^\W\d])d[0-9%]", re.IGNORECASE)


def flagged(site: Site, markdown: str, keep_marks: bool) -> str:
    """Put each marked table's id in its first heading, to know it again once it is HTML."""
    if "^" not in markdown:
        return markdown
    marked, lines = page_tables(site.gate).marked, markdown.split("\n")
    for grid in list(marked_grids(list(enumerate(lines)), "")):
        if id := marked.get((site.page.name, grid.title)):
            top, bottom = grid.rows[0][0], grid.rows[-1][0]
            lines[top] = re.sub(r"^[ \t>]*\|?", rf"\g<0>{_FLAG}{id}{_FLAG} ", lines[top])
            mark = re.compile(rf"[ \t]*\^{re.escape(grid.title)}[ \t]*$")
            at = next(n for n in range(bottom, len(lines)) if mark.search(lines[n]))
            lines[at] = lines[at] if keep_marks else mark.sub("", lines[at])
    return "\n".join(lines)


def with_marked_tables(site: Site, html: str) -> str:
    """One stays as Markdown made it, unless it is long, fills a calculator or has a house rule."""

    def shown(found: re.Match[str]) -> str:
        flag = _FLAGGED.search(found[0])
        table = site.book.entries.get(flag[1]) if flag else None
        if not isinstance(table, DataTable):
            return found[0]
        changeable = any(table.id in house.targets for house in site.book.house_rules.values())
        wanted = is_long(table) or takers_of(site.rules, table)
        if not changeable and (not wanted or _DICE.search(table.headings[0])):
            return f"{tag('span', id=_anchor(site, table.id))}{found[0]}"
        with_random_tables(site, _FLAGGED.sub("", found[0]))  # for its warnings
        now = site.rules.find(table.id, DataTable)
        rows = [[*map(Html, _CELL.findall(row))] for row in _ROW.findall(found[0])[1:]]
        alike = now is table and [*map(len, rows)] == [len(row.cells) for row in table.rows]
        sheet = table_html(site.rules, now, formatted=rows if alike else ())
        return placed(
            site, table.id, f"entry:{table.id}", join(sheet, credit_html(site.rules, now))
        )

    return _FLAGGED.sub("", _TABLE.sub(shown, html)) if _FLAG in html else html


def placed(site: Site, id: str, view: str, html: Html) -> Html:
    """The first time that a page shows a table, it takes the links to it and to its rows."""
    anchor = _anchor(site, id)
    content = html if anchor else Html(re.sub(r'<tr id="[^"]*"', "<tr", html))
    return tag("rules-view", content, data_view=view, id=anchor, class_="fw-block")


def _anchor(site: Site, id: str) -> str | None:
    return None if id in site.page.anchors else site.page.anchors.setdefault(id, id)
