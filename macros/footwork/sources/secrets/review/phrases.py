"""Text as bare words, so that a sentence is known again in HTML, JSON or any wiki's markup."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Collection, Iterable
from itertools import groupby

Phrase = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[rt/])")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>|\[/?[a-z*]{1,7}(?:=[^\[\]]*)?\](?!\()")
_SPOKEN = re.compile(r"\b(?:alt|title|content|aria-label|value|data-[\w-]+)=\"([^\"]{8,})\"")
_TARGET = re.compile(r"\[\[[^\[\]|\n]*\||\]\([^()\n]*\)|https?://[^\s<>\"\]]+")
_ASCII = "".join(char.lower() if char.isalnum() else " " for char in map(chr, range(128)))
_FEW = 40


def words_of(text: str) -> list[str]:
    if text.isascii():  # several times quicker
        return text.translate(_ASCII).split()
    return _WORD.findall(unicodedata.normalize("NFC", text).casefold())


def as_read(text: str) -> str:
    """Without markup. What attributes say comes last, so that it parts no sentence."""
    text = _ESCAPE.sub(_unescaped, text.replace("\\n", "\n").replace('\\"', '"'))
    spoken = "\n".join(dict.fromkeys(_SPOKEN.findall(text)))
    return _TARGET.sub(" ", html.unescape(f"{_TAG.sub(' ', text)}\n{spoken}"))


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(found[1], 16)) if found[1] else " "


def found_in(phrases: Collection[Phrase], texts: Iterable[str]) -> set[Phrase]:
    """The time taken follows the texts' length, however many phrases there are."""
    if not phrases:
        return set()
    # A site says each line many times: on its page, in the search and in each download.
    lines = {line.strip() for text in texts for line in text.split("\n")}
    words = [word for line in set(map(tuple, map(words_of, lines))) for word in (*line, "|")]
    known = set(words)
    possible = sorted(filter(known.issuperset, phrases), key=len)
    joined = f" {' '.join(words)} " if possible else ""
    found: set[Phrase] = set()
    for length, group in groupby(possible, len):
        wanted = set(group)
        if len(wanted) <= _FEW:
            found |= {phrase for phrase in wanted if f" {' '.join(phrase)} " in joined}
        else:
            found |= wanted.intersection(zip(*(words[n:] for n in range(length)), strict=False))
    return found
