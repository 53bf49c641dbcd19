"""MediaWiki's wikitext."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import dropwhile
from typing import ClassVar

from rules_core.wikis.document import Node, within
from rules_core.wikis.writers.writer import INTERNAL, Writer

_SPECIAL = re.compile(r"[<>\[\]{}|]|&(?=#?\w+;)|^'|'$|'(?=')|(?<=')'|([_~!])(?=\1)|=$")
# What the wiki would make a link of unasked.
_AUTOLINK = re.compile(r"(?<=[A-Za-z]):(?=\S)|(?:(?<=ISBN)|(?<=PMID)|(?<=RFC))\s")
_QUOTED = {"strong": ("'''", "b"), "emphasis": ("''", "i")}
_OPENS_A_BLOCK = re.compile(r"^[*#:;=!-]")


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


def _inert(text: str) -> str:
    return _SPECIAL.sub(_entity, text)


class Wikitext(Writer):
    LABEL = "Wikitext (MediaWiki)"
    ENDING = "wiki"
    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {
        "struck": ("<del>", "</del>"),
        "raised": ("<sup>", "</sup>"),
        "lowered": ("<sub>", "</sub>"),
        "aside": ("<small>", "</small>"),
        "code": ("<code>", "</code>"),
        "newline": ("<br />", ""),
        "divider": ("----", ""),
    }

    def escape(self, text: str) -> str:
        return _AUTOLINK.sub(_entity, _inert(text))

    def inside(self, node: Node, between: str = "") -> str:
        parts: list[str] = []
        for child in node.children:
            text = self.write(child)
            runs_on = parts and parts[-1].endswith("'") and text.startswith("'")
            parts.append(f"<nowiki />{text}" if runs_on and not between else text)
        return between.join(parts)

    def strong(self, node: Node) -> str:
        """Quotation marks do not nest, so they go only round plain text."""
        marks, tag = _QUOTED[node.kind]
        text = self.inside(node)
        return f"<{tag}>{text}</{tag}>" if node.parts else f"{marks}{text}{marks}"

    emphasis = strong

    def anchor(self, node: Node) -> str:
        return f'<span id="{node.detail}"></span>'

    def paragraph(self, node: Node) -> str:
        return _OPENS_A_BLOCK.sub(_entity, self.inside(node))

    def heading(self, node: Node) -> str:
        marks = "=" * max(int(node.detail), 2)  # the first level is the wiki's own title
        return f"{marks} {self.inside(node)} {marks}"

    def quote(self, node: Node) -> str:
        return "<blockquote>\n" + self.inside(node, "\n\n") + "\n</blockquote>"

    def listing(self, node: Node) -> str:
        return "<pre>" + node.text.replace("&", "&amp;").replace("<", "&lt;") + "</pre>"

    def list(self, node: Node, outer: str = "") -> str:
        if not _fits_lines(node):
            tag, start = "ol" if node.kind == "numbers" else "ul", node.detail
            items = ("<li>\n" + self.inside(item, "\n\n") + "\n</li>" for item in node.parts)
            opening = f'<ol start="{start}">' if start else f"<{tag}>"
            return "\n".join([opening, *items, f"</{tag}>"])
        marks = outer + ("#" if node.kind == "numbers" else "*")
        lines = []
        for item in node.parts:
            words = [self.paragraph(block) for block in item.parts if block.kind == "paragraph"]
            lines.append(f"{marks} {'<br />'.join(words)}")
            lines += (self.list(block, marks) for block in item.parts if block.kind != "paragraph")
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
        address, words = _inert(node.detail.removeprefix(INTERNAL)), self.inside(node)
        for image in within(node, ("image",)):
            if image.detail.startswith(INTERNAL):
                return self.image(image, f"|link={address}")
            words = self.escape(image.text or "Picture")
        return (
            f"[[{address}|{words}]]" if node.detail.startswith(INTERNAL) else f"[{address} {words}]"
        )

    def image(self, node: Node, link: str = "") -> str:
        address = _inert(node.detail.removeprefix(INTERNAL))
        if node.detail.startswith(INTERNAL):
            return f"[[File:{address}|frameless{link}|alt={self.escape(node.text)}]]"
        return f"[{address} {self.escape(node.text or 'Picture')}]"


def _fits_lines(node: Node) -> bool:
    """An item in wikitext is one line and then its sublists. Anything more would end the list."""
    after_words = (dropwhile(lambda b: b.kind == "paragraph", item.parts) for item in node.parts)
    return not node.detail and all(
        block.kind in ("list", "numbers") and _fits_lines(block)
        for blocks in after_words
        for block in blocks
    )
