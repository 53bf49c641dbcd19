"""Rules and rulings, as sentences for the reader."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Self

from rules_core.errors import DataError, unknown
from rules_core.model.entries import Entry, Source

_OUR_READING = Source("Our reading, where the source leaves it open", "ruling")


@dataclass(frozen=True, eq=False)
class Rule(Entry):
    """A rule in words. The text quotes data by id: `{game.value}`, `{game.table.row.column}`."""

    text: str

    def changed(self, path: Sequence[str], value: object) -> Self:
        if path or not isinstance(value, str):
            raise DataError(f"{self.id} is a rule in words. Give it a new sentence.")
        return replace(self, text=value)


@dataclass(frozen=True, eq=False)
class Ruling(Rule):
    """Our judgement where the source is silent or at odds with itself.

    With `options` (key to label, the default first), readers and campaigns can switch it.
    """

    _: KW_ONLY
    options: Mapping[str, str] = field(default_factory=dict)
    erratum: bool = False
    only_if: Mapping[str, bool] = field(default_factory=dict)
    """House rules that must be on, or off, for it to belong on a quick reference."""
    source: Source | None = _OUR_READING

    def check_option(self, option: str) -> None:
        if not self.options:
            raise DataError(f"The ruling {self.id} has no options to choose from.")
        if option not in self.options:
            raise DataError(unknown(f"option of {self.id} called", option, self.options))
