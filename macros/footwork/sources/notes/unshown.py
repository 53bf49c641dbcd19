"""What Obsidian or one of its plugins draws, and a site can only show as its source."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from footwork.sources.notes.markup import CODE

DRAWING = (
    "An Excalidraw drawing cannot be shown. Export it as SVG or PNG beside its note "
    "(the plugin's auto-export does), and links to it will show that picture."
)

_FENCES = {
    "mermaid": "A Mermaid diagram",
    "query": "An embedded search",
    "base": "A base",
    "dataview": "A Dataview query",
    "dataviewjs": "A Dataview query",
    "tasks": "A Tasks query",
    "statblock": "A stat block",
    "leaflet": "A Leaflet map",
    "encounter": "An encounter",
    "chart": "A chart",
    "timeline": "A timeline",
    "button": "A button",
    "meta-bind": "A Meta Bind field",
}
_SOURCE = re.compile(
    rf"(?P<code>{CODE})"
    # Two prices in a sentence are no formula.
    r"|(?P<formula>\$\$[^$]+\$\$|(?<![\\\w])\$(?![\s$])[^$\n]{1,500}(?<![\s\\/(-])\$(?!\w))"
    r"|(?P<template><%[^%\n]*%>)",
    re.MULTILINE,
)
_INLINE_QUERY = re.compile(r"`(?:\$?= ?(?:this\.|dv\.|\[\[)|(?:INPUT|VIEW|BUTTON)\[)")


def unshown(text: str, drawn: Collection[str]) -> Iterator[tuple[int, str]]:
    """Lines and messages. `drawn` are the fences that the site handles, and "math" if it does."""
    line, at = 1, 0
    for found in _SOURCE.finditer(text):
        if what := _what(found, drawn):
            line, at = line + text.count("\n", at, found.start()), found.start()
            yield line, f"{what} is shown as its source."


def _what(found: re.Match[str], drawn: Collection[str]) -> str | None:
    if found["formula"]:
        return None if "math" in drawn else "A formula"
    if found["template"]:
        return "A Templater command"
    if not found["fence"]:
        return "A plugin's inline field" if _INLINE_QUERY.match(found[0]) else None
    kind = found[0].partition("\n")[0].strip(" \t>`~").partition(" ")[0].lower()
    if kind in drawn:
        return None
    return "An Admonition block (write it as a callout)" if kind[:3] == "ad-" else _FENCES.get(kind)
