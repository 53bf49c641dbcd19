"""Tables worked out from the rules, so that they follow any house rule."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rules_core.model.entries import Entry, Source
from rules_core.model.tables import Table
from rules_core.play.context import Context
from rules_core.results.blocks import Block, Line, Sheet

if TYPE_CHECKING:
    from rules_core.play.ruleset import RuleSet

Draw = Callable[[Context], Sequence[Block]]


@dataclass(frozen=True, eq=False)
class View(Entry):
    """`shows` names the data tables it presents; links to those lead here."""

    draw: Draw
    shows: Sequence[Entry] = ()


def view(
    id: str, title: str, *, shows: Sequence[Entry] = (), source: Source | None = None
) -> Callable[[Draw], View]:
    """Declare a function of `ctx` that returns blocks as a table for pages."""
    return lambda draw: View(id, title, draw, shows, source=source)


def blocks_of(rules: RuleSet, entry: View | Table[Any]) -> Sequence[Block]:
    if isinstance(entry, View):
        return entry.draw(Context(rules, rule=entry.id))
    columns = entry.shown_columns()
    lines = [Line([c.form(getattr(row, c.name)) for c in columns]) for row in entry]
    return [Sheet(entry.title, [column.heading for column in columns], lines)]
