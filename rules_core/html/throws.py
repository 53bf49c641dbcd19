"""The Roll it button, and the dice as they fell."""

from __future__ import annotations

from collections.abc import Sequence

from rules_core.html.canvas import Canvas, render, tone
from rules_core.html.markup import Html, classes, tag
from rules_core.results.throws import Die, Roll, Throw
from rules_core.text import number, signed

_FATE = {-1: "−", 0: "0", 1: "+"}


@render.register
def _roll(roll: Roll, canvas: Canvas) -> Html:
    label = "Roll again" if roll.throws else "Roll it"
    return tag(
        "div",
        tag("p", roll.text, class_=classes("fw-note", tone(roll.tone or "quiet"))),
        tag("button", label, type="button", class_="fw-button fw-primary", data_roll=True),
        throws_html(roll.throws),
        class_="fw-roll",
    )


def throws_html(throws: Sequence[Throw]) -> Html | None:
    return tag("dl", map(_throw, throws), class_="fw-throws") if throws else None


def _throw(throw: Throw) -> Html:
    bonus = [tag("span", signed(throw.bonus)), " "] if throw.bonus else None
    summed = bonus or sum(len(die.faces) for die in throw.dice) > 1
    total = tag("strong", f"= {number(throw.total)}") if summed and throw.totalled else None
    dice = ([_die(die), " "] for die in throw.dice)
    return tag(
        "div", tag("dt", throw.label), tag("dd", dice if throw.dice else "No dice ", bonus, total)
    )


def _die(die: Die) -> Html:
    faces = [_FATE[face] if die.kind == "fate" else number(face) for face in die.faces]
    bursts = len(faces) - (die.fate != "exploded")
    ending = ", rerolled" if die.fate == "rerolled" else "" if die.counts else ", dropped"
    story = ", explodes, ".join(map(str, die.faces)) + ", explodes" * (die.fate == "exploded")
    name = die.name or {"": f"d{die.sides}", "fate": "Fate die", "listed": "Die"}[die.kind]
    return tag(
        "span",
        (
            tag("b", face, class_="fw-burst" if place < bursts else None)
            for place, face in enumerate(faces)
        ),
        tag("small", die.name) if die.name else None,
        class_=classes(
            "fw-die",
            bool(die.name) and "fw-named",
            not die.counts and "fw-dropped",
            die.fate == "rerolled" and "fw-rerolled",
        ),
        role="img",
        aria_label=f"{name}: {story}{ending}",
    )
