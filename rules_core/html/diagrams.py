"""Diagrams as inline SVG."""

from __future__ import annotations

from collections.abc import Iterable
from math import atan2, cos, sin

from rules_core.errors import DataError
from rules_core.html.canvas import Canvas, render, tone
from rules_core.html.markup import Html, join, tag
from rules_core.results.diagrams import Area, Arrow, Diagram, Dot, Label, Point, Shape

_HEAD_LENGTH, _HEAD_SPREAD = 10, 0.45


@render.register
def _diagram(diagram: Diagram, canvas: Canvas) -> Html:
    shapes = (tag("g", _shape(each), class_=tone(each.tone) or None) for each in diagram.shapes)
    box = f"0 0 {diagram.width} {diagram.height}"
    svg = tag("svg", shapes, viewBox=box, role="img", aria_label=diagram.caption)
    return tag("figure", tag("figcaption", diagram.caption), svg, class_="fw-chart")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _shape(shape: Shape) -> Html:
    match shape:
        case Area(corners):
            return tag("polygon", points=_points(corners), opacity=0.22)
        case Dot((x, y)):
            return tag("circle", cx=round(x, 1), cy=round(y, 1), r=5)
        case Label((x, y), text):
            return tag("text", text, x=round(x, 1), y=round(y + 4, 1), text_anchor="middle")
        case Arrow(start, (x, y), dashed):
            heading = atan2(y - start[1], x - start[0])
            barbs = [
                (x - _HEAD_LENGTH * cos(heading + turn), y - _HEAD_LENGTH * sin(heading + turn))
                for turn in (-_HEAD_SPREAD, _HEAD_SPREAD)
            ]
            line, dashes = _points([start, (x, y)]), "5 4" if dashed else None
            return join(
                tag("polyline", points=line, class_="fw-line", stroke_dasharray=dashes),
                tag("polygon", points=_points([(x, y), *barbs])),
            )
    raise DataError(f"{type(shape).__name__} is not a shape that can be drawn.")
