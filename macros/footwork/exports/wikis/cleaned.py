"""HTML for a wiki, passed through a sanitiser in case its writer has missed anything."""

from __future__ import annotations

import re

import nh3

from rules_core.html.markup import escape
from rules_core.wikis.document import Node, within
from rules_core.wikis.writers.fragments import TAGS, Fragments
from rules_core.wikis.writers.writer import INTERNAL

_HEADINGS = {f"h{level}" for level in range(1, 7)}
_OTHERS = set("a img br hr ol li div span table thead tbody details summary".split())  # noqa: SIM905
_CLEANER = nh3.Cleaner(
    tags={*TAGS.values(), *_HEADINGS, *_OTHERS},
    attributes={"a": {"href"}, "img": {"src", "alt"}, "table": {"class"}, "ol": {"start"}}
    | {tag: {"id"} for tag in ("div", *_HEADINGS)},
    url_schemes={"http", "https", "mailto", "tel", "data"},
    link_rel=None,
)


class Cleaned(Fragments):
    def block(self, node: Node) -> str:
        return _CLEANER.clean(super().block(node))


class JournalHtml(Cleaned):
    """Foundry opens any ordinary link in another tab, so one within the journal is its own kind."""

    def attribute(self, text: str) -> str:
        return escape(text)

    def link(self, node: Node) -> str:
        if not node.detail.startswith(INTERNAL):
            return super().link(node)
        address, words = f"@UUID[{node.detail.removeprefix(INTERNAL)}]", node.text
        # Its label is plain text that ends at the first brace, and is searched for marks in turn.
        if not words or re.search(r"[][}]|://", words) or any(within(node, ("image",))):
            return f"{self.inside(node)} {address}"
        return f"{address}{{{self.escape(words)}}}"
