"""Rules: a sentence for the reader and, where there is something to work out, its logic."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, Self, TypeVar

from rules_core.errors import DataError, unknown
from rules_core.model.entries import Entry, Source

if TYPE_CHECKING:
    from rules_core.play.context import Context

P = ParamSpec("P")
T = TypeVar("T")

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
class WorkingRule(Rule, Generic[P, T]):
    """A rule with logic. Calling it runs whichever version is in play."""

    logic: Callable[Concatenate[Context, P], T]

    def __call__(self, ctx: Context, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return ctx.current(self).logic(ctx.under(self), *args, **kwargs)


def rule(
    id: str, title: str, text: str, *, source: Source | None = None
) -> Callable[[Callable[Concatenate[Context, P], T]], WorkingRule[P, T]]:
    """Declare a function as a rule. It explains itself by returning `ctx.because(value, why)`."""
    return lambda logic: WorkingRule(id, title, text, logic, source=source)


@dataclass(frozen=True, eq=False)
class Ruling(Rule):
    """Our judgement where the source is silent or at odds with itself.

    With `options` (key to label, the default first), readers and campaigns can switch it.
    """

    _: KW_ONLY
    options: Mapping[str, str] = field(default_factory=dict)
    erratum: bool = False
    source: Source | None = _OUR_READING

    def check_option(self, option: str) -> None:
        if not self.options:
            raise DataError(f"The ruling {self.id} has no options to choose from.")
        if option not in self.options:
            raise DataError(unknown(f"option of {self.id} called", option, self.options))
