"""What makes a table a random one, and the markup that lets a reader roll on it."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from rules_core.errors import quoted
from rules_core.formulas import FormulaError, Scope
from rules_core.html.markup import Html, join, tag
from rules_core.html.rollable.coverage import Coverage
from rules_core.text import percent, typed

_DICE = r"[0-9]*d(?:[0-9]+|%|f)(?:(?:k[hl]?|d[hl])[0-9]*)?"
_DICE_HEADING = re.compile(
    rf"(?:roll:? ?|dice: ?)?\(?({_DICE}(?: ?[+-] ?(?:{_DICE}|[0-9]+))*)\)?(?: roll)?", re.IGNORECASE
)
_SIDE_BY_SIDE = "It goes on in a second pair of columns. Put those rows under the first."


class RandomTable:
    def __init__(self, formula: str, coverage: Coverage) -> None:
        self._formula, self._coverage = formula, coverage

    def chances(self) -> list[Html]:
        """To follow each row's first cell."""
        chances = map(percent, self._coverage.chances())
        return [join(" ", tag("small", chance, class_="fw-chance")) for chance in chances]

    def around(self, table: Html) -> Html:
        totals = json.dumps(self._coverage.runs(), separators=(",", ":"), default=float)
        return tag("rules-random", table, data_formula=self._formula, data_totals=totals)


def dice_heading(heading: str) -> str:
    """The formula that a heading stands for, or nothing."""
    found = _DICE_HEADING.fullmatch(typed(heading))
    return found[1].lower().replace("f", "F") if found else ""


def random_table(
    dice: Sequence[str], first_cells: Sequence[str], faults: list[str]
) -> RandomTable | None:
    """`dice` has each heading's formula. What the author should know is added to `faults`."""
    formula, *others = dice or [""]
    if not (formula and others):
        return None
    try:
        coverage = Coverage(Scope().odds(formula), [typed(cell) for cell in first_cells])
    except FormulaError as fault:
        faults.append(f"cannot be rolled on. {fault}")
        return None
    if 2 * len(coverage.strays) > len(first_cells) or not first_cells:
        return None
    if coverage.strays or formula in others:
        strays = [f"{quoted(cell)} is no number or range." for cell in coverage.strays]
        faults.append(f"cannot be rolled on. {[*strays, _SIDE_BY_SIDE][0]}")
        return None
    faults += coverage.faults()
    return RandomTable(formula, coverage)
