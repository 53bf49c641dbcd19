"""The GM's edition of a page: its secrets left in, and plainly marked."""

from __future__ import annotations

import re
from collections.abc import Iterator

from footwork.sources.notes.markup import split_front_matter
from footwork.sources.secrets.comments import Part, margin_of
from footwork.sources.secrets.data import for_the_gm
from footwork.sources.secrets.notes import Note
from footwork.sources.secrets.passages import CELL, Passage
from footwork.sources.secrets.text import Text, cut

EDITION = "fw-gm-edition"

_OPEN, _CLOSE = "<!--secret-->", "<!--/secret-->"
_BLOCK = re.compile(
    rf"(?:<p>\s*)?{_OPEN}(?:\s*</p>)?((?:(?!{_OPEN}).)*?)(?:<p>\s*)?{_CLOSE}(?:\s*</p>)?", re.DOTALL
)
_LEAD = re.compile(r"[ \t>]*(?:(?:[-*+]|\d+[.)]|#{1,6}|\[[ x]\]) +)*")
_HOLDS_BLOCKS = re.compile(r"\n[ \t>]*(?:\n|```|~~~|#|\{\{|\[!)|\A(?:[#>!?:/]|```|~~~)")


def revealed(note: Note) -> Text:
    """For readers of data. A comment beside a figure would spoil it, so only whole blocks stay."""
    spans = []
    for each in note.passages:
        if each.inside and not _fence_round(note, each):
            opened = [(each.start, each.inside[0]), (each.inside[1], each.end)]
            spans += opened if _is_block(note, each) else [(each.start, each.end)]
    return cut(note.name, note.text, spans)


def marked(note: Note) -> str:
    """Markdown to show. `with_marks` finishes its HTML."""
    text, header = note.text, len(split_front_matter(note.text)[0])
    in_header = ((each.start, each.end) for each in note.passages if each.end < header)
    pieces, at = [cut("", text[:header], in_header).text.lstrip()], header
    edits = (edit for each in note.passages if each.start >= header for edit in _edits(note, each))
    for start, end, shown in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [text[at:start], shown]
        at = max(at, end)
    return "".join([*pieces, text[at:]])


def _edits(note: Note, passage: Passage) -> Iterator[tuple[int, int, str]]:
    text, start, end = note.text, passage.start, passage.end
    before = text[text.rfind("\n", 0, start) + 1 : start]
    words = text[slice(*passage.inside or (start, end))]
    if fence := _fence_round(note, passage):
        if passage.inside and fence.language.startswith("ad-"):
            yield start, end, for_the_gm(words)
        elif passage.inside and fence.end >= end:  # after the block, which is read as data
            margin = margin_of(text[fence.start : fence.inside[0]])
            yield start, end, ""
            yield fence.end, fence.end, f"\n{margin}\n{margin}{tinted(' '.join(words.split()))}"
    elif _is_block(note, passage):
        margin = before if passage.inside else _margin_outside(words, passage.why)
        opening, closing = (f"\n{margin}\n{margin}{edge}\n{margin}" for edge in (_OPEN, _CLOSE))
        yield start, end, f"{margin * (not before)}{opening}\n{words}{closing}"
    elif before.count("`") % 2:  # Markdown may take it for code, and would show a tag
        yield start, end, for_the_gm(words)
    else:
        ends_a_heading = re.match(r"[ >]*#{1,6} ", before) and re.match(r" *(\n|$)", text[end:])
        lines = (_line(line, before) for line in words.split("\n"))
        # On the next line, or the heading's address would change.
        yield start, end, "\n" * bool(ends_a_heading) + "\n".join(lines)


def with_marks(html: str) -> str:
    more = _OPEN in html
    while more:  # the innermost first
        html, count = _BLOCK.subn(r'<div class="fw-secret">\1</div>', html)
        more = count > 0
    return html


def boxed(blocks: str) -> str:
    return f"\n{_OPEN}\n\n{blocks}\n\n{_CLOSE}\n"


def tinted(words: str) -> str:
    return f'<mark class="fw-secret">{words}</mark>'


def _fence_round(note: Note, passage: Passage) -> Part | None:
    around = (part for part in note.parts if part.start < passage.start < part.end)
    return next((part for part in around if part.kind in ("block", "code")), None)


def _is_block(note: Note, passage: Passage) -> bool:
    before = note.text[note.text.rfind("\n", 0, passage.start) + 1 : passage.start]
    words = note.text[slice(*passage.inside or (passage.start, passage.end))]
    if before.strip(" \t>"):
        return False
    if passage.inside:
        return "\n" in words and bool(_HOLDS_BLOCKS.search(words))
    return not passage.why.startswith(("the label", "the column", "its "))


def _margin_outside(words: str, why: str) -> str:
    margin = margin_of(words)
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
    return lead + (CELL.sub(lambda cell: one(cell[0]), rest) if rest[:1] == "|" else one(rest))
