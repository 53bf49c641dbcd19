"""MediaWiki's wikitext."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import ClassVar

from footwork.exports.wikis.document import Node
from footwork.exports.wikis.writers.writer import Writer

INTERNAL = "wiki:"
"""Starts the address of a page or file of the same wiki."""

_SPECIAL = re.compile(r"[<>\[\]{}|]|&(?=#?\w+;)|^'|'$|'(?=')|(?<=')'|([_~!])(?=\1)|=$")
_OPENS_A_BLOCK = re.compile(r"^[*#:;=!-]")


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


class MediaWiki(Writer):
    LABEL = "Wikitext (MediaWiki)"
    ENDING = "wiki"
    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {
        "strong": ("'''", "'''"),
        "emphasis": ("''", "''"),
        "struck": ("<del>", "</del>"),
        "raised": ("<sup>", "</sup>"),
        "lowered": ("<sub>", "</sub>"),
        "aside": ("<small>", "</small>"),
        "code": ("<code>", "</code>"),
        "newline": ("<br />", ""),
        "divider": ("----", ""),
    }

    def escape(self, text: str) -> str:
        return _SPECIAL.sub(_entity, text)

    def paragraph(self, node: Node) -> str:
        return _OPENS_A_BLOCK.sub(_entity, self.inside(node))

    def heading(self, node: Node) -> str:
        marks = "=" * int(node.detail)
        return f"{marks} {self.inside(node)} {marks}"

    def quote(self, node: Node) -> str:
        return "<blockquote>\n" + self.inside(node, "\n\n") + "\n</blockquote>"

    def listing(self, node: Node) -> str:
        return "<pre>" + node.text.replace("&", "&amp;").replace("<", "&lt;") + "</pre>"

    def list(self, node: Node, outer: str = "") -> str:
        """An item is one line, so a block that needs several ends the list for a while."""
        marks = outer + ("#" if node.kind == "numbers" else "*")
        lines = []
        for item in node.parts:
            words = [self.paragraph(block) for block in item.parts if block.kind == "paragraph"]
            lines.append(f"{marks} {'<br />'.join(words)}")
            for block in item.parts:
                if block.kind in ("list", "numbers"):
                    lines.append(self.list(block, marks))
                elif block.kind != "paragraph":
                    lines.append(self.write(block))
        return "\n".join(lines)

    numbers = list

    def table(self, node: Node) -> str:
        caption, *rows = node.parts
        lines = ['{| class="wikitable"']
        if caption.children:
            lines.append(f"|+ {self.inside(caption)}")
        for row in rows:
            lines.append("|-")
            lines += (f"{'!' if c.kind == 'head' else '|'} {self.inside(c)}" for c in row.parts)
        return "\n".join([*lines, "|}"])

    def link(self, node: Node) -> str:
        if node.detail.startswith(INTERNAL):
            return f"[[{self.escape(node.detail.removeprefix(INTERNAL))}|{self.inside(node)}]]"
        return f"[{node.detail} {self.inside(node)}]"

    def image(self, node: Node) -> str:
        if node.detail.startswith(INTERNAL):
            name = node.detail.removeprefix(INTERNAL)
            return f"[[File:{name}|frameless|alt={self.escape(node.text)}]]"
        return f"[{node.detail} {self.escape(node.text or 'Picture')}]"
