"""A handful of six-sided dice and some pips, written `4D+2`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rules_core.text import typed

_CODE = re.compile(r"([0-9]{1,6}) ?D(?: ?6)?(?: ?([+-]) ?([0-9]{1,6}))?", re.IGNORECASE)


@dataclass(frozen=True, order=True)
class DieCode:
    dice: int
    pips: int = 0

    @classmethod
    def read(cls, text: str) -> DieCode | None:
        """The code as people type it (`4d+2`, `4D6 + 2`), or None if it is not one."""
        match = _CODE.fullmatch(typed(text))
        if match is None:
            return None
        dice, sign, pips = match.groups()
        return cls(int(dice), int(sign + pips) if sign else 0)

    def __add__(self, other: DieCode) -> DieCode:
        return DieCode(self.dice + other.dice, self.pips + other.pips)

    def __mul__(self, times: int) -> DieCode:
        return DieCode(self.dice * times, self.pips * times)

    def __str__(self) -> str:
        return f"{self.dice}D{self.pips:+}" if self.pips else f"{self.dice}D"
