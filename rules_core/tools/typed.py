"""Formulas and names as a reader types them, and refusals that say where and offer a way out."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rules_core.errors import InputError
from rules_core.formulas import FormulaError, Place
from rules_core.formulas.faults import UnknownNameError
from rules_core.results.blocks import Action

NAMES = "names"
"""The field that holds them."""

_LINE = re.compile(r'(?:"[^"\n]*"|[^;\n])+')
_DEFINITION = re.compile(r"([^:=]*)[:=]\s*(.*)")


class MistypedError(InputError):
    """Each of `offers` retypes a field. They mean different things, so the reader must choose."""

    def __init__(self, message: str, field: str, place: Place, offers: list[Action]) -> None:
        super().__init__(message, field)
        self.place, self.offers = place, offers

    def __str__(self) -> str:
        return f"{super().__str__()}\n{self.place.marked()}"


class TypedNames:
    """Lines such as `roll: d20`. A semicolon ends one too, and `=` will do for the colon."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.meanings: dict[str, str] = {}
        self._starts: dict[str, int] = {}
        for line in _LINE.finditer(text):
            if not line[0].strip():
                continue
            found = _DEFINITION.fullmatch(text, *line.span())
            place = Place(line[0], "", 0, len(line[0]))
            name = found[1].strip() if found else ""
            if not (found and name and found[2]):
                message = "Write a name, a colon and a formula, as in roll: d20."
                raise MistypedError(message, NAMES, place, [])
            if name in self.meanings:
                raise MistypedError("This name is given twice. Give it once.", NAMES, place, [])
            self.meanings[name], self._starts[name] = found[2].rstrip(), found.start(2)

    def refusal(self, fault: FormulaError, formulas: Mapping[str, str]) -> MistypedError:
        """Put a fault in the field where it was typed: one of `formulas`, or the names."""
        place = fault.place
        holders = [field for field, text in formulas.items() if text == place.formula]
        field = holders[0] if holders and not place.name else NAMES
        text = formulas.get(field, self.text)
        shift = self._starts.get(place.name, 0)
        before, after = text[: shift + place.start], text[shift + place.end :]
        offers = [Action(mend, set={field: before + mend + after}) for mend in fault.mends]
        if isinstance(fault, UnknownNameError):
            names = f"{self.text}\n{place.text}: 0".strip()
            offers.append(Action(f"Add the name {place.text}", set={NAMES: names}))
        return MistypedError(fault.message, field, place, offers)
