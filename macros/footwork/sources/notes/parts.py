"""The parts of a note that a link can name: a heading's section, or a `^block`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from footwork.sources.notes.markup import CODE, Link, replace_links
from footwork.sources.notes.vault import folded

BLOCK_ID = re.compile(r"(?:^|[ \t])\^([A-Za-z0-9-]+)[ \t]*$", re.MULTILINE)
_HEADING = re.compile(
    r"^(?:> ?)*(?P<level>#{1,6}) +(?P<words>.*)|^(?P<above>[^\s>|#*-].*)\n(?P<under>=+|-+) *$",
    re.MULTILINE,
)
_OWN_ID = re.compile(r"\{:? *#([\w.:-]+)[^{}]*\} *$")
_ITEM = re.compile(r"( *)(?:[-*+]|\d+[.)]) ")
_CODE = re.compile(CODE, re.MULTILINE)


@dataclass(frozen=True)
class Part:
    anchor: str
    text: str


@dataclass(frozen=True)
class _Heading:
    level: int
    start: int
    name: str
    anchor: str


def anchor_of_block(id: str) -> str:
    return f"block-{id}"


def label_of(link: Link) -> str:
    """The words that a wikilink shows when it is given none."""
    name = link.target.rstrip("/").rpartition("/")[2].removesuffix(".md")
    parts = [] if link.part.startswith("^") and name else link.part.split("#")
    return " › ".join(filter(None, [name, *parts]))


def part_of(body: str, part: str, slug: Callable[[str], str]) -> Part | None:
    """`part` is what follows a link's `#`. Headings inside others are parted by more of them."""
    if not part:
        return Part("", body)
    prose, headings = _outline(body, slug)
    if part.startswith("^"):
        return _block(body, prose, part[1:])
    found, end = None, len(body)
    for name in filter(None, part.split("#")):
        wanted = {_comparable(name), folded(name), name}
        found = next((h for h in headings if h.name in wanted or h.anchor in wanted), None)
        if found is None:
            return None
        end = next(
            (h.start for h in headings if h.start > found.start and h.level <= found.level), end
        )
        headings = [h for h in headings if found.start < h.start < end]
    return Part(found.anchor, body[found.start : end]) if found else None


@lru_cache(maxsize=64)  # a page of contents links to one note many times
def _outline(body: str, slug: Callable[[str], str]) -> tuple[str, list[_Heading]]:
    """A fence's lines may look like headings and ids too, so they are blanked."""
    prose = _CODE.sub(lambda code: "`" * len(code[0]) if code["fence"] else code[0], body)
    return prose, list(_headings(prose, slug))


def _headings(prose: str, slug: Callable[[str], str]) -> Iterator[_Heading]:
    seen: Counter[str] = Counter()
    for found in _HEADING.finditer(prose):
        words = BLOCK_ID.sub("", found["words"] or found["above"] or "").rstrip(" #")
        own = _OWN_ID.search(words)
        words = replace_links(_OWN_ID.sub("", words), lambda link: link.label or label_of(link))
        words = re.sub(r"<[^<>]*>|(?<!\w)_+|_+(?!\w)", "", words)
        anchor = own[1] if own else slug(words)
        repeats = seen[anchor] + (not anchor)
        seen[anchor] += 1
        level = len(found["level"]) if found["level"] else 1 + found["under"].startswith("-")
        numbered = f"{anchor}_{repeats}" if repeats else anchor
        yield _Heading(level, found.start(), _comparable(words), numbered)


def _comparable(heading: str) -> str:
    """Obsidian leaves a heading's punctuation out of a link to it."""
    return re.sub(r"[\W_]+", "", folded(heading)) or heading.strip()


def _block(body: str, prose: str, id: str) -> Part | None:
    mark = next((m for m in BLOCK_ID.finditer(prose) if m[1].lower() == id.lower()), None)
    if mark is None:
        return None
    end = len(prose[: mark.start()].rstrip("> \t\n"))
    line = prose.rfind("\n", 0, end) + 1
    if "\n" not in prose[end : mark.end()] and (item := _ITEM.match(prose[line:end].expandtabs(4))):
        inside = re.match(rf"(?:\n {{{len(item[1]) + 1},}}.*)*", body[mark.end() :].expandtabs(4))
        return Part(anchor_of_block(mark[1]), body[line:end] + (inside[0] if inside else ""))
    breaks = re.finditer(r"\n[ \t]*\n|^#{1,6} .*\n", prose[:end], re.MULTILINE)
    start = max((each.end() for each in breaks), default=0)
    return Part(anchor_of_block(mark[1]), body[start:end])
