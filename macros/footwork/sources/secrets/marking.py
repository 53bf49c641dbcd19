"""The GM's edition of a page: its secrets left in, and plainly marked."""

from __future__ import annotations

import re

from footwork.sources.notes.markup import split_front_matter
from footwork.sources.secrets.data import for_the_gm
from footwork.sources.secrets.notes import Note
from footwork.sources.secrets.passages import Passage
from footwork.sources.secrets.text import Text, cut

EDITION = "fw-gm-edition"

_OPEN, _CLOSE = "<!--secret-->", "<!--/secret-->"
_BLOCK = re.compile(
    rf"(?:<p>\s*)?{_OPEN}(?:\s*</p>)?((?:(?!{_OPEN}).)*?)(?:<p>\s*)?{_CLOSE}(?:\s*</p>)?", re.DOTALL
)
_LEAD = re.compile(r"[ \t>]*(?:(?:[-*+]|\d+[.)]|#{1,6}|\[[ x]\]) +)*")
_CELL = re.compile(r"(?:\\.|\[\[.*?\]\]|[^|])+")
_HOLDS_BLOCKS = re.compile(r"\n[ \t>]*(?:\n|```|~~~|#|\{\{|\[!)|\A(?:[#>!?:/]|```|~~~)")


def revealed(note: Note) -> Text:
    """For readers of data. A comment beside a figure would spoil it, so only whole blocks stay."""
    spans = []
    for each in note.passages:
        if each.inside and not _in_fence(note, each):
            opened = [(each.start, each.inside[0]), (each.inside[1], each.end)]
            spans += opened if _is_block(note, each) else [(each.start, each.end)]
    return cut(note.name, note.text, spans)


def marked(note: Note) -> str:
    """Markdown to show. `with_marks` finishes its HTML."""
    text, header = note.text, len(split_front_matter(note.text)[0])
    pieces = [
        cut(
            "", text[:header], ((p.start, p.end) for p in note.passages if p.end < header)
        ).text.lstrip()
    ]
    at = header
    for each in (each for each in note.passages if each.start >= header):
        start, end = each.inside or (each.start, each.end)
        before = text[text.rfind("\n", 0, each.start) + 1 : each.start]
        words = text[start:end]
        if fence := _in_fence(note, each):
            is_callout = fence.startswith("ad-") and each.inside
            shown = for_the_gm(words) if is_callout else text[each.start : each.end]
        elif _is_block(note, each):
            margin = before if each.inside else _margin_outside(words, each.why)
            edge = f"\n{margin}\n{margin}"
            shown = (
                f"{margin * (not before)}{edge}{_OPEN}\n{margin}\n{words}{edge}{_CLOSE}\n{margin}"
            )
        else:
            shown = "\n".join(_line(line, before) for line in words.split("\n"))
            if re.match(r"[ >]*#{1,6} ", before) and re.match(r" *(\n|$)", text[each.end :]):
                shown = f"\n{shown}"  # or the heading's address would change
        pieces += [text[at : each.start], shown]
        at = max(at, each.end)
    return "".join([*pieces, text[at:]])


def with_marks(html: str) -> str:
    return _BLOCK.sub(r'<div class="fw-secret">\1</div>', html) if _OPEN in html else html


def tinted(words: str) -> str:
    return f'<mark class="fw-secret">{words}</mark>'


def _in_fence(note: Note, passage: Passage) -> str:
    around = (part for part in note.parts if part.start < passage.start < part.end)
    return next((part.language or "code" for part in around if part.kind in ("block", "code")), "")


def _is_block(note: Note, passage: Passage) -> bool:
    before = note.text[note.text.rfind("\n", 0, passage.start) + 1 : passage.start]
    words = note.text[slice(*passage.inside or (passage.start, passage.end))]
    if before.strip(" \t>"):
        return False
    if passage.inside:
        return "\n" in words and bool(_HOLDS_BLOCKS.search(words))
    return not passage.why.startswith(("the label", "the column", "its "))


def _margin_outside(words: str, why: str) -> str:
    margin = words[: len(words) - len(words.lstrip(" \t>"))]
    is_quoted_callout = why.startswith("the callout") and words[len(margin) :].startswith(
        ("[", "![")
    )
    return margin[: max(0, margin.rfind(">"))] if is_quoted_callout else margin


def _line(line: str, before: str) -> str:
    def one(words: str) -> str:
        is_words = words.strip(" \t:-")
        return f"{tinted(words.strip())} " if is_words else words

    lead = "" if before.strip(" \t>") else (_LEAD.match(line) or [""])[0]
    rest = line[len(lead) :]
    return lead + (_CELL.sub(lambda cell: one(cell[0]), rest) if rest[:1] == "|" else one(rest))
