"""Macros for the two pages that belong to the reader: the party and the table screen."""

from __future__ import annotations

from collections.abc import Iterator

from footwork.content.site import Site
from rules_core import Calculator, DataError, Entry, Lookup, Table, View
from rules_core.asking.party import Party
from rules_core.html.markup import Content, Html, tag
from rules_core.html.party import party_html


class Macros:
    def __init__(self, site: Site) -> None:
        self._site = site

    def party(self) -> str:
        """The reader's saved characters and vehicles. With this page, calculators offer them."""
        book, rules = self._site.book, self._site.rules
        parties = book.every(Party)
        if not parties:
            return "None of this site’s games keeps a party."
        games = [tag("option", book.games[p.game].title, value=p.game) for p in parties]
        # Templates, so that only the chosen game's party comes alive.
        held = [tag("template", party_html(rules, p, "party"), data_for=p.game) for p in parties]
        return self._page("party", "rules-parties", _menu("party-game", "Game", games), held)

    def screen(self) -> str:
        """Whatever the reader has pinned. With this page, calculators and tables offer Pin."""
        prompt = tag("option", "Choose…", value="")
        menu = _menu("screen-pin", "Pin a calculator or table", [prompt, *self._pinnable()])
        return self._page("screen", "rules-screen", menu, tag("rules-handout"))

    def _pinnable(self) -> Iterator[Html]:
        book = self._site.book
        kinds: dict[type[Entry], str] = {
            Calculator: "Calculator",
            Party: "",
            View: "Table",
            Table: "Table",
            Lookup: "Lookup",
        }
        # Raw data that a view presents is kept off the menu, though a page may offer to pin it.
        presented = {table.id for view in book.every(View) for table in view.shows}
        for tool in book.tools.values():
            yield tag("option", tool.title, value=tool.id, data_title=tool.title)
        for game in book.games.values():
            options = (
                tag(
                    "option",
                    f"{word}: {entry.title}" if word else entry.title,
                    value=entry.id,
                    data_title=entry.title,
                    hidden=entry.id in presented,
                    disabled=entry.id in presented,
                )
                for kind, word in kinds.items()
                for entry in book.every(kind, game.id)
            )
            yield tag("optgroup", options, label=game.title)

    def _page(self, macro: str, element: str, *content: Content) -> str:
        id, page = f"footwork.{macro}", self._site.page
        if id in page.anchors:
            raise DataError(f"{macro}() can be used once on a page.")
        page.anchors[id] = id
        apology = tag("noscript", tag("p", "This page needs scripts, which are off."))
        inside = tag(element, apology, tag("div", content, class_="fw-live", hidden=True))
        return page.hold(
            tag("rules-block", inside, id=id, data_search_exclude=True, data_live_only=True)
        )


def _menu(id: str, label: str, options: list[Html]) -> Html:
    menu = tag("select", options, id=id, autocomplete="off")
    return tag("div", tag("label", label, for_=id), menu, class_="fw-field fw-menu")
