"""World Anvil's BBCode."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import ClassVar

from rules_core.wikis.document import Node
from rules_core.wikis.writers.writer import Writer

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
_EMOJI = re.compile("([\U0001f000-\U0001faff])[\U0001f3fb-\U0001f3ff\ufe0f\u200d]*")


def _named(emoji: re.Match[str]) -> str:
    """World Anvil is said to refuse an article that has one."""
    return f"({unicodedata.name(emoji[1], 'emoji').lower()})"


class BBCode(Writer):
    LABEL = "BBCode (World Anvil)"
    ENDING = "txt"
    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {
        **{kind: (f"[{tag}]", f"[/{tag}]") for kind, tag in _TAGS.items()},
        "paragraph": ("", ""),
        "code": ("", ""),
        "anchor": ("", ""),
        "newline": ("[br]", ""),
        "divider": ("[hr]", ""),
        "listing": ("[code]", "[/code]"),
    }

    def escape(self, text: str) -> str:
        text = _EMOJI.sub(_named, text)
        if not _SPECIAL.search(text):
            return text
        # Cut inside any closing tag of the text's own, which would end the protection early.
        parts = re.split(r"(?<=\[)(?=/noparse)", text, flags=re.IGNORECASE)
        return "".join(f"[noparse]{part}[/noparse]" for part in parts)

    def heading(self, node: Node) -> str:
        level = min(int(node.detail), _DEEPEST_HEADING)
        anchor = "".join(f"|{part.detail}" for part in node.parts if part.kind == "anchor")
        return f"[h{level}{anchor}]{self.inside(node)}[/h{level}]"

    def quote(self, node: Node) -> str:
        return "[quote]" + self.inside(node, "\n\n") + "[/quote]"

    def list(self, node: Node) -> str:
        return "[ul]\n" + self.inside(node, "\n") + "\n[/ul]"

    def numbers(self, node: Node) -> str:
        if node.detail:  # a list can start only at 1
            items = enumerate(node.parts, int(node.detail))
            return "\n\n".join(f"{number}. " + self.inside(item, "\n") for number, item in items)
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
        return f"[img:{node.detail}]"
