"""The Roll it button, and the dice as they fell."""

from __future__ import annotations

from rules_core.html.canvas import Canvas, render, tone
from rules_core.html.markup import Html, classes, tag
from rules_core.results.throws import Die, Roll, Throw
from rules_core.text import number, signed


@render.register
def _roll(roll: Roll, canvas: Canvas) -> Html:
    label = "Roll again" if roll.throws else "Roll it"
    return tag(
        "div",
        tag("p", roll.text, class_=classes("fw-note", tone(roll.tone or "quiet"))),
        tag("button", label, type="button", class_="fw-button fw-primary", data_roll=True),
        tag("dl", map(_throw, roll.throws), class_="fw-throws") if roll.throws else None,
        class_="fw-roll",
    )


def _throw(throw: Throw) -> Html:
    bonus = [tag("span", signed(throw.bonus)), " "] if throw.bonus else None
    summed = bonus or sum(len(die.faces) for die in throw.dice) > 1
    total = tag("strong", f"= {number(throw.total)}") if summed else None
    dice = ([_die(die), " "] for die in throw.dice)
    return tag("div", tag("dt", throw.label), tag("dd", dice, bonus, total))


def _die(die: Die) -> Html:
    *bursts, last = die.faces
    story = ", explodes, ".join(map(str, die.faces)) + ("" if die.counts else ", dropped")
    return tag(
        "span",
        (tag("b", str(face), class_="fw-burst") for face in bursts),
        tag("b", str(last)),
        tag("small", die.name) if die.name else None,
        class_=classes("fw-die", bool(die.name) and "fw-named", not die.counts and "fw-dropped"),
        role="img",
        aria_label=f"{die.name or f'd{die.sides}'}: {story}",
    )
