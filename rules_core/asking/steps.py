"""How a field's value climbs: under its − and + buttons, and when it is asked backwards."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from rules_core.text import typed


class Ladder(NamedTuple):
    """A field's values in order. `here` is the rung of the present one, if it stands on one."""

    rungs: range
    text: Callable[[int], str]
    here: int | None


@dataclass(frozen=True)
class Stepper:
    """A count that is written inside some text. It is data, so a page steps without Python.

    `pattern` finds the count in what was typed, less its spaces. Its group `whole` is a number
    (one, if it matches no digits), `part` is a signed number, and `rest` is kept as it is. `parts`
    of the one make one of the other. `written` puts them back, and leaves out a part of 0.
    `low` and `high` limit the count, in parts. The pattern must suit JavaScript too.
    """

    pattern: str
    written: str
    low: int
    high: int
    parts: int = 1

    def ladder(self, text: str) -> Ladder | None:
        found = re.fullmatch(self.pattern, "".join(typed(text).split()), re.IGNORECASE)
        if found is None:
            return None
        whole, part, rest = (found.groupdict().get(name) for name in ("whole", "part", "rest"))
        count = (0 if whole is None else int(whole or 1)) * self.parts + int(part or 0)
        return Ladder(range(self.low, self.high + 1), lambda n: self._write(n, rest or ""), count)

    def _write(self, count: int, rest: str) -> str:
        whole, part = divmod(count, self.parts) if "{whole}" in self.written else (0, count)
        return self.written.format(whole=whole, part=f"{part:+}" if part else "", rest=rest)

    def to_data(self) -> dict[str, object]:
        return vars(self) | {"pattern": self.pattern.replace("(?P<", "(?<")}
