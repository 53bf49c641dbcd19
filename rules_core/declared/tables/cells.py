"""What a cell says: a number with its unit, dice, text or nothing."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import lru_cache
from math import gcd
from typing import Literal, NamedTuple
from unicodedata import normalize

from rules_core.formulas import Formula, FormulaError
from rules_core.text import typed

_LONGEST = 80
_NOTHING = frozenset(("", "-", "--", "---", "n/a"))
_FULL_WIDTH = re.compile("[！-～]")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
AMOUNT = (
    r"(?:[0-9]{1,15} )?[0-9]{1,15}/[1-9][0-9]{0,14}"
    r"|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,4}(?:\.[0-9]{1,15})?"
    r"|[0-9](?:\.[0-9]{1,15})?[eE][+-][0-9]{2}"
    r"|[0-9]{1,15},[0-9]{1,2}|[0-9]{0,15}\.[0-9]{1,15}|[0-9]{1,15}"
)
UNIT = r"""[%°'"′″’”$£€¥]|[^\W\d_]+\.?(?:[ /][^\W\d_]+\.?){0,2}"""
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<before>[$£€¥×x]?) ?(?P<amount>{AMOUNT}) ?(?P<unit>{UNIT})?"
)
_PAIR = re.compile("([0-9]+)/([0-9]+)")
_ORDINALS = ("st", "nd", "rd", "th")
_DIE_CODE = re.compile(r"[0-9]+d", re.IGNORECASE)
_MODIFIER = r"(?:ro|rr|k[hl]?|d[hl]|x(?=[<>=])|!!?)(?:[<>]?=?[0-9]+)?"
_TERM = rf"(?:[0-9]*d(?:[0-9]+|%|f|\[[-0-9, ]+\])(?:{_MODIFIER}){{0,3}}|[0-9]+)"
_DICE = re.compile(
    rf"(?P<dice>[+-]?\(?{_TERM}\)?(?: ?[-+*×x] ?\(?{_TERM}\)?)*)(?: (?P<unit>{UNIT}))?",
    re.IGNORECASE,
)
_HAS_DICE = re.compile(r"(?<![a-z])d[0-9%f\[]", re.IGNORECASE)
_TIMES = re.compile(r" [xX] ?(?=[0-9])")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{2}0")


class Reading(NamedTuple):
    """`value` is a number, a formula or the text. A `doubt` is a number with two readings."""

    kind: Literal["empty", "number", "dice", "text", "doubt"]
    value: int | Fraction | str = ""
    unit: str = ""


@lru_cache(maxsize=4096)
def read_cell(cell: str) -> Reading:
    if len(cell) > _LONGEST:
        return Reading("text", cell)
    text = plain_digits(cell)
    if text.lower() in _NOTHING:
        return Reading("empty")
    if _HAS_DICE.search(text):
        return _dice(text) or Reading("text", cell)
    found = _NUMBER.fullmatch(text)
    if not found or _DIE_CODE.fullmatch(text) or (found["before"] and found["unit"]):
        return Reading("text", cell)
    if (pair := _PAIR.fullmatch(found["amount"])) and gcd(*map(int, pair.groups())) > 1:
        return Reading("text", cell)  # 20/60 is two numbers, since a fraction would be 1/3
    amount = amount_of(found["amount"]) * (-1 if found["sign"] == "-" else 1)
    kind: Literal["doubt", "number"] = (
        "doubt" if _THOUSANDS_OR_DECIMAL.fullmatch(found["amount"]) else "number"
    )
    unit = found["unit"] or found["before"]
    return Reading(kind, amount, "" if unit in _ORDINALS else unit)


def plain_digits(text: str) -> str:
    """With `1½` as `1 1/2`, and signs and spaces as a keyboard has them."""
    if not text.isascii():
        text = _FULL_WIDTH.sub(lambda part: normalize("NFKC", part[0]), text)
        text = _VULGAR.sub(lambda part: " " + normalize("NFKC", part[0]), text).replace("⁄", "/")
    return typed(text)


def amount_of(digits: str) -> int | Fraction:
    """The value of what `AMOUNT` matches."""
    if digits.isdigit():
        return int(digits)
    if "/" in digits:
        return whole_if_so(sum(map(Fraction, digits.split()), Fraction(0)))
    decimal_comma = re.fullmatch("[0-9]+,[0-9]{1,2}", digits)
    return whole_if_so(Fraction(digits.replace(",", "." if decimal_comma else "").replace(" ", "")))


def whole_if_so(amount: int | Fraction) -> int | Fraction:
    return amount.numerator if amount.denominator == 1 else amount


def _dice(text: str) -> Reading | None:
    found = _DICE.fullmatch(_TIMES.sub(" * ", text))
    if not found:
        return None
    try:
        return Reading("dice", str(Formula(found["dice"])), found["unit"] or "")
    except FormulaError:
        return None
