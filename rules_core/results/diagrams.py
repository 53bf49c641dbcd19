"""A simple drawing in an answer. Points are in pixels of a phone-wide picture, y downwards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from rules_core.results.blocks import Block, Tone

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    _: KW_ONLY
    tone: Tone = ""


@dataclass(frozen=True)
class Area(Shape):
    corners: Sequence[Point]


@dataclass(frozen=True)
class Arrow(Shape):
    start: Point
    end: Point
    dashed: bool = False


@dataclass(frozen=True)
class Dot(Shape):
    centre: Point


@dataclass(frozen=True)
class Label(Shape):
    centre: Point
    text: str


@dataclass(frozen=True)
class Diagram(Block):
    """The caption must say all that the picture does, for those who cannot see it."""

    caption: str
    shapes: Sequence[Shape]
    width: int = 320
    height: int = 130
