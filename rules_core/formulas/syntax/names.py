"""The names that a formula may use, parsed as they are wanted."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from rules_core.errors import quoted
from rules_core.formulas.faults import FormulaError, Place
from rules_core.formulas.functions import FUNCTIONS
from rules_core.formulas.syntax.parser import parse
from rules_core.formulas.syntax.reader import KEYWORDS, key_of, reads_as_dice, word_in
from rules_core.formulas.syntax.tree import Constant, Node
from rules_core.formulas.tables import RowOf, Rows, Word

Meaning = str | bool | int | float | Fraction | Word | RowOf | Rows
"""A `str` is a formula. For a text, give a `Word`."""

_HEAD = re.compile(r"([^()]*)\(([^()]*)\)\s*")


@lru_cache(maxsize=4096)
def read_head(head: str) -> tuple[str, tuple[str, ...] | None]:
    """`check(sides, bonus)` as its name and its arguments. A plain name has None."""
    place = Place(head, "", 0, len(head))
    found = _HEAD.fullmatch(head)
    arguments = found[2].split(",") if found and found[2].strip() else []
    keys = [_usable(name.strip(), place) for name in (found[1] if found else head, *arguments)]
    if len(set(keys[1:])) < len(arguments):
        raise FormulaError("Give each argument a name of its own.", place)
    return keys[0], tuple(keys[1:]) if found else None


def _usable(name: str, place: Place) -> str:
    key = key_of(name)
    if not name or word_in(name) != name or name.isdigit():
        why = "A name is letters, digits and _, with no spaces."
    elif reads_as_dice(key):
        why = "It reads as dice."
    elif key in KEYWORDS:
        why = "Formulas use that word."
    else:
        return key
    raise FormulaError(f"{quoted(name)} cannot be a name. {why}", place)


class Names:
    """`written` has each name as its author spelt it; `arguments` has those that it takes."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self.written: dict[str, str] = {}
        self.arguments: dict[str, tuple[str, ...]] = {}
        self.nodes: dict[str, Node] = {}
        self._meanings = meanings
        for head in meanings:
            key, arguments = read_head(head)
            if self.written.setdefault(key, head) != head:
                message = f"{quoted(head)} is named twice. Capitals make no difference."
                raise FormulaError(message, Place(head, "", 0, len(head)))
            if arguments is not None:
                if key == "d":
                    raise FormulaError("d(…) reads as dice.", Place(head, "", 0, len(head)))
                self.arguments[key] = arguments
        self.taken = frozenset(self.arguments.keys() & FUNCTIONS.keys())

    def __getitem__(self, key: str) -> Node:
        if key not in self.nodes:
            head = self.written[key]
            meaning = self._meanings[head]
            if isinstance(meaning, str):
                self.nodes[key] = parse(meaning, head, self.arguments.get(key, ()), self.taken)
            else:
                value = Fraction(str(meaning)) if isinstance(meaning, float) else meaning
                self.nodes[key] = Constant(Place(head, "", 0, len(head)), value)
        return self.nodes[key]
