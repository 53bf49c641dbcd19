"""Numbers as a player reads them, and words as a player types them."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

Amount = int | float | Fraction

_TYPED = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣－", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
    | {"＋": "+"}
)
_VULGAR = {(1, 2): "½", (1, 3): "⅓", (2, 3): "⅔", (1, 4): "¼", (3, 4): "¾"}
_PLACES_TYPED = 9
_DIGITS_AT_ONCE = 600  # under the lowest limit Python can put on printing an integer


def typed(text: str) -> str:
    """Undo what keyboards and pasting do to signs and spacing."""
    return " ".join(text.translate(_TYPED).split())


def slug(text: str) -> str:
    """The form in which choices are compared: `All Out`, `all_out` and `all-out` agree."""
    return "".join(c for c in typed(text).casefold() if c not in " -_")


def number(value: Amount, places: int = 2) -> str:
    """A decimal, rounded once with halves up, without trailing zeros."""
    return _quotient(*value.as_integer_ratio(), places)


def _quotient(top: int, bottom: int, places: int) -> str:
    if bottom == 1:
        return f"{top:,}".replace("-", "−")
    scaled = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    whole, part = divmod(scaled, 10**places)
    text = f"{whole:,}" + (f".{part:0{places}}".rstrip("0") if part else "")
    return f"−{text}" if top < 0 and scaled else text


def decimal(value: Amount) -> str:
    """A number as it stands in a form control or a link."""
    return number(value, _PLACES_TYPED).replace(",", "").replace("−", "-")


def signed(value: Amount) -> str:
    return number(value) if value < 0 else f"+{number(value)}"


def share(value: Amount) -> str:
    """A multiplier as books print it: ½, ⅓, 1.5, 4."""
    return _VULGAR.get(Fraction(value).as_integer_ratio()) or number(value)


def percent(chance: Amount) -> str:
    """A chance to a tenth of a percent. Only the certain reads 0% or 100%."""
    top, bottom = chance.as_integer_ratio()  # an answer has hundreds, and Fractions are slow
    text = _quotient(100 * top, bottom, 1)
    if text == "0" and top > 0:
        return "<0.1%"
    if text == "100" and top < bottom:
        return ">99.9%"
    return f"{text}%"


def exact(chance: Fraction) -> str:
    """A fraction in full, even past Python's limit on printing long integers."""
    top = "-" * (chance < 0) + _digits(abs(chance.numerator))
    return top if chance.denominator == 1 else f"{top}/{_digits(chance.denominator)}"


def _digits(value: int) -> str:
    chunks = []
    limit = 10**_DIGITS_AT_ONCE
    while value >= limit:
        value, low = divmod(value, limit)
        chunks.append(f"{low:0{_DIGITS_AT_ONCE}}")
    return str(value) + "".join(reversed(chunks))


def count(amount: Amount, one: str, many: str = "") -> str:
    """`1 round`, `3 rounds`."""
    return f"{number(amount)} {one if amount == 1 else many or one + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def show(value: object) -> str:
    """Any piece of game data, in a sentence or a cell."""
    if value is None:
        return "—"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float | Fraction):
        return share(value)
    return str(value)
