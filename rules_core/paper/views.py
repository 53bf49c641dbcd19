"""The views that only paper and copies have. Each is named `kind:subject:id,id`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rules_core.html.calculators import switches_html
from rules_core.html.markup import Html, join, tag
from rules_core.paper import quick_reference
from rules_core.paper.lookups import Lookups, made_under

_KINDS: dict[str, Callable[[Lookups, str, Sequence[str]], Html]] = {
    "lookups": Lookups.html,
    "fitted": quick_reference.fitted,
    "named": quick_reference.named,
    "made": lambda lookups, game, others: join(made_under(lookups.rules, game, *others)),
    "switch": lambda lookups, id, _: join(
        switches_html(lookups.rules, [lookups.rules.book.house_rules[id]])
    ),
}


def name_of(kind: str, subject: str, ids: Sequence[str] = ()) -> str:
    return ":".join(filter(None, (kind, subject, ",".join(ids))))


def paper_html(lookups: Lookups, name: str) -> Html:
    kind, subject, *ids = name.replace(",", ":").split(":")
    return _KINDS[kind](lookups, subject, ids)


def paper_view(lookups: Lookups, name: str) -> Html:
    """As an element that a page redraws. `data-paper` tells it that this may take a while."""
    html = paper_html(lookups, name)
    return html and tag("rules-view", html, data_view=name, data_paper=True)
