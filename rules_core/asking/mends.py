"""Ways out of a refusal: changes to the fields that the rules then accept."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from rules_core.asking.calculators import Calculator
from rules_core.asking.fields import Field, Flag, OneOf, as_text, bare
from rules_core.errors import InputError, quoted
from rules_core.text import listed

if TYPE_CHECKING:
    from rules_core.play.ruleset import RuleSet

_MOST_IN_A_ROW = 3


class Mend(NamedTuple):
    """The texts to `set`, and what to tell the reader once they are."""

    set: dict[str, str]
    said: str


def mends_for(
    rules: RuleSet, calculator: Calculator[Any], values: Mapping[str, object], problem: InputError
) -> list[Mend]:
    """Those of a refusal's mends that lead to an answer, best first, one for each set of fields.

    Only the page knows which field was just tapped, so it picks the first that leaves that alone.
    """
    texts, fields = calculator.inputs.texts(rules, values), calculator.inputs.fields
    found: dict[frozenset[str], dict[str, str]] = {}

    def ways_out(
        refusal: InputError, so_far: dict[str, str], left: int
    ) -> Iterator[dict[str, str]]:
        for mend in refusal.mends if left else ():
            wanted = {name: as_text(value) for name, value in mend.items()}
            if wanted.keys() - texts.keys() or wanted.keys() & so_far.keys():
                continue  # a rule that another calculator shares, or a mend that undoes the last
            changes = so_far | {name: text for name, text in wanted.items() if text != texts[name]}
            if changes == so_far or frozenset(changes) in found:
                continue
            try:
                calculator.answer(rules, texts | changes)
            except InputError as further:
                yield from ways_out(further, changes, left - 1)
            else:
                yield changes

    for changes in ways_out(problem, {}, _MOST_IN_A_ROW):
        found[frozenset(changes)] = changes
    reason = re.split(r"(?<=\.) ", problem.message)[0]
    return [
        Mend(changes, f"{reason} {listed([_now(rules, fields[n], changes[n]) for n in changes])}.")
        for changes in found.values()
    ]


def _now(rules: RuleSet, field: Field[Any], text: str) -> str:
    kind = bare(field)
    if isinstance(kind, Flag):
        text = "on" if kind.read(text, rules) else "off"
    elif isinstance(kind, OneOf) and text:
        text = kind.options(rules)[kind.key(text, rules)]
    return f"{quoted(field.label)} is now {text or 'empty'}"
