"""A page's `calculator` blocks, shown as the calculators that they declare."""

from __future__ import annotations

from footwork.content.macros.rules import Macros
from footwork.content.site import Site
from footwork.locations import line_with
from footwork.sources.declared.blocks import blocks_in, id_of
from rules_core import DataError
from rules_core.declared.calculators.calculator import DeclaredCalculator

_UNREAD = (
    "This block is not in a page of the site's own, so it declares nothing. "
    "Move it to one, and show it here with the calculator macro."
)


def with_calculators(site: Site, markdown: str) -> str:
    """Each is followed by those of its steps that are put in words."""
    lines, macros = markdown.split("\n"), Macros(site)
    shown: dict[int, list[str]] = {}
    blocks = [block for block in blocks_in(markdown) if block.last is not None]
    for block in blocks:
        id = id_of(block, site.gate.gm)
        calculator = site.book.entries.get(id or "")
        shown[block.first] = []
        if isinstance(calculator, DeclaredCalculator):
            worded = [part.id for part in calculator.parts if part.words]
            held = macros.calculator(calculator.id) + "".join(map(macros.rule, worded))
            gap = "".join(c if c in ">\t" else " " for c in block.margin).rstrip()
            shown[block.first] = [gap, block.margin + held, gap]
        elif id is not None:
            where = line_with(site.page.path, markdown, block.first + 1)
            site.faults.append(DataError(_UNREAD, where))
    for block in reversed(blocks):
        lines[block.first : (block.last or 0) + 1] = shown[block.first]
    return "\n".join(lines)
