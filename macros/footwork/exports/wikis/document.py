"""A page cut down to what every wiki can show.

Blocks are `heading`, `paragraph`, `quote`, `fold`, `list`, `numbers`, `table`, `listing` and
`divider`. A list holds `item`s of blocks. A table holds a `caption`, then `row`s of `head`s and
`cell`s. Text holds `strong`, `emphasis`, `struck`, `raised`, `lowered`, `aside`, `code`, `link`,
`image` and `newline`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

BLOCKS = frozenset(
    ("heading", "paragraph", "quote", "fold", "list", "numbers", "table", "listing", "divider")
)
_SPACES = re.compile(" {2,}")


class Node(NamedTuple):
    """`detail` is a heading's level, an address or a fold's title."""

    kind: str
    children: tuple[Node | str, ...] = ()
    detail: str = ""
    id: str = ""

    @property
    def parts(self) -> list[Node]:
        return [child for child in self.children if isinstance(child, Node)]

    @property
    def text(self) -> str:
        return "".join(c if isinstance(c, str) else c.text for c in self.children)


Piece = Node | str

EDGE = Node("paragraph")
"""Ends the paragraph being gathered."""


def paragraph(*pieces: Piece) -> Node:
    return Node("paragraph", pieces)


def as_blocks(pieces: Iterable[Piece]) -> tuple[Node, ...]:
    """Loose text between blocks becomes paragraphs."""
    blocks: list[Node] = []
    loose: list[Piece] = []
    for piece in (*pieces, EDGE):
        if isinstance(piece, str) or piece.kind not in BLOCKS:
            loose.append(piece)
            continue
        if loose and (line := as_line(loose)):
            blocks.append(Node("paragraph", line))
        loose = []
        if piece is not EDGE:
            blocks.append(piece)
    return tuple(blocks)


def as_line(pieces: Iterable[Piece], trim: bool = True) -> tuple[Piece, ...]:
    """Blocks where only text may stand are run together."""
    line: list[Piece] = []
    for piece in _inline(pieces):
        if isinstance(piece, str) and line and isinstance(line[-1], str):
            line[-1] = _SPACES.sub(" ", line[-1] + piece)
        else:
            line.append(piece)
    if trim and line:
        if isinstance(line[0], str):
            line[0] = line[0].lstrip(" ")
        if isinstance(line[-1], str):
            line[-1] = line[-1].rstrip(" ")
    return tuple(filter(None, line))


def _inline(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for piece in pieces:
        if isinstance(piece, str):
            yield piece
        elif piece.kind == "listing":
            yield Node("code", (" ".join(piece.text.split()),))
        elif piece.kind in BLOCKS or piece.kind in ("item", "caption", "row", "head", "cell"):
            yield from _inline((" ", *piece.children, " "))
        else:
            yield piece
