"""HTML for Kanka and Foundry. It has no styles, so it takes the wiki's own, light or dark."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import ClassVar

from rules_core.html.markup import escape
from rules_core.wikis.document import Node
from rules_core.wikis.writers.writer import Writer

TAGS = {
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
    "listing": "pre",
}
ID = re.compile(r"[A-Za-z][\w.-]*", re.ASCII)
# What opens Kanka's [type:id] and {attribute:id}, or Foundry's [[roll]] and @UUID[id].
_OPENS_A_MARK = re.compile(
    r"\[(?=\[|[a-z_]+:)|(?<=\w)\[|\{(?=attribute:|table-of-contents\})", re.IGNORECASE
)
_WORD_JOINER = "\u2060"


class Fragments(Writer):
    LABEL = "HTML (Kanka, Foundry)"
    ENDING = "html"
    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {
        **{kind: (f"<{tag}>", f"</{tag}>") for kind, tag in TAGS.items()},
        "newline": ("<br>", ""),
        "divider": ("<hr>", ""),
    }

    def block(self, node: Node) -> str:
        html = self.write(node)
        if ID.fullmatch(node.id) and node.kind != "heading":
            html = f'<div id="{node.id}">{html}</div>'
        return html

    def escape(self, text: str) -> str:
        """Both wikis decode entities before they look for marks, but neither looks across tags."""
        plain = escape(text).replace("&quot;", '"').replace("\u00a0", "&nbsp;")
        return _OPENS_A_MARK.sub(r"<span>\g<0></span>", plain)

    def heading(self, node: Node) -> str:
        id = f' id="{node.id}"' if ID.fullmatch(node.id) else ""
        return f"<h{node.detail}{id}>{self.inside(node)}</h{node.detail}>"

    def numbers(self, node: Node) -> str:
        start = node.detail and f' start="{node.detail}"'
        return f"<ol{start}>{self.inside(node)}</ol>"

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
        return f'<img src="{escape(node.detail)}" alt="{self.attribute(node.text)}">'

    def attribute(self, text: str) -> str:
        """Kanka finds its marks here too, where no tag can part them."""
        return _OPENS_A_MARK.sub(rf"\g<0>{_WORD_JOINER}", escape(text))
