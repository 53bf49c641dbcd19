"""The few shapes an answer or a generated table can take. All text in them is plain text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from rules_core.text import Amount, number, percent

Tone = Literal["", "good", "fair", "bad", "quiet"]


class Block:
    """Base of everything that `rules_core.html.render` can draw."""


@dataclass(frozen=True)
class Action:
    """What a tap does to the fields: `set` values, `append` a record, or `drop` the last one.

    `calculator` names the one to fill, for a button that stands outside it.
    """

    label: str = ""
    _: KW_ONLY
    set: Mapping[str, object] = field(default_factory=dict)
    append: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    drop: str = ""
    calculator: str = ""
    primary: bool = False


@dataclass(frozen=True)
class Cell:
    """A value with a smaller `note` under it. `output` names the output that it shows."""

    text: str
    note: str = ""
    _: KW_ONLY
    tone: Tone = ""
    output: str = ""
    meter: float | None = None
    order: Amount | None = None
    action: Action | None = None


def chance_cell(chance: Amount, note: str = "", *, output: str = "", wanted: bool = True) -> Cell:
    """A chance with a bar under it, coloured by how likely it is if it is `wanted`."""
    meter = float(chance)
    if not 0 <= round(meter, 9) <= 1:
        return Cell(number(chance), note, output=output)  # no chance, whatever it was meant for
    tone: Tone = "good" if meter >= 0.75 else "fair" if meter >= 0.4 else "bad"
    return Cell(percent(chance), note, tone=tone if wanted else "", output=output, meter=meter)


@dataclass(frozen=True)
class Figures(Block):
    """Headline values, by label."""

    figures: Mapping[str, Cell | str]


@dataclass(frozen=True)
class Line:
    """A row of a sheet. With an `action`, the whole row is a button. Links reach its `anchor`."""

    cells: Sequence[Cell | str]
    _: KW_ONLY
    action: Action | None = None
    current: bool = False
    anchor: str = ""


@dataclass(frozen=True)
class Sheet(Block):
    """A table to show; the first column heads the rows.

    `stacked` turns rows into cards on a phone, for wordy cells. `catalog` adds filter and sort.
    """

    caption: str
    headings: Sequence[str]
    lines: Sequence[Line]
    _: KW_ONLY
    stacked: bool = False
    catalog: bool = False


@dataclass(frozen=True)
class Note(Block):
    """A sentence or two. `rule` adds a link to the rule behind it."""

    text: str
    _: KW_ONLY
    tone: Tone = ""
    rule: str = ""


@dataclass(frozen=True)
class Buttons(Block):
    actions: Sequence[Action]


@dataclass(frozen=True)
class Fold(Block):
    """Blocks folded away under a title."""

    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Series:
    """One chance for each label of a chart. None leaves a gap."""

    name: str
    chances: Sequence[Amount | None]
    tone: Tone = ""


@dataclass(frozen=True)
class Chart(Block):
    """Chances against labels, as stacked bars or as lines. `mark` picks out one label."""

    caption: str
    axis: str
    labels: Sequence[str]
    series: Sequence[Series]
    _: KW_ONLY
    kind: Literal["bars", "lines"] = "bars"
    mark: int | None = None
