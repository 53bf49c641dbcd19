"""What a name can stand for besides a formula: a chosen word, a table or one of its rows."""

from __future__ import annotations

from collections.abc import Collection
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol, runtime_checkable


@runtime_checkable
class Rows(Protocol):
    """A table, as formulas read it. A method refuses by raising FootworkError with the reason."""

    def column_names(self) -> Collection[str]:
        """In small letters, with `_` between words."""

    def holds(self, column: str) -> Literal["number", "dice", "text"]:
        """`dice` is for a column in which any cell has dice."""

    def why_text(self, column: str) -> str:
        """Why a column that looks like numbers holds text. Empty for any other."""

    def cell(self, row: str, column: str) -> int | Fraction | str:
        """A number or a text. In a column of dice, a text is a formula with no names in it."""

    def row_named(self, name: str) -> str:
        """A row's key, from its name or its key as someone typed it."""

    def row_covering(self, number: int | Fraction) -> str:
        """The key of the row whose range holds the number."""


class RowOf(NamedTuple):
    table: Rows
    key: str


class Word(NamedTuple):
    """A text. If it was chosen from `options`, comparing it with any other text is refused."""

    text: str
    options: tuple[str, ...] = ()
