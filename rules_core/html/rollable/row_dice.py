"""Finding the dice in a random table's row, as in `1d4 goblins` or `2d6 × 10 gp`."""

from __future__ import annotations

import re

from rules_core.errors import quoted
from rules_core.formulas import FormulaError
from rules_core.html.rollable.rolls import roll_html

_MARKUP = re.compile(r"(<(a|code|rules-roll|rules-view)\b.*?</\2>|<[^<>]*>)", re.DOTALL)
# D4 with no count is a room on a map. A dash between spaces is punctuation.
_DIE = r"(?:[0-9]+[dD]|d)(?:[0-9]+|%|F)(?:(?:k[hl]?|d[hl])[0-9]*)?"
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+(?:\.[0-9]+)?"
_SIGN = r"\s?[-+−×*x]\s?|–"
_DICE = re.compile(
    rf"(?<![\w#.]){_DIE}(?:(?:{_SIGN})(?:{_DIE}|{_NUMBER}))*+(?:(?P<bang>!)|(?<=%)|(?<!d)\b|(?=[cseg]?p\b))"
)
_EXPLODES = re.compile(r"[dD]([0-9]+)x([0-9]+)(?![0-9,])")


def with_rolls(html: str, faults: list[str]) -> str:
    """Dice that could mean two things are left as words, and added to `faults`."""

    def roll(found: re.Match[str]) -> str:
        written = found[0]
        unsure = found["bang"] or any(int(a) >= int(b) for a, b in _EXPLODES.findall(written))
        try:
            if not unsure:
                return roll_html(written.replace("x", "×").replace(",", ""), written)
            why = 'It may mean exploding dice. Write × to multiply, or use {{ roll("…") }}.'
        except FormulaError as fault:
            why = fault.message
        faults.append(f"does not roll its {quoted(written)}. {why}")
        return found[0]

    parts = _MARKUP.split(html)  # text, markup, the name of its element, text…
    texts = [_DICE.sub(roll, text) for text in parts[::3]]
    return "".join(text + markup for text, markup in zip(texts, [*parts[1::3], ""], strict=True))
