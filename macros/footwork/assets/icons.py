"""Home Screen icons: the site's own logo if it is a picture, and otherwise two footprints."""

from __future__ import annotations

import io
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

GREEN, PAPER, GOLD = "#123c3a", "#fbf8f1", "#e0a23c"

_SMALLEST_LOGO = 144
_CANVAS = 1024
_SAFE = 0.6  # of the width: what is left whatever shape a launcher crops an icon to
_GRID = 64
_PRINTS = (  # colour, centre and radii on the grid
    (PAPER, 22, 31, 7.5, 11),
    (PAPER, 23, 49, 5, 5),
    (GOLD, 42, 21, 7.5, 11),
    (GOLD, 41, 39, 5, 5),
)


def artwork(logos: Iterable[Path]) -> Image.Image:
    """The first of these files that makes a sharp icon, on a square that may be cropped."""
    for path in logos:
        try:
            with Image.open(path) as logo:
                if max(logo.size) >= _SMALLEST_LOGO:
                    return _mounted(logo.convert("RGBA"))
        except (OSError, Image.DecompressionBombError):
            continue  # missing, or a kind that Pillow cannot read, such as SVG
    return _footprints()


def png(picture: Image.Image, size: int) -> bytes:
    buffer = io.BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).save(buffer, "PNG")
    return buffer.getvalue()


def _mounted(logo: Image.Image) -> Image.Image:
    canvas = Image.new("RGB", (_CANVAS, _CANVAS), GREEN)
    fitted = ImageOps.contain(logo, (int(_CANVAS * _SAFE),) * 2)
    canvas.paste(fitted, ((_CANVAS - fitted.width) // 2, (_CANVAS - fitted.height) // 2), fitted)
    return canvas


def _footprints() -> Image.Image:
    canvas = Image.new("RGB", (_CANVAS, _CANVAS), GREEN)
    pen, unit = ImageDraw.Draw(canvas), _CANVAS / _GRID * 0.8
    for colour, x, y, across, down in _PRINTS:
        corners = (x - across, y - down, x + across, y + down)
        pen.ellipse([_CANVAS / 2 + (each - _GRID / 2) * unit for each in corners], colour)
    return canvas
