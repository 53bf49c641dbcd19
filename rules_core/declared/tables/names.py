"""From headings and first cells to the names that formulas, links and house rules use."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from unicodedata import combining, normalize

from rules_core.text import typed

_SIGN = re.compile(r"(?<![\w+-])[+-](?=[0-9])|\+$")
_BREAK = re.compile(r"[\W_]+")


def column_name(heading: str) -> str:
    """`Hit Points` is `hit_points`."""
    return "_".join(_words(heading))


def column_names(headings: Sequence[str]) -> list[str]:
    names = [column_name(heading) or f"column_{n}" for n, heading in enumerate(headings, 1)]
    return _told_apart(names, "_")


def row_key(label: str) -> str:
    """`Great axe` is `great-axe`. Signs are spelt out, so that `+1` and `-1` differ."""
    if "+" in label or "-" in label or not label.isascii():
        label = _SIGN.sub(lambda sign: " plus " if sign[0] == "+" else " minus ", typed(label))
    return "-".join(_words(label))


def row_keys(labels: Sequence[str]) -> list[str]:
    return _told_apart([row_key(label) or "row" for label in labels], "-")


def loosely(name: str) -> str:
    """The form in which `Épée`, `epee` and `E-pee` agree."""
    return "".join(c for c in normalize("NFD", row_key(name)) if c != "-" and not combining(c))


def _words(text: str) -> list[str]:
    text = text.casefold().replace("'", "")
    if text.isascii():
        return _BREAK.sub(" ", text).split()
    # Many scripts write vowels as marks, which \w leaves out.
    letters = normalize("NFC", text).replace("’", "")
    return "".join(c if c != "_" and f"a{c}".isidentifier() else " " for c in letters).split()


def _told_apart(names: list[str], joint: str) -> list[str]:
    """Every namesake is numbered, the first too, so that the bare name picks none by chance."""
    taken = Counter(names)
    numbers: Counter[str] = Counter()
    for place, name in enumerate(names):
        if taken[name] > 1:
            while names[place] in taken:
                numbers[name] += 1
                names[place] = f"{name}{joint}{numbers[name]}"
    return names
