"""The runner's path against the line of fire, seen from above."""

from __future__ import annotations

from fractions import Fraction
from math import cos, floor, radians, sin

from rules_core import Context
from rules_core.results.blocks import Tone
from rules_core.results.diagrams import Area, Arrow, Diagram, Dot, Label, Point, Shape
from rules_core.systems.evasion import data, rules, rulings
from rules_core.systems.evasion.rules import STRAIGHT_AWAY
from rules_core.text import number

_SHOOTER, _RUNNER, _RADIUS = (24, 112), (196, 112), 90


def _at(degrees: float, radius: float = _RADIUS) -> Point:
    """No degrees is straight at the shooter."""
    turn = radians(degrees)
    return _RUNNER[0] - radius * cos(turn), _RUNNER[1] - radius * sin(turn)


def _fan(start: float, end: float, tone: Tone) -> Area:
    rim = [_at(start + (end - start) * n / 12) for n in range(13)]
    return Area([_RUNNER, *rim], tone=tone)


def _bands(ctx: Context) -> list[Shape]:
    shapes: list[Shape] = []
    bands = ctx.current(data.ANGLES).rows
    for band, following in zip(bands, [*bands[1:], None], strict=True):
        tone: Tone = "good" if band.kept >= 1 else "fair" if band.kept else "bad"
        spans = [(band.low, STRAIGHT_AWAY - band.low)]
        if following:
            mirrored = (STRAIGHT_AWAY - following.low, STRAIGHT_AWAY - band.low)
            spans = [(band.low, following.low), mirrored]
        for start, end in spans:
            label = Label(_at((start + end) / 2, _RADIUS + 15), rules.part(band.kept))
            shapes += [_fan(start, end, tone), label]
    return shapes


def angle_diagram(ctx: Context, angle: Fraction) -> Diagram:
    caption = f"Running at {number(angle)}° to the line of fire"
    if ctx.ruling(rulings.METHOD) == "trigonometry":
        backdrop: list[Shape] = [_fan(0, STRAIGHT_AWAY, "quiet")]
        caption += f": {sin(radians(angle)):.0%} of your speed counts"
    else:
        backdrop = _bands(ctx)
        band = ctx.current(data.ANGLES).covering(floor(rules.folded(ctx, angle)))
        caption += f" keeps {rules.part(band.kept)} of the bonus"
    shapes = [
        *backdrop,
        Arrow(_SHOOTER, (_RUNNER[0] - 8, _RUNNER[1]), dashed=True, tone="bad"),
        Dot(_SHOOTER, tone="bad"),
        Label((_SHOOTER[0], _SHOOTER[1] + 16), "shooter"),
        Arrow(_RUNNER, _at(float(angle), _RADIUS - 4)),
        Dot(_RUNNER),
        Label((_RUNNER[0], _RUNNER[1] + 16), "you"),
    ]
    return Diagram(caption, shapes, height=136)
