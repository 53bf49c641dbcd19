"""Lists of pages: a folder's index, a tag's notes, and all the tags."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from html import unescape
from itertools import groupby

from footwork.content.addresses import relative
from footwork.content.site import SitePage
from footwork.content.wiki.tags import Tag
from rules_core.html.markup import Html, tag

_UNORDERED = 500
_LONG = 40


def links_to(pages: Iterable[SitePage], here: SitePage) -> Html:
    pages = _in_order(pages)
    titles = [page.title for page in pages]
    repeated = {title for title, same in groupby(sorted(titles)) if len(list(same)) > 1}

    def item(page: SitePage) -> Html:
        link = tag("a", unescape(page.title), href=relative(page.url, here.url))
        folder = posixpath.dirname(page.name) if page.title in repeated else ""
        return tag("li", link, [" ", tag("small", folder)] if folder else None)

    return tag("ul", [item(page) for page in pages], class_="fw-notes")


def index_of(pages: Sequence[SitePage], here: SitePage) -> Html:
    """A long list is parted by first letter, unless its author has given it an order."""
    initials = {_initial(page) for page in pages}
    if len(pages) <= _LONG or len(initials) < 2 or len({_order(page) for page in pages}) > 1:
        return _unsearched(links_to(pages, here))
    groups = {letter: [p for p in pages if _initial(p) == letter] for letter in sorted(initials)}
    ids = {letter: f"letter-{number}" for number, letter in enumerate(groups, 1)}
    jumps = [[tag("a", letter, href=f"#{ids[letter]}"), " "] for letter in groups]
    return _unsearched(
        tag("p", jumps, class_="fw-letters screen-only"),
        *(
            Html(tag("h2", letter, id=ids[letter]) + links_to(inside, here))
            for letter, inside in groups.items()
        ),
    )


def tag_list(tags: Iterable[Tag], pages: Mapping[str, SitePage], here: SitePage) -> Html:
    """Each with how many of `pages` have it."""
    items = []
    for each in sorted(tags, key=lambda each: _natural(each.name)):
        if each.page in pages and (notes := sum(note in pages for note in each.notes)):
            items.append(tag("li", chip(each, pages, here), " ", tag("small", str(notes))))
    return _unsearched(tag("ul", items, class_="fw-tags")) if items else Html("")


def chip(each: Tag, pages: Mapping[str, SitePage], here: SitePage) -> Html:
    href = relative(pages[each.page].url, here.url) if each.page in pages else None
    return tag("a", f"#{each.name}", href=href, class_="fw-tag")


def _unsearched(*content: Html) -> Html:
    """A search for a note should find the note, not each list that it is on."""
    return tag("div", content, data_search_exclude=True)


def _in_order(pages: Iterable[SitePage]) -> list[SitePage]:
    return sorted(pages, key=lambda page: (_order(page), _natural(page.title), page.name))


def _order(page: SitePage) -> float:
    order = page.properties.get("order")
    return order if isinstance(order, int | float) else _UNORDERED


def _natural(title: str) -> str:
    """Session 2 comes before Session 10, and Épée among the Es."""
    plain = unicodedata.normalize("NFKD", unescape(title)).casefold()
    return re.sub(r"\d+", lambda number: number[0].zfill(12), re.sub(r"[^\w ]", "", plain)).strip()


def _initial(page: SitePage) -> str:
    first = _natural(page.title)[:1]
    return first.upper() if first.isalpha() else "#"
