"""Rules with something to work out, which they do in a context."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

from rules_core.model.entries import Source
from rules_core.model.rules import Rule

if TYPE_CHECKING:
    from rules_core.play.context import Context

P = ParamSpec("P")
T = TypeVar("T")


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
