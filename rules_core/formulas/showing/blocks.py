"""The headline, the chart and the table of one roll, or of several side by side."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from rules_core.formulas.odds import Odds, Value
from rules_core.formulas.showing.bands import bands
from rules_core.results.blocks import (
    Block,
    Cell,
    Chart,
    Figures,
    Fold,
    Line,
    Series,
    Sheet,
    chance_cell,
)
from rules_core.text import number, percent, show

_MOST_BARS = 100
_MOST_POINTS = 60
_MOST_ROWS = 45


def value_text(value: Value) -> str:
    """What a formula gave."""
    return show(value) if isinstance(value, bool | str) else number(value)


def odds_cell(odds: Odds, *, output: str = "", unit: str = "", noted: bool = True) -> Cell:
    """The odds in one figure: a chance, a mean, the likeliest text, or the only value."""
    if odds.sort == "test" and odds.rolled:
        return chance_cell(odds.chance, output=output)
    unit = f" {unit}" if unit and odds.sort == "number" else ""
    if odds.certain is not None:
        return Cell(value_text(odds.certain) + unit, output=output)
    if odds.sort == "number":
        return Cell(number(odds.mean) + unit, "on average" * noted, output=output)
    text, chance = max(odds.distribution.items(), key=lambda item: item[1])
    return Cell(text, f"likeliest, {percent(chance)}", output=output)


def odds_chart(rolls: Mapping[str, Odds], caption: str, axis: str = "Total") -> Chart:
    """Of numbers, by name: bars for one roll, lines for several."""
    alone = len(rolls) == 1
    found = bands(list(rolls.values()), _MOST_BARS if alone else _MOST_POINTS, gaps=True)
    series = [Series(name, [band.chances[n] for band in found]) for n, name in enumerate(rolls)]
    labels = [band.label for band in found]
    return Chart(caption, axis, labels, series, kind="bars" if alone else "lines")


def odds_sheet(rolls: Mapping[str, Odds], caption: str = "") -> Sheet:
    """Of numbers, the chance of at least each total; of texts, the chance of each."""
    every = list(rolls.values())
    if every[0].sort == "text":
        texts = dict.fromkeys(text for odds in every for text in odds.distribution)
        rows = {t: [odds.distribution.get(t, Fraction()) for odds in every] for t in texts}
        headings = ["Result", *(rolls if len(every) > 1 else ["Chance"])]
    elif len(every) > 1:
        rows = {band.least: band.at_least for band in bands(every, _MOST_ROWS)}
        headings = ["At least", *rolls]
    else:
        rows = {band.label: [*band.chances, *band.at_least] for band in bands(every, _MOST_ROWS)}
        headings = ["Total", "Chance", "At least"]
    lines = [
        Line([label, *(chance_cell(chance, wanted=False) for chance in chances)])
        for label, chances in rows.items()
    ]
    return Sheet(caption, headings, lines)


def odds_details(label: str, odds: Odds, *, folded: bool = True) -> list[Block]:
    """What the headline leaves out, which for a chance or a certainty is nothing."""
    if odds.sort == "test" or odds.certain is not None:
        return []
    if odds.sort == "text":
        return [odds_sheet({label: odds}, label)]
    # A fold's title has one line, and the chart above it has the label.
    title = "Chance of at least each total" if folded else f"{label}: chance of at least each total"
    sheet = odds_sheet({label: odds}, "" if folded else title)
    chart = odds_chart({label: odds}, f"{label}: chance of each total")
    return [chart, Fold(title, [sheet]) if folded else sheet]


def odds_blocks(label: str, odds: Odds, *, output: str = "", unit: str = "") -> list[Block]:
    """The headline and the details."""
    return [Figures({label: odds_cell(odds, output=output, unit=unit)}), *odds_details(label, odds)]
