"""Our own markup as a tree, with the few parts of lxml's interface that its readers use.

The browser's Python has no HTML parser. This one reads only what `markup.tag` writes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from rules_core.html.markup import VOID

Element = Any
"""A `Tag`, or in the build an element of lxml's, which ships no type information."""

_TAG = re.compile(r'<(/?)([\w-]+)((?:\s+[\w:-]+(?:="[^"]*")?)*)\s*(/?)>([^<]*)')
_ATTRIBUTE = re.compile(r'([\w:-]+)(?:="([^"]*)")?')


class Tag(list["Tag"]):
    """A list of its children. `text` comes before the first, and `tail` after its own end."""

    def __init__(self, tag: str, attributes: dict[str, str], parent: Tag | None) -> None:
        self.tag, self.attrib, self._parent = tag, attributes, parent
        self.text = self.tail = ""

    def get(self, name: str, default: str | None = None) -> str | None:
        return self.attrib.get(name, default)

    def getparent(self) -> Tag | None:
        return self._parent

    def iterancestors(self, *tags: str) -> Iterator[Tag]:
        above = self._parent
        while above is not None:
            if above.tag in tags:
                yield above
            above = above._parent

    def iter(self, *tags: str) -> Iterator[Tag]:
        if self.tag in tags:
            yield self
        for child in self:
            yield from child.iter(*tags)

    def findall(self, tag: str) -> list[Tag]:
        return [child for child in self if child.tag == tag]

    def find(self, tag: str) -> Tag | None:
        return next(iter(self.findall(tag)), None)

    def itertext(self) -> Iterator[str]:
        yield self.text
        for child in self:
            yield from (*child.itertext(), child.tail)

    def text_content(self) -> str:
        return "".join(self.itertext())


def tree(html: str) -> Tag:
    """An element that holds the fragment."""
    root = current = Tag("body", {}, None)
    root.text = _unescaped(html.partition("<")[0])
    for closes, name, attributes, is_empty, text in _TAG.findall(html):
        if closes:
            current.tail = _unescaped(text)
            current = root if current._parent is None else current._parent
            continue
        pairs = _ATTRIBUTE.findall(attributes)
        current.append(child := Tag(name, {k: _unescaped(v) for k, v in pairs}, current))
        if is_empty or name in VOID:
            child.tail = _unescaped(text)
        else:
            child.text, current = _unescaped(text), child
    return root


def classes_of(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _unescaped(text: str) -> str:
    return (
        text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", '"').replace("&amp;", "&")
    )
