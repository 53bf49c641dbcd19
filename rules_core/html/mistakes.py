"""A mistyped formula, with the place marked and a button for each way to mend it."""

from __future__ import annotations

from rules_core.html.canvas import button
from rules_core.html.markup import Html, join, tag
from rules_core.tools.typed import MistypedError

_EACH_SIDE = 24


def mistake_html(mistake: MistypedError) -> Html:
    place = mistake.place
    before, after = place.formula[: place.start], place.formula[place.end :]
    marked = tag(
        "code",
        f"{place.name}: " if place.name else None,
        "…" * (len(before) > _EACH_SIDE) + before[-_EACH_SIDE:],
        tag("mark", place.text or " "),
        after[:_EACH_SIDE] + "…" * (len(after) > _EACH_SIDE),
        class_="fw-mistake",
    )
    offers = tag("span", map(button, mistake.offers), class_="fw-buttons")
    return join(marked, " ", mistake.message, offers)
