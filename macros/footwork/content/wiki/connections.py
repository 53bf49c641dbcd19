"""Joining a site's pages up. It sees only published pages as rendered, so it knows no secret."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from footwork.content.addresses import place_of, relative
from footwork.content.links import places_linked
from footwork.content.site import SitePage
from footwork.content.wiki import lists
from footwork.content.wiki.tags import Tags
from footwork.sources.notes.tags import listed_tags
from footwork.sources.notes.vault import folded
from rules_core.html.markup import Html, tag
from rules_core.text import count

_MOST_UNFOLDED = 12


@dataclass
class Wiki:
    """Everything is by a page's name. `notes` have backlinks and previews, `indexes` list the
    pages that the menu does not, and `embeds` are the notes that each shows in place."""

    notes: set[str] = field(default_factory=set)
    tags: Tags = field(default_factory=lambda: Tags({}, ()))
    indexes: dict[str, list[str]] = field(default_factory=dict)
    embeds: dict[str, set[str]] = field(default_factory=dict)

    def connect(self, chosen: Iterable[SitePage]) -> None:
        """Only among `chosen`, so that an export of some pages names no others."""
        pages = {page.name: page for page in chosen}
        notes = {name: page for name, page in pages.items() if name in self.notes}
        by_place = {place_of(page.url): name for name, page in notes.items()}
        linked = {
            name: sorted({by_place[at] for at in places_linked(page) if at in by_place} - {name})
            for name, page in notes.items()
        }
        backlinks: dict[str, list[SitePage]] = {name: [] for name in notes}
        for name, page in notes.items():
            for other in {*linked[name], *self.embeds.get(name, ())} - {name}:
                backlinks.get(other, []).append(page)
        self._fill_lists(pages)
        for name, page in notes.items():
            previews = " ".join(relative(pages[other].url, page.url) for other in linked[name])
            page.html += tag(
                "rules-connections",
                self._chips(page, pages),
                _backlinks(backlinks[name], page),
                class_="screen-only",
                data_previews=previews or None,
                data_search_exclude=True,
            )

    def _fill_lists(self, pages: Mapping[str, SitePage]) -> None:
        listed = self.indexes | {each.page: list(each.notes) for each in self.tags.every.values()}
        for name in listed.keys() & pages.keys():
            inside = [pages[each] for each in listed[name] if each in pages]
            pages[name].html += lists.index_of(inside, pages[name])
        if self.tags.every and (index := pages.get(self.tags.index)):
            index.html += lists.tag_list(self.tags.every.values(), pages, index)

    def _chips(self, page: SitePage, pages: Mapping[str, SitePage]) -> Html | None:
        """The tags of its front matter. Those in its text are links where they stand."""
        tags = (self.tags.every.get(folded(name)) for name in listed_tags(page.properties))
        chips = [tag("li", lists.chip(each, pages, page)) for each in tags if each]
        return tag("ul", chips, class_="fw-tags", aria_label="Tags") if chips else None


def _backlinks(sources: list[SitePage], page: SitePage) -> Html | None:
    if not sources:
        return None
    return tag(
        "details",
        tag("summary", f"Linked from {count(len(sources), 'page')}"),
        lists.links_to(sources, page),
        class_="fw-fold fw-backlinks",
        open=len(sources) <= _MOST_UNFOLDED,
    )
