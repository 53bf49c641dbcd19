"""Grids, rosters, bars and prompts as HTML."""

from __future__ import annotations

from typing import Any

from rules_core.asking.boards import Bar, Grid, Member, Prompt, Roster, Square
from rules_core.asking.fields import Field, OneOf, Text, Whole, as_text
from rules_core.errors import DataError
from rules_core.html.canvas import Canvas, button, render, tone
from rules_core.html.markup import Html, classes, join, tag
from rules_core.results.blocks import Cell


@render.register
def _grid(block: Grid, canvas: Canvas) -> Html:
    in_reading_order = sorted(block.squares.items(), key=lambda item: item[0][::-1])
    return tag(
        "div",
        (_square(square, *place) for place, square in in_reading_order),
        class_="fw-grid",
        style=f"--columns:{block.columns};--rows:{block.rows}",
        role="group",
        aria_label=block.caption,
    )


def _square(square: Square, column: int, row: int) -> Html:
    token = tag("span", square.token) if square.token else tag("i")
    style = classes("fw-square", tone(square.tone), square.current and "fw-current") or ""
    face = (
        button(square.action, token, style=style, aria_label=square.label)
        if square.action
        else tag("span", token, class_=style, role="img", aria_label=square.label)
    )
    return tag("div", face, style=f"grid-area:{row + 1}/{column + 1}")


@render.register
def _roster(block: Roster, canvas: Canvas) -> Html:
    rows = (_member(member, canvas) for member in block.members)
    return tag("div", rows, class_="fw-roster", role="list", aria_label=block.caption)


def _member(member: Member, canvas: Canvas) -> Html:
    name, status = member.name, member.status
    who = join(
        tag("b", name.text, class_=classes(tone(name.tone))),
        " ",
        tag("small", name.note),
        [" ", tag("small", status.text, class_=classes(tone(status.tone)))] if status else None,
    )
    details = [render(block, canvas) for block in member.details]
    return tag(
        "div",
        button(name.action, who, style="fw-who")
        if name.action
        else tag("div", who, class_="fw-who"),
        (_choice(choice, name.text) for choice in member.choices),
        tag("div", details, class_="fw-details") if details else None,
        class_=classes("fw-member", member.current and "fw-current"),
        role="listitem",
    )


def _choice(choice: Cell, name: str) -> Html:
    content = join(choice.text, [" ", tag("small", choice.note)] if choice.note else None)
    if choice.action is None:
        return tag("div", content, class_=classes("fw-state", tone(choice.tone)))
    style = classes("fw-button", tone(choice.tone), choice.action.primary and "fw-primary") or ""
    label = f"{name}: {choice.text} {choice.note}".strip()
    return button(choice.action, content, style=style, aria_label=label)


@render.register
def _bar(block: Bar, canvas: Canvas) -> Html:
    buttons = tag("div", map(button, block.actions), class_="fw-buttons")
    return tag("div", render(block.message, canvas), buttons, class_="fw-bar")


@render.register
def _prompt(block: Prompt, canvas: Canvas) -> Html:
    if len(block.action.append) != 1:
        raise DataError(f"The prompt “{block.title}” needs an action that appends to one field.")
    parts = (_part(name, field, canvas) for name, field in block.fields.items())
    return tag(
        "div",
        parts,
        button(block.action),
        class_="fw-fields fw-prompt",
        role="group",
        aria_label=block.title,
    )


def _part(name: str, field: Field[Any], canvas: Canvas) -> Html:
    """It has no `name`, so the calculator's form does not take it for a field of its own."""
    start = field.start(canvas.rules)
    common = {"data_part": name, "aria_label": field.label}
    typed = {"type": "text", "value": start, "enterkeyhint": "done", **common}
    if isinstance(field, OneOf):
        options = field.options(canvas.rules).items()
        items = (tag("option", label, value=key, selected=key == start) for key, label in options)
        control = tag("select", items, **common)
    elif isinstance(field, Whole):
        box = tag(
            "input",
            inputmode="numeric" if field.low >= 0 else None,
            data_low=as_text(field.low),
            data_high=as_text(field.high),
            data_refusal=f"Enter {field.allowed(canvas.rules)}.",
            **typed,
        )
        lower, higher = (
            tag(
                "button",
                sign,
                type="button",
                data_step=by,
                aria_label=f"{word} {field.label}",
                tabindex=-1,
            )
            for sign, by, word in (("−", -1, "Lower"), ("+", 1, "Raise"))
        )
        control = tag("div", lower, box, higher, class_="fw-stepper")
    elif isinstance(field, Text):
        control = tag("input", maxlength=field.most, spellcheck="false", **typed)
    else:
        raise DataError(f"A prompt cannot ask for {name}. Use Text, Whole or a choice.")
    return tag("div", tag("label", field.label, aria_hidden="true"), control, class_="fw-field")
