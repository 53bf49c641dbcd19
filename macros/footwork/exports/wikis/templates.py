"""A page with a gap for all that a reader's rules can change: see `rules_core.wikis.copies`."""

from __future__ import annotations

from footwork.content.site import SitePage
from footwork.exports.edition import Target, games_on
from footwork.exports.wikis.articles import Articles, address_text
from rules_core.html.trees import Element
from rules_core.paper.views import name_of
from rules_core.wikis.document import Node, Piece, paragraph


class Templates(Articles):
    def prepare(self, body: Element) -> None:
        for view in body.xpath("//rules-view[not(@data-fixed)]"):
            _make_gap(view, view.get("data-view"))
        for switch in body.xpath("//label/input[@data-house-rule]"):
            _make_gap(switch.getparent(), name_of("switch", switch.get("data-house-rule")))

    def lookups(self, id: str) -> tuple[Node, ...]:
        lookups, page = self._edition.lookups, self._page.html
        gap = paragraph(Node("view", (), lookups.name(id, page)))
        return (gap,) if lookups.view(id, page) else ()

    def live_link(self, id: str, words: str) -> Node | None:
        address = self._edition.live(Target(self._page.url, self._page, f"calc={id}"))
        return Node("calculator", (words,), address_text(address))

    def made_under(self, page: SitePage) -> Piece:
        games = [game.id for game in games_on(self._edition.site, page)]
        return Node("view", (), name_of("made", games[0], games[1:])) if games else ""


def _make_gap(element: Element, name: str) -> None:
    element.tag, element.text, element[:] = "rules-gap", None, []
    element.set("data-view", name)
