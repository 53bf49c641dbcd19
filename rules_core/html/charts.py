"""Charts as inline SVG, coloured by the page's style sheet."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from rules_core.html.canvas import Canvas, render, tone
from rules_core.html.markup import Html, tag
from rules_core.results.blocks import Chart, Series
from rules_core.text import percent

# Drawn at a phone's width, so that the lettering is never scaled down.
_WIDTH, _HEIGHT = 320, 170
_LEFT, _TOP, _RIGHT, _BOTTOM = 38, 8, 316, 134
_LETTER_WIDTH = 8  # of a capital or a plus sign, in the widest usual font
_ROUND_TOPS = (0.02, 0.04, 0.06, 0.08, 0.1, 0.12, 0.16, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0)


class _Plot:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.slot = (_RIGHT - _LEFT) / max(1, len(chart.labels))
        columns = zip(*(series.chances for series in chart.series), strict=True)
        combine = sum if chart.kind == "bars" else max
        tallest = max((combine([float(c or 0) for c in column]) for column in columns), default=0)
        self.top = next((top for top in _ROUND_TOPS if top >= tallest), 1.0)

    def x(self, index: float) -> float:
        return round(_LEFT + (index + 0.5) * self.slot, 1)

    def y(self, chance: float) -> float:
        return round(_BOTTOM - chance / self.top * (_BOTTOM - _TOP), 1)

    def axes(self) -> Iterator[Html]:
        for chance in (0, self.top / 2, self.top):
            y = self.y(chance)
            yield tag("path", d=f"M{_LEFT} {y}H{_RIGHT}", class_="fw-gridline")
            yield tag("text", percent(chance), x=_LEFT - 4, y=y + 4, text_anchor="end")
        labels, mark = self.chart.labels, self.chart.mark
        every = ceil((max(map(len, labels), default=0) * _LETTER_WIDTH + 8) / self.slot)
        for index in range((mark or 0) % every, len(labels), every):
            half = len(labels[index]) * _LETTER_WIDTH / 2
            x = round(min(self.x(index), _WIDTH - half), 1)
            style = "fw-marked" if index == mark else None
            yield tag(
                "text", labels[index], x=x, y=_BOTTOM + 14, text_anchor="middle", class_=style
            )
        middle = (_LEFT + _RIGHT) / 2
        yield tag("text", self.chart.axis, x=middle, y=_HEIGHT - 4, text_anchor="middle")
        if mark is not None:
            yield tag("path", d=f"M{self.x(mark)} {_TOP}V{_BOTTOM}", class_="fw-mark")

    def bars(self, series: Series, floors: list[float]) -> Iterator[Html]:
        width = round(self.slot * 0.84, 1)
        for index, chance in enumerate(series.chances):
            if chance:
                base = self.y(floors[index])
                floors[index] += float(chance)
                y = self.y(floors[index])
                hint = tag("title", f"{self.chart.labels[index]}: {percent(chance)}")
                x = self.x(index - 0.42)
                yield tag("rect", hint, x=x, y=y, width=width, height=round(base - y, 1))

    def line(self, series: Series) -> Iterator[Html]:
        path, pen = "", "M"
        radius = min(2.5, round(self.slot / 3, 1))
        for index, chance in enumerate(series.chances):
            if chance is None:
                pen = "M"
                continue
            x, y = self.x(index), self.y(float(chance))
            path, pen = f"{path}{pen}{x} {y}", "L"
            hint = tag("title", f"{self.chart.labels[index]}: {percent(chance)}")
            yield tag("circle", hint, cx=x, cy=y, r=radius)
        yield tag("path", d=path, class_="fw-line")


@render.register
def _chart(chart: Chart, canvas: Canvas) -> Html:
    plot = _Plot(chart)
    floors = [0.0] * len(chart.labels)
    styles = [tone(s.tone) or f"fw-series-{n % 4}" for n, s in enumerate(chart.series)]
    styled = list(zip(chart.series, styles, strict=True))
    drawn = [
        tag("g", plot.bars(s, floors) if chart.kind == "bars" else plot.line(s), class_=style)
        for s, style in styled
    ]
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    svg = tag("svg", drawn, plot.axes(), viewBox=box, role="img", aria_label=chart.caption)
    keys = [tag("span", s.name, class_=f"fw-key {style}") for s, style in styled]
    legend = tag("div", keys, class_="fw-legend") if len(keys) > 1 else None
    return tag("figure", tag("figcaption", chart.caption), svg, legend, class_="fw-chart")
