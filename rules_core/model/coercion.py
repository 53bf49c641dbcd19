"""Reading what a data file says as the same kind of thing as the datum that it replaces."""

from __future__ import annotations

import re
from enum import Enum
from fractions import Fraction
from typing import Any

from rules_core.dice.die_code import DieCode
from rules_core.errors import DataError, quoted, unknown
from rules_core.text import show, slug, typed

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_AS_SHOWN = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
# A comma before three digits could be a thousand or a decimal, so it is neither.
_NUMBER = re.compile(r"[+-]?([0-9]{1,9}(/[1-9][0-9]{0,8}|,[0-9]{1,2})?|[0-9]{0,9}\.[0-9]{1,9})")


def like(old: object, new: object) -> Any:
    """`new` as the kind of thing that `old` is, or a DataError that says what is wanted."""
    if isinstance(old, tuple | list | frozenset):
        if not isinstance(new, tuple | list | frozenset):
            raise _refusal(new, "a list, such as [1, 2]")
        return type(old)(like(next(iter(old), item), item) for item in new)
    if isinstance(old, Enum):
        return _member(type(old), new)
    if isinstance(old, bool):
        return _found(_TRUTHS.get(str(new).strip().lower()), new, "true or false")
    if isinstance(old, int | Fraction | float):
        return _number(old, new)
    if isinstance(old, DieCode):
        return _found(DieCode.read(str(new)), new, "a die code such as 3D+1")
    if isinstance(old, str):
        return _found(None if new is None or isinstance(new, list) else show(new), new, "text")
    if old is not None and isinstance(new, str):
        raise DataError(f"That is a {type(old).__name__}, which only Python can change.")
    return new


def _number(old: int | Fraction | float, new: object) -> int | Fraction | float:
    text = typed(str(new))
    text = _AS_SHOWN.get(text, text)
    if _NUMBER.fullmatch(text):
        amount = Fraction(text.replace(",", "."))
        if not isinstance(old, int):
            return float(amount) if isinstance(old, float) else amount
        if amount.denominator == 1 and not text.endswith(".000"):
            return int(amount)
    raise _refusal(
        new, "a whole number" if isinstance(old, int) else "a number, such as 3, 1.5 or 1/3"
    )


def _member(kind: type[Enum], new: object) -> Enum:
    for member in kind:
        if new is member or slug(str(new)) in (slug(member.name), slug(str(member.value))):
            return member
    raise DataError(unknown("choice", new, [member.name.lower() for member in kind]))


def _found(read: object, new: object, wanted: str) -> object:
    if read is None:
        raise _refusal(new, wanted)
    return read


def _refusal(new: object, wanted: str) -> DataError:
    if new is None:
        return DataError(f"It cannot be empty. It should be {wanted}.")
    return DataError(f"{quoted(new)} should be {wanted}.")
