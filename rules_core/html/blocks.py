"""Figures, sheets, notes, buttons and folds as HTML."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from rules_core.html import boards, charts  # noqa: F401  (they register their drawings)
from rules_core.html.canvas import Canvas, button, render, rule_link, tone
from rules_core.html.markup import Content, Html, classes, join, tag
from rules_core.results.blocks import Block, Buttons, Cell, Figures, Fold, Line, Note, Sheet


def blocks_html(blocks: Sequence[Block], canvas: Canvas) -> Html:
    return join(render(block, canvas) for block in blocks)


def fold_html(title: str, content: Content, style: str = "") -> Html:
    """`data-fold` lets the page keep it open when the answer is redrawn."""
    return tag(
        "details", tag("summary", title), content, class_=classes("fw-fold", style), data_fold=title
    )


@render.register
def _figures(block: Figures, canvas: Canvas) -> Html:
    items = (
        tag("div", tag("dt", label), tag("dd", canvas.cell(cell)))
        for label, cell in block.figures.items()
    )
    return tag("dl", items, class_="fw-figures")


@render.register
def _note(block: Note, canvas: Canvas) -> Html:
    link = [" ", rule_link(canvas.rules, block.rule)] if block.rule else None
    return tag("p", block.text, link, class_=classes("fw-note", tone(block.tone)))


@render.register
def _buttons(block: Buttons, canvas: Canvas) -> Html:
    return tag("div", map(button, block.actions), class_="fw-buttons")


@render.register
def _fold(block: Fold, canvas: Canvas) -> Html:
    return fold_html(block.title, blocks_html(block.blocks, canvas))


@render.register
def _sheet(block: Sheet, canvas: Canvas) -> Html:
    is_grid = block.headings[0].endswith("→")  # its corner names the rows and the columns
    table = tag(
        "table",
        tag("caption", block.caption) if block.caption else None,
        tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in block.headings))),
        tag("tbody", (_line(block, line, canvas) for line in block.lines)),
        class_=classes("fw-sheet", block.stacked and "fw-stacked", is_grid and "fw-crossed"),
    )
    # Focusable, so that a keyboard can scroll a table wider than the screen.
    label = block.caption or block.headings[0]
    frame = tag("div", table, class_="fw-scroll", tabindex=0, role="group", aria_label=label)
    return tag("rules-catalog", frame) if block.catalog else frame


def _line(sheet: Sheet, line: Line, canvas: Canvas) -> Html:
    head, *rest = line.cells
    name = canvas.cell(head)
    if line.action:
        current = "true" if line.current else None
        if "<a " in name or "<rules-" in name:  # a link cannot be inside a button
            name = join(name, " ", button(line.action, "Use", style="fw-use screen-only"))
        else:
            name = button(line.action, name, style="fw-pick", aria_current=current)
    cells = (
        tag(
            "td",
            canvas.cell(cell),
            data_label=heading if sheet.stacked else None,
            data_order=_order(cell),
        )
        for heading, cell in zip(sheet.headings[1:], rest, strict=True)
    )
    style = classes(bool(line.action) and "fw-tappable", line.current and "fw-current")
    heading = tag("th", name, scope="row", data_order=_order(head))
    return tag("tr", heading, cells, id=line.anchor or None, class_=style)


def _order(cell: Cell | str) -> float | None:
    order = None if isinstance(cell, str) else cell.order
    return float(order) if isinstance(order, Fraction) else order
