"""What a column holds, judged from all of its cells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from rules_core.declared.tables.cells import Reading, read_cell, whole_if_so
from rules_core.declared.tables.units import Worth, unit_key
from rules_core.errors import DataError, quoted
from rules_core.text import listed

Holds = Literal["number", "dice", "text"]

_MOST_NAMED = 4


class DataColumn:
    """A column is of numbers or dice if half of its cells are, and they share a unit.

    `unit` is the one that its values are in. `why_text` explains a column that fails only by its
    units or its stray words.
    """

    def __init__(self, heading: str, cells: Sequence[str], ratios: Mapping[str, Worth]) -> None:
        self.heading = heading
        self.readings = {cell: read_cell(cell) for cell in dict.fromkeys(cells)}
        self._ratios = ratios
        kinds = Counter(self.readings[cell].kind for cell in cells)
        amounts = kinds["number"] + kinds["dice"] + kinds["doubt"]
        self.has_amounts = amounts > 0 and amounts >= kinds["text"]
        self.has_dice = self.has_amounts and kinds["dice"] > 0
        written = dict.fromkeys(each.unit for each in self.readings.values() if each.unit)
        self._converts = len({self._worth(unit).amount for unit in written}) > 1
        bases = [self._worth(unit).base for unit in written]
        units = list({unit_key(base): base for base in reversed(bases)}.values())[::-1]
        self.unit = units[0] if self.has_amounts and len(units) == 1 else ""
        self.holds: Holds = "text"
        self.why_text = ""
        if self.has_amounts and len(units) > 1:
            first, second = sorted(units, key=bases.index)[:2]
            self.why_text = (
                f"The column {quoted(heading)} mixes {listed(units[:_MOST_NAMED])}. Give the "
                f"table their ratios, in the form “1 {first} = 10 {second}”, or use one unit."
            )
        elif self.has_amounts:
            self.holds = "dice" if self.has_dice else "number"
        elif amounts:
            word = next(cell for cell, each in self.readings.items() if each.kind == "text")
            self.why_text = f"Most of the column {quoted(heading)} is text, such as {quoted(word)}."

    def value(self, cell: str, row: str) -> int | Fraction | str:
        """What a formula gets from one of its cells, which is in the row called `row`."""
        reading = self.readings[cell]
        about = f"The {quoted(self.heading)} of {quoted(row)}"
        if reading.kind == "empty":
            raise DataError(f"{about} is empty. Fill it in, or choose another row.")
        if self.holds == "text":
            return cell
        if reading.kind == "text":
            raise DataError(f"{about} is {quoted(cell)}, which is not a number or dice.")
        if reading.kind == "doubt":
            raise DataError(
                f"{about} is {quoted(cell)}, which may be thousands or a decimal. "
                "Write it as 1500, or as 1.5."
            )
        if self._converts and not reading.unit and reading.value != 0:
            raise DataError(f"{about} is {quoted(cell)}, with no unit. Give it one.")
        scale = self.scale(reading)
        if isinstance(reading.value, str):
            return reading.value if scale == 1 else f"({reading.value}) * {scale}"
        return whole_if_so(reading.value * scale)

    def scale(self, reading: Reading) -> Fraction:
        return self._worth(reading.unit).amount

    def base(self, reading: Reading) -> str:
        """The unit that a cell is measured in, once the ratios are applied."""
        return unit_key(self._worth(reading.unit).base or self.unit)

    def _worth(self, unit: str) -> Worth:
        return self._ratios.get(unit_key(unit)) or Worth(Fraction(1), unit)
