"""Rolls as a vault has them: Dice Roller's `dice: 2d6`, and `[[1d20+5]]`.

Dice Roller's meaning is kept wherever a formula can say it. Any other span is left as it is.
"""

from __future__ import annotations

import re
from itertools import pairwise

from footwork.content.site import Site
from footwork.sources.notes.markup import CODE, Link
from rules_core import DataError, FootworkError
from rules_core.errors import quoted
from rules_core.html.rollable.rolls import roll_html

_CODE = re.compile(CODE, re.MULTILINE)
_SPAN = re.compile(r"`+ *dice(?:[+-]|-mod)?:(.*?)`+")
_FLAG = re.compile(r"\\?\|(?:text\((?P<text>.*)\)|(?P<flag>[a-z]+))")
_FOR_SHOW = {"nodice", "form", "noform", "render", "norender", "avg", "none", "noround", "paren"}
_ROUNDINGS = {"round", "floor", "ceil"}
_TEST = r"(?:[<>]=?|=)[0-9]+"
_TERM = re.compile(
    rf"(?P<count>[1-9][0-9]*|)[dD](?P<sides>[0-9]+|%|F|\[[0-9]+(?:,[0-9]+){{2,}}\])"
    rf"(?:(?P<reroll>r(?:i|1|))(?P<rerolled>{_TEST})?)?"
    rf"(?:(?P<explode>!!?)i(?P<exploded>{_TEST})?)?"
    rf"(?P<keep>(?:k[hl]?|d[hl])[0-9]*)?(?:s[ad]?)?"
)
_PLAIN = re.compile(r"[0-9]+|[-+*/()]")
_COUNTED = re.compile(_TEST)
_INLINE = re.compile(r"(?:/r(?:oll)? +)?((?:[-+*/ (0-9]*[0-9]D|[-+*/ (0-9]*d)[0-9%F(].*)")
_WORDS = re.compile(r"[^\W\d_]{4}|(?<![^\W_])[^\W\d_]{2}")


class VaultRolls:
    """Those of the page being rendered."""

    def __init__(self, site: Site) -> None:
        self._site = site

    def spans(self, markdown: str) -> str:
        return _CODE.sub(self._span, markdown) if "dice" in markdown else markdown

    def link(self, link: Link) -> str | None:
        """A link to no note, as a roll if that is what it is."""
        found = _INLINE.fullmatch(link.target)
        if not (found and link.wiki) or link.embed or link.part or _WORDS.search(found[1]):
            return None
        try:
            return roll_html(found[1], link.label)
        except FootworkError as fault:
            self._leave(link.written, fault)
            return None

    def _span(self, code: re.Match[str]) -> str:
        if not (span := code["ticks"] and _SPAN.fullmatch(code[0])):
            return code[0]
        try:
            return roll_html(*translated(span[1]))
        except FootworkError as fault:
            self._leave(code[0], fault)
            return code[0]

    def _leave(self, written: str, fault: FootworkError) -> None:
        message = f"{quoted(written.strip('`'))} is left as it is, and does not roll. {fault}"
        # No line has one that came with an embedded note, whose own page tells of it.
        for where, line in self._site.source_lines():
            if written in line:
                self._site.warnings.append(DataError(message, where))


def translated(span: str) -> tuple[str, str]:
    """A formula with the same meaning, and the words to show for it."""
    if "[[" in span or "#" in span or "](" in span:
        raise FootworkError("Only dice roll here. A table headed by dice gets a button of its own.")
    flags = list(_FLAG.finditer(span))
    written = _FLAG.sub("", span).strip()
    formula, text = _arithmetic("".join(written.split())), written
    for found in flags:
        if found["flag"] in _ROUNDINGS:
            formula = f"{found['flag']}({formula})"
        elif found["flag"] and found["flag"] not in _FOR_SHOW:
            raise FootworkError(f"Footwork has nothing like |{found['flag']}.")
        text = found["text"] or text
    return formula, text


def _arithmetic(text: str) -> str:
    parts, at = [], 0
    while at < len(text):
        if found := _TERM.match(text, at):
            parts.append(_term(found))
            # Straight after plain dice, a comparison counts those that pass it.
            if found.end("sides") == found.end() and (test := _COUNTED.match(text, found.end())):
                found, parts[-1] = test, f"count({parts[-1]}{test[0]})"
        elif found := _PLAIN.match(text, at):
            parts.append(found[0])
        elif text[at] == "!":
            raise FootworkError(
                "Dice Roller stops this explosion after a set number of dice, and Footwork never "
                "does. For one without limit in both, write !i or !!i."
            )
        else:
            raise FootworkError(
                f"Footwork cannot be sure what Dice Roller makes of {quoted(text[at:])}. "
                'Write it as {{ roll("…") }}.'
            )
        at = found.end()
    # In r2 or 4d6d1, what follows the dice would run into them.
    if any(a[-1].isalnum() and b[0].isalnum() for a, b in pairwise(parts)):
        raise FootworkError("Footwork cannot be sure what Dice Roller makes of this.")
    return "".join(parts)


def _term(found: re.Match[str]) -> str:
    sides = found["sides"]
    term = f"{found['count']}d{'(66)' if sides == '66' else sides}"  # there, it has 66 sides
    if found["reroll"]:
        lowest = "-1" if sides == "F" else sides[1:].partition(",")[0] if "," in sides else "1"
        term += ("rr" if found["reroll"] == "ri" else "ro") + (found["rerolled"] or f"={lowest}")
    if found["exploded"] and found["explode"] == "!!" and found["keep"]:
        raise FootworkError(
            "Footwork cannot keep dice that explode onto themselves on named faces."
        )
    if found["explode"]:
        term += f"x{found['exploded']}" if found["exploded"] else found["explode"]
    return term + (found["keep"] or "")
