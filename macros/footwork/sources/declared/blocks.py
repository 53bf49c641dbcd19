"""The `calculator` blocks in a page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import dedent
from typing import NamedTuple

from yaml import Node

from footwork.sources.declared.calculators import KEYS, read_calculator
from footwork.sources.declared.nodes import Nodes, Parts
from footwork.sources.declared.rules import id_in
from footwork.sources.secrets.gate import Gate
from footwork.sources.secrets.text import Text
from rules_core import DataError
from rules_core.declared.naming import PAGES_GAME
from rules_core.declared.records import CalculatorRecord, Written

_FENCE = re.compile(r"([ \t>]*(?:(?:[-*+]|[0-9]+\.) +)?)(`{3,}(?=[^`]*$)|~{3,})\s*(.*?)\s*")
_OURS = re.compile(r"\{?[ .]*calculator(?![\w-])", re.IGNORECASE)


class Block(NamedTuple):
    """Its fences are on the lines `first` and `last`, counted from 0. `margin` is before the first.

    `last` is None if nothing closes it.
    """

    first: int
    last: int | None
    margin: str
    text: str


def blocks_in(markdown: str) -> Iterator[Block]:
    """Not those inside a longer fence, which only show how one is written."""
    if "calculator" not in markdown.lower():
        return
    lines = markdown.split("\n")
    fences = ((n, found) for n, line in enumerate(lines) if (found := _FENCE.fullmatch(line)))
    for first, opening in fences:
        ends = (n for n, found in fences if found[2].startswith(opening[2]) and not found[3])
        last = next(ends, None)
        if _OURS.match(opening[3]):
            margin = re.compile(rf"(?:[ \t]*>){{0,{opening[1].count('>')}}}")
            inside = (margin.sub("", line, count=1) for line in lines[first + 1 : last or 0])
            yield Block(first, last, opening[1], dedent("\n".join(map(_spaced, inside))))


def _spaced(line: str) -> str:
    """Obsidian indents with tabs, and a web page's copy with spaces that do not break."""
    body = line.lstrip(" \t\xa0")
    return line[: len(line) - len(body)].replace("\xa0", " ").expandtabs(4) + body


def read_blocks(
    gate: Gate, page: Text, faults: list[DataError], uses: Sequence[str] = ()
) -> Iterator[CalculatorRecord]:
    nodes = Nodes(page.name, faults)
    for block in blocks_in(page.spaced) if "calculator" in page.text.lower() else ():
        where = f"{page.name}:{block.first + 1}"
        with nodes.going_on():
            if block.last is None:
                raise DataError("Nothing closes this block. End it with a line of ```.", where)
            text = "\n" * (block.first + 1) + block.text
            documents = nodes.documents(gate, partial(gate.yaml_in, text, page.name))
            if documents is not None:
                id, name, parts = _heading(nodes, documents, where)
                yield read_calculator(nodes, id, name, parts, uses)


def id_of(block: Block, gm: bool) -> str | None:
    """Of a block that has been read once already, and may now be in another page.

    None if it is withheld. A gate of its own keeps its secrets from being listed twice.
    """
    nodes = Nodes("", [])
    with nodes.going_on():
        documents = Gate(gm=gm).yaml_in(block.text, "")
        return None if documents is None else _heading(nodes, documents, "")[0]
    return ""


def _heading(nodes: Nodes, documents: list[Node], where: str) -> tuple[Written, str, Parts]:
    if len(documents) != 1:
        raise DataError("A block holds one calculator, and starts with “title:”.", where)
    parts = nodes.parts(documents[0], "a calculator", KEYS)
    if "id" not in parts and "title" not in parts:
        raise DataError("Give this calculator a line such as “title: Attack”.", where)
    name = nodes.words(parts.get("id") or parts["title"])
    name = Written(name.removeprefix(f"{PAGES_GAME}."), name.where)
    return id_in(PAGES_GAME, name), name, parts
