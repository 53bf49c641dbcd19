"""The order in which a reader expects a column to sort."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import lru_cache

from rules_core.declared.tables.cells import AMOUNT, Reading, amount_of, plain_digits
from rules_core.declared.tables.columns import DataColumn
from rules_core.declared.tables.ranges import range_of
from rules_core.declared.tables.units import read_ratios
from rules_core.formulas import Formula, FormulaError

# Good enough to sort by. Arithmetic takes only the ratios that its table gives.
_MEASURES = (
    "1 year = 12 months = 52 weeks = 365 days; 1 day = 24 hours = 1440 minutes = 86400 seconds",
    "1 mile = 1760 yards = 5280 feet = 63360 inches; 1 km = 1000 m = 100000 cm; 1 m = 1250/381 ft",
    "1 ton = 2000 lb = 32000 oz; 1 kg = 1000 g = 11/5 lb",
)
_PLAIN_DICE = re.compile(r"([0-9]*)d([0-9]+)", re.IGNORECASE)
_LEADING = re.compile(r"[0-9]+(?![0-9]*[dD])" + f"|{AMOUNT}(?= )")
_MOST_FACES = 200  # in all the dice of one cell; past it, keeping and exploding are left out
_MOST_WORKED_OUT = 200

Key = tuple[int, float]


def orders_of(column: DataColumn) -> dict[str, int]:
    """A rank for each cell that has a size. The others go after those, by their words."""
    keys = _by_range(column) or (_by_amount(column) if column.has_amounts else {})
    ranks = {key: rank for rank, key in enumerate(sorted(set(keys.values())))}
    return {cell: ranks[key] for cell, key in keys.items()}


def _by_range(column: DataColumn) -> dict[str, Key]:
    texts = [cell for cell, reading in column.readings.items() if reading.kind == "text"]
    if not texts or not all(map(range_of, texts)):
        return {}
    return {cell: (0, float(span.low)) for cell in column.readings if (span := range_of(cell))}


def _by_amount(column: DataColumn) -> dict[str, Key]:
    """Units that nothing relates stay apart, in the order in which they first appear."""
    measures = read_ratios(_MEASURES)
    groups: dict[str, int] = {}
    keys = {}
    for place, (cell, reading) in enumerate(column.readings.items()):
        size = _size(cell, reading, thorough=place < _MOST_WORKED_OUT)
        if size is None:
            continue
        unit, size = column.base(reading), size * column.scale(reading)
        if unit in measures:
            unit, size = measures[unit].base, size * measures[unit].amount
        elif column.has_dice:
            unit = ""  # a word after dice says what kind they are, more often than how much
        keys[cell] = (groups.setdefault(unit, len(groups)) if unit and size else 0, float(size))
    return keys


def _size(cell: str, reading: Reading, thorough: bool) -> Fraction | None:
    if reading.kind == "dice":
        return _mean(str(reading.value), thorough)
    if reading.kind == "text":  # such as 7 (2d6)
        leading = _LEADING.match(plain_digits(cell[:40]))
        return Fraction(amount_of(leading[0])) if leading else None
    return None if reading.kind == "empty" else Fraction(reading.value)


@lru_cache(maxsize=4096)
def _mean(dice: str, thorough: bool) -> Fraction | None:
    faces = sum(int(count or 1) * int(sides) for count, sides in _PLAIN_DICE.findall(dice))
    is_a_sum = not re.search(r"[^-+*×() 0-9.]", _PLAIN_DICE.sub("", dice))
    if is_a_sum or faces > _MOST_FACES or not thorough:
        bare = re.sub(r"(?i)(d[0-9]+)[^-+*×() 0-9][^-+*×() ]*", r"\1", dice)
        dice = _PLAIN_DICE.sub(lambda die: f"({die[1] or 1} * ({die[2]} + 1) / 2)", bare)
    try:
        return Fraction(Formula(dice).odds().mean)
    except FormulaError:
        return None
