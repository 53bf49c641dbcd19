"""Finding `{{ catalog(...) }}` in a page, before any page is rendered."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from jinja2 import Environment, TemplateSyntaxError, nodes

from footwork.sources.notes.markup import CODE

_CALL = re.compile(
    rf"{CODE}|(?P<call>\{{\{{-?\s*(?:footwork\.)?catalog\s*\((?s:.{{1,2000}}?)\}}\}})", re.MULTILINE
)


class Call(NamedTuple):
    """The macro's arguments."""

    file: str
    id: str
    title: str
    sheet: str
    columns: tuple[str, ...]
    ratios: tuple[str, ...]


def call_of(
    file: str,
    /,
    columns: str | Sequence[str] = (),
    ratios: str | Sequence[str] = (),
    sheet: str = "",
    title: str = "",
    id: str = "",
) -> Call:
    names = columns.split(",") if isinstance(columns, str) else columns
    lines = [ratios] if isinstance(ratios, str) else ratios
    return Call(str(file), str(id), str(title), str(sheet), _texts(names), _texts(lines))


def calls_in(text: str) -> Iterator[tuple[int, Call]]:
    """Each with its line. One that is badly written is left for the page's rendering to report."""
    for found in _CALL.finditer(text) if "catalog" in text else ():
        with suppress(TemplateSyntaxError, nodes.Impossible, TypeError):
            if call := found["call"] and Environment().parse(found["call"]).find(nodes.Call):
                named = {keyword.key: keyword.value.as_const() for keyword in call.kwargs}
                line = text.count("\n", 0, found.start()) + 1
                yield line, call_of(*(value.as_const() for value in call.args), **named)


def _texts(items: Sequence[object]) -> tuple[str, ...]:
    return tuple(filter(None, (str(item).strip() for item in items)))
