"""CommonMark with pipe tables, for Obsidian, Notion and Wiki.js."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping
from typing import Any, ClassVar

from markdownify import MarkdownConverter

from footwork.exports.wikis.document import Node, paragraph
from footwork.exports.wikis.writers.fragments import Fragments
from footwork.exports.wikis.writers.writer import Writer

# Beyond CommonMark: Obsidian has #tags, $maths$, ==marks== and %%comments%%, and Wiki.js {classes}.
_MARK = re.compile(r"[\\`*_\[\]<>|~#${}^]|&(?=#?\w+;)|(?<==)=|=(?==)|(?<=%)%|%(?=%)|!$")
_OPENS_A_BLOCK = re.compile(r"^( *)(?=[-+=]+(?: |$))|^( *\d+)(?=[.)](?: |$))")


def escaped(text: str) -> str:
    return _MARK.sub(r"\\\g<0>", text)


def _escape_prose(text: str) -> str:
    return _OPENS_A_BLOCK.sub(r"\1\2\\", escaped(text))


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: Any) -> str:
        return _escape_prose(text)

    def convert_img(self, el: Any, text: str, parent_tags: Any) -> str:
        return f"![{escaped(el['alt'])}]({el['src']})"

    def convert_input(self, el: Any, text: str, parent_tags: Any) -> str:
        return f"[{el['value']}]"

    def convert_callout(self, el: Any, text: str, parent_tags: Any) -> str:
        lines = [f"[!note]- {escaped(el['title'])}", *text.strip().splitlines()]
        return "\n\n" + "\n".join(f"> {line}".rstrip() for line in lines) + "\n\n"

    def convert_pre(self, el: Any, text: str, parent_tags: Any) -> str:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"\n\n{fence}\n{text}\n{fence}\n\n"


class _Source(Fragments):
    """HTML in the shapes that Markdown has."""

    MARKS: ClassVar[Mapping[str, tuple[str, str]]] = {**Fragments.MARKS, "aside": ("<em>", "</em>")}

    def escape(self, text: str) -> str:
        return html.escape(text)

    attribute = escape

    def tick(self, node: Node) -> str:
        return f'<input value="{node.detail}">'

    def fold(self, node: Node) -> str:
        return Writer.fold(self, node)


class _ObsidianSource(_Source):
    def fold(self, node: Node) -> str:
        return f'<callout title="{self.escape(node.detail)}">{self.inside(node)}</callout>'


class Markdown(Writer):
    LABEL = "Markdown (Obsidian, Notion, Wiki.js)"
    ENDING = "md"
    SOURCE: ClassVar[type[Writer]] = _Source

    def __init__(self) -> None:
        super().__init__()
        self._source = self.SOURCE()
        self._converter = _Converter(
            heading_style="atx",
            bullets="-",
            autolinks=False,
            sub_symbol="<sub>",
            sup_symbol="<sup>",
        )

    def write(self, piece: Node | str) -> str:
        if isinstance(piece, Node) and piece.kind == "table":
            return self.table(piece)
        if isinstance(piece, Node) and piece.kind == "heading" and not piece.parts:
            return f"{'#' * int(piece.detail)} {escaped(piece.text)}"
        return str(self._converter.convert(self._source.write(piece)))

    def table(self, node: Node) -> str:
        """Laid out here, since a catalog has more cells than the converter gets through quickly."""
        caption, *rows = node.parts
        lines = [f"| {' | '.join(map(self._cell, row.parts))} |" for row in rows]
        width = len(rows[0].children)
        if any(cell.kind != "head" for cell in rows[0].parts):
            lines.insert(0, "|" + "  |" * width)
        lines.insert(1, "|" + " --- |" * width)
        title = [f"**{escaped(caption.text)}**", ""] if caption.text else []
        return "\n".join(title + lines)

    def _cell(self, cell: Node) -> str:
        if not cell.parts:
            return escaped(cell.text)
        text = self.write(paragraph(*cell.children)).replace("  \n", "<br>")
        return re.sub(r"(?<!\\)\|", r"\|", text)  # in code spans too


class ObsidianMarkdown(Markdown):
    """What folds on the site is a callout that folds."""

    SOURCE = _ObsidianSource
