"""HTML for Kanka and Foundry. It has no styles, so it takes the wiki's own, light or dark."""

from __future__ import annotations

import re
from collections.abc import Mapping
from html import escape
from typing import ClassVar

import nh3

from footwork.exports.wikis.document import Node
from footwork.exports.wikis.writers.writer import Writer

_TAGS = {
    "paragraph": "p",
    "strong": "strong",
    "emphasis": "em",
    "struck": "del",
    "raised": "sup",
    "lowered": "sub",
    "aside": "small",
    "code": "code",
    "caption": "caption",
    "row": "tr",
    "head": "th",
    "cell": "td",
    "quote": "blockquote",
    "list": "ul",
    "numbers": "ol",
    "listing": "pre",
}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_OTHERS = {"a", "img", "br", "hr", "li", "div", "table", "thead", "tbody", "details", "summary"}
_ID = re.compile(r"[A-Za-z][\w.-]*", re.ASCII)

_CLEANER = nh3.Cleaner(
    tags={*_TAGS.values(), *_HEADINGS, *_OTHERS},
    attributes={"a": {"href"}, "img": {"src", "alt"}, "table": {"class"}, "div": {"id"}}
    | {heading: {"id"} for heading in _HEADINGS},
    link_rel=None,
)


class Fragments(Writer):
    LABEL = "HTML (Kanka, Foundry)"
    ENDING = "html"
    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {
        **{kind: (f"<{tag}>", f"</{tag}>") for kind, tag in _TAGS.items()},
        "newline": ("<br>", ""),
        "divider": ("<hr>", ""),
    }

    def block(self, node: Node) -> str:
        html = self.write(node)
        if _ID.fullmatch(node.id):
            if node.kind == "heading":
                html = html.replace(">", f' id="{node.id}">', 1)
            else:
                html = f'<div id="{node.id}">{html}</div>'
        return _CLEANER.clean(html)

    def escape(self, text: str) -> str:
        return escape(text, quote=False)

    def heading(self, node: Node) -> str:
        return f"<h{node.detail}>{self.inside(node)}</h{node.detail}>"

    def item(self, node: Node) -> str:
        blocks = node.parts
        tight = sum(block.kind == "paragraph" for block in blocks) == 1
        parts = (
            self.inside(b) if tight and b.kind == "paragraph" else self.write(b) for b in blocks
        )
        return f"<li>{''.join(parts)}</li>"

    def fold(self, node: Node) -> str:
        summary = f"<summary>{self.escape(node.detail)}</summary>"
        return f"<details>{summary}{self.inside(node)}</details>"

    def table(self, node: Node) -> str:
        caption, *rows = node.parts
        html = self.write(caption) if caption.children else ""
        if len(rows) > 1 and all(cell.kind == "head" for cell in rows[0].parts):
            html += f"<thead>{self.write(rows.pop(0))}</thead>"
        body = "\n".join(map(self.write, rows))
        return f'<table class="table table-bordered">{html}<tbody>{body}</tbody></table>'

    def link(self, node: Node) -> str:
        return f'<a href="{escape(node.detail)}">{self.inside(node)}</a>'

    def image(self, node: Node) -> str:
        return f'<img src="{escape(node.detail)}" alt="{escape(node.text)}">'
