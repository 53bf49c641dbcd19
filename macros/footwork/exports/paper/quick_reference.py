"""Each game on one side of paper: its tables, its lookups and as many rules as then fit."""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import ceil

from footwork.exports.bare import BarePages
from footwork.exports.edition import Edition, games_on
from footwork.exports.trees import Element, parse
from footwork.locations import line_of
from rules_core import DataError, Entry, Game, Lookup, Rule, Ruling, Table, View
from rules_core.errors import unknown
from rules_core.html.calculators import switches_html
from rules_core.html.entries import entry_html
from rules_core.html.markup import Html, join, tag

FOLDER = "quick-reference"

# Measured against web/bare/reference.css, in lines of text, on the shorter of A4 and Letter.
_LINES = 150
_LETTERS_IN_A_LINE = 72
_LETTERS_IN_A_PROSE_LINE = 66  # its right edge is ragged
_MOST_LINES_IN_A_BLOCK = 24
# What has been chosen may fill this share of the sheet once each kind has had its turn.
_TURNS = (((View, Table), 0.4), ((Lookup,), 0.62), ((Rule,), 1), ((View, Table, Lookup), 1))


def address_of(game: Game) -> str:
    return f"{FOLDER}/{game.id}.html"


def add_quick_references(edition: Edition, pages: BarePages) -> None:
    rules = edition.rules
    for game in games_of(edition):
        blocks = _named(edition, game) or _fitted(edition, game)
        views = (
            tag("rules-view", html, data_view=f"entry:{id}", class_="fw-block")
            for id, html in blocks.items()
        )
        header = tag(
            "header",
            tag("h1", f"{game.title}: quick reference"),
            switches_html(rules, rules.book.house_rules_for(game.id)),
            tag(
                "div",
                tag(
                    "button", "Print", type="button", class_="fw-button fw-primary", data_print=True
                ),
                tag("a", "Back to the rules", data_rule=game.id),
                class_="fw-buttons",
            ),
        )
        credit = f"{edition.title}. {game.credit or game.source.title}"
        body = join(header, tag("main", views), tag("footer", credit, class_="fw-source"))
        pages.add(address_of(game), f"{game.title}: quick reference", "reference", body)


def games_of(edition: Edition) -> list[Game]:
    """The games that have a page of their own."""
    alone = (games_on(edition.site, page) for page in edition.pages)
    ids = {games[0].id for games in alone if len(games) == 1}
    return [game for game in edition.site.book.games.values() if game.id in ids]


def _html(edition: Edition, entry: Entry) -> Html:
    if isinstance(entry, Lookup):
        return edition.lookups.table(entry)
    return entry_html(edition.rules, entry.id)


def _named(edition: Edition, game: Game) -> dict[str, Html]:
    """What the game's first page lists under `quick_reference` in its front matter."""
    page = edition.site.pages.get(f"{game.id}/index.md")
    if page is None:
        return {}
    ids = page.properties.get("quick_reference")
    entries = edition.site.book.entries
    known = [id for id, entry in entries.items() if isinstance(entry, Rule | Table | View | Lookup)]
    ids = (
        [str(id) for id in ids]
        if isinstance(ids, list)
        else str(ids or "").replace(",", " ").split()
    )
    for id in ids:
        if id not in known:
            where = line_of(page.path, id)
            raise DataError(f"quick_reference: {unknown('rule or table', id, known)}", where)
    return {id: _html(edition, edition.rules.find(id, Entry)) for id in ids}


def _fitted(edition: Edition, game: Game) -> dict[str, Html]:
    entries = list(dict.fromkeys(_candidates(edition, game)))
    chosen: dict[str, Html] = {}
    drawn: dict[str, tuple[Html, float]] = {}
    used = 0.0
    for kinds, share in _TURNS:
        for entry in entries:
            if entry.id in chosen or not isinstance(entry, kinds) or used + 3 > _LINES * share:
                continue
            if entry.id not in drawn:
                html = _html(edition, entry)
                drawn[entry.id] = html, _lines(html)
            html, lines = drawn[entry.id]
            if lines <= _MOST_LINES_IN_A_BLOCK and used + lines <= _LINES * share:
                chosen[entry.id] = html
                used += lines
    return {
        entry.id: chosen[entry.id] for entry in sorted(entries, key=_rank) if entry.id in chosen
    }


def _rank(entry: Entry) -> int:
    return 0 if isinstance(entry, Rule) else 2 if isinstance(entry, Lookup) else 1


def _candidates(edition: Edition, game: Game) -> Iterator[Entry]:
    """In the order of the game's pages, with rulings and each calculator's later lookups last."""
    pages = [page for page in edition.pages if games_on(edition.site, page) == [game]]
    ids = (id for page in pages for id in re.findall(r'data-view="entry:([^"]+)"', page.html))
    shown = [edition.rules.entries[id] for id in ids if id in edition.rules.entries]
    lookups = [edition.lookups.declared(id) for page in pages for id in page.calculators]
    yield from (entry for entry in shown if not isinstance(entry, Ruling))
    # Chances come first, since they are what nobody can work out at the table.
    yield from (min(each, key=lambda e: "chance" not in e.output) for each in lookups if each)
    yield from (lookup for each in lookups for lookup in each)
    yield from shown


def _lines(html: str) -> float:
    """An estimate of a block's height, on the tall side."""
    if "<svg" in html or "<rules-catalog" in html:
        return _LINES
    block = parse(html)
    lines = 0.6
    for table in block.iter("table"):
        lines += 1.4 + _table_lines(table)
    prose = block.xpath(".//p[not(contains(@class, 'fw-source'))]")
    return lines + ceil(sum(len(p.text_content()) + 1 for p in prose) / _LETTERS_IN_A_PROSE_LINE)


def _table_lines(table: Element) -> float:
    rows = [[" ".join(cell.itertext()) for cell in row] for row in table.iter("tr")]
    columns = list(zip(*rows, strict=False))
    least = [
        max((len(word) for text in c for word in text.split()), default=0) + 2 for c in columns
    ]
    most = [max(map(len, column)) + 2 for column in columns]
    spare = _LETTERS_IN_A_LINE - sum(least)
    if spare < -len(columns):
        return _LINES
    # A browser shares out the spare width by how much more each column could use.
    wanted = max(1, sum(most) - sum(least))
    widths = [a + max(0, spare) * (b - a) / wanted for a, b in zip(least, most, strict=True)]
    return sum(
        0.25 + max(ceil((len(text) + 2) / width) for text, width in zip(row, widths, strict=False))
        for row in rows
    )
