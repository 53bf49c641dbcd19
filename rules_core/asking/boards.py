"""Blocks for trackers: answers that are played by tapping, one record at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from rules_core.asking.fields import Field
from rules_core.results.blocks import Action, Block, Cell, Note, Tone


@dataclass(frozen=True)
class Square:
    """A square of a grid. `label` describes it in words; `token` is a letter or two to show."""

    label: str
    _: KW_ONLY
    token: str = ""
    tone: Tone = ""
    current: bool = False
    action: Action | None = None


@dataclass(frozen=True)
class Grid(Block):
    """A map of `columns` by `rows`. `squares` has those in use, by (column, row) from (0, 0)."""

    caption: str
    columns: int
    rows: int
    squares: Mapping[tuple[int, int], Square]


@dataclass(frozen=True)
class Member:
    """A row of a roster: a name, with `choices` beside it and any `details` opened beneath.

    A choice with an action is a button, dimmed if its tone is quiet. `status` is a third line.
    """

    name: Cell
    choices: Sequence[Cell] = ()
    _: KW_ONLY
    status: Cell | None = None
    current: bool = False
    details: Sequence[Block] = ()


@dataclass(frozen=True)
class Roster(Block):
    """Rows of one height, so that nothing moves under the thumb between taps."""

    caption: str
    members: Sequence[Member]


@dataclass(frozen=True)
class Bar(Block):
    """A message and a few buttons that stay at the foot of the screen."""

    message: Note
    actions: Sequence[Action]


@dataclass(frozen=True)
class Prompt(Block):
    """A small form. Its `action` appends a record, with the value of each field added to it.

    The fields may be `Text`, `Whole` or a choice. The page checks them before it appends.
    """

    title: str
    fields: Mapping[str, Field[Any]]
    action: Action
