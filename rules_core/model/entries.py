"""What a game is made of: entries, each with a permanent id and a source."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Generic, Literal, Self, TypeVar

from rules_core.errors import DataError, quoted
from rules_core.model.coercion import like

T = TypeVar("T")

NAME = r"[a-z][a-z0-9-]*"
PART = "--"
"""Joins an entry's id to the name of a part that is an entry too, such as a calculator's step."""


def caller() -> str:
    """The file and line of the game code that is making an entry, for error messages."""
    frame = sys._getframe(1)
    while frame.f_back and _is_engine(frame.f_globals.get("__name__", "")):
        frame = frame.f_back
    return f"{frame.f_code.co_filename}:{frame.f_lineno}"


def _is_engine(module: str) -> bool:
    return module in ("dataclasses", "typing") or (
        module.startswith("rules_core.") and not module.startswith("rules_core.systems.")
    )


def check_name(name: str, where: str) -> None:
    if not re.fullmatch(NAME, name):
        raise DataError(
            f"{quoted(name)} is not a usable id. Start with a letter, "
            "and use only small letters, digits and hyphens.",
            where,
        )


@dataclass(frozen=True)
class Source:
    """Where a rule was read. `base` marks a rule of the underlying game, read second-hand."""

    title: str
    kind: Literal["source", "base", "ruling", "house"] = "source"


@dataclass(frozen=True)
class Game:
    """A game's title page. Entries in the same file or folder whose ids start with `id` are its."""

    id: str
    title: str
    source: Source
    _: KW_ONLY
    summary: str = ""
    credit: str = ""
    requires: tuple[str, ...] = ()
    order: int = 100
    where: str = field(default_factory=caller, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_name(self.id, self.where)


@dataclass(frozen=True, eq=False)
class Entry:
    """Anything with an id such as `game.name`. Without a source, it has its game's."""

    id: str
    title: str
    _: KW_ONLY
    source: Source | None = None
    where: str = field(default_factory=caller, repr=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(rf"{NAME}\.{NAME}", self.id):
            raise DataError(
                f"{quoted(self.id)} is not a usable id. Write the game's id, a dot and a name, "
                "in small letters, digits and hyphens.",
                self.where,
            )

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    def check(self) -> None:
        """Raise DataError if the entry contradicts itself. House rules' versions are held to it."""

    def locate(self, path: Sequence[str]) -> tuple[str, Sequence[str]]:
        """The entry that a house rule's `path` leads to, and the rest of the way."""
        return self.id, path

    def read(self, path: Sequence[str]) -> object:
        """The datum at `path`, for a sentence to quote."""
        raise DataError(f"{self.id} is not a number or a table, so it has no value to quote.")

    def changed(self, path: Sequence[str], value: object) -> Self:
        """A copy with the datum at `path` changed, for a house rule."""
        raise DataError(f"{self.id} is worked out from other rules. Change those instead.")


@dataclass(frozen=True, eq=False)
class Value(Entry, Generic[T]):
    """One number of a game."""

    value: T

    def read(self, path: Sequence[str]) -> object:
        if path:
            raise DataError(f"{self.id} is a single value, with no part {quoted(path[0])}.")
        return self.value

    def changed(self, path: Sequence[str], value: object) -> Self:
        return replace(self, value=like(self.read(path), value))
