"""World Anvil's BBCode."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import ClassVar

from footwork.exports.wikis.document import Node
from footwork.exports.wikis.writers.writer import Writer

_TAGS = {
    "strong": "b",
    "emphasis": "i",
    "struck": "s",
    "raised": "sup",
    "lowered": "sub",
    "aside": "small",
    "row": "tr",
    "head": "th",
    "cell": "td",
}
_DEEPEST_HEADING = 4
# A bar would start a quote's author or a link's options, and braces call variables.
_SPECIAL = re.compile(r"[\[\]<>|{}]")


class BBCode(Writer):
    LABEL = "BBCode (World Anvil)"
    ENDING = "txt"
    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {
        **{kind: (f"[{tag}]", f"[/{tag}]") for kind, tag in _TAGS.items()},
        "paragraph": ("", ""),
        "code": ("", ""),
        "newline": ("[br]", ""),
        "divider": ("[hr]", ""),
        "listing": ("[code]", "[/code]"),
    }

    def escape(self, text: str) -> str:
        if not _SPECIAL.search(text):
            return text
        # Cut inside any closing tag of the text's own, which would end the protection early.
        parts = re.split(r"(?<=\[)(?=/noparse)", text, flags=re.IGNORECASE)
        return "".join(f"[noparse]{part}[/noparse]" for part in parts)

    def heading(self, node: Node) -> str:
        level = min(int(node.detail), _DEEPEST_HEADING)
        return f"[h{level}]{self.inside(node)}[/h{level}]"

    def quote(self, node: Node) -> str:
        return "[quote]" + self.inside(node, "\n\n") + "[/quote]"

    def list(self, node: Node) -> str:
        return "[ul]\n" + self.inside(node, "\n") + "\n[/ul]"

    def numbers(self, node: Node) -> str:
        return "[ol]\n" + self.inside(node, "\n") + "\n[/ol]"

    def item(self, node: Node) -> str:
        return "[li]" + self.inside(node, "\n") + "[/li]"

    def table(self, node: Node) -> str:
        caption, *rows = node.parts
        title = [f"[b]{self.inside(caption)}[/b]"] if caption.children else []
        return "\n".join([*title, "[table]", *map(self.write, rows), "[/table]"])

    def link(self, node: Node) -> str:
        return f"[url:{node.detail}]{self.inside(node)}[/url]"

    def image(self, node: Node) -> str:
        """World Anvil shows only the images in its own gallery, so this is a link."""
        return f"[url:{node.detail}]{self.escape(node.text or 'Picture')}[/url]"
