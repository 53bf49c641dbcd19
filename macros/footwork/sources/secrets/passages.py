"""The secret parts of a page that is otherwise published: comments, sections and callouts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from footwork.sources.notes.markup import split_front_matter
from footwork.sources.secrets import marks
from footwork.sources.secrets.comments import BLANK, Part, blanked, margin_of
from footwork.sources.secrets.names import SecretNames, plain

COMMENT = "a comment"

_ITEM = r"(?:[-*+] +|\d+[.)] +)"
_HEADING = re.compile(rf"{_ITEM}?(?:(?P<hashes>#{{1,6}})(?P<gap>[ \t]*)|<[hH](?P<h>[1-6])\b[^>]*>)")
_UNDERLINE = re.compile(r"(=+|-+)[ \t]*")
_LABEL = re.compile(rf"(?P<item>{_ITEM})?(?:(\*\*|__)(?P<bold>.+?)\2|(?P<bare>[^:|]{{1,40}}):)(.*)")
_CALLOUT = re.compile(rf"(?:{_ITEM}>? *)?(?:\[ *!|!\[(?![^\]]*\][(\[\]]))([^\[\]]+)\][-+]?(.*)")
_ADMONITION = re.compile(r"(?:!!!|\?\?\?\+?) *([\w -]+)(.*)")
_DIRECTIVE = re.compile(r"(:{3,}|/{3,}) *\{?\.?([\w-]+)(.*)")
_ELEMENT = re.compile(
    r"<(\w+)\b([^<>]*)>(?:\s*<summary[^<>]*>(.{0,200}?)</summary>)?", re.IGNORECASE
)
_CLASSES = re.compile(r"\bclass *= *(\"[^\"]*\"|'[^']*'|[\w-]+)", re.IGNORECASE)
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ :|-]+")
CELL = re.compile(r"(?:\\.|\[\[.*?\]\]|[^|])+")
_BOLD_LINE = 7  # it ends at any real heading


@dataclass(frozen=True)
class Passage:
    """`inside` is the passage less any marks that would hide it from the GM too."""

    start: int
    end: int
    why: str
    inside: tuple[int, int] | None = None


def passages_of(text: str, parts: Sequence[Part], names: SecretNames) -> list[Passage]:
    """In order, leaving out those that lie within another."""
    comments = [part for part in parts if part.kind in ("comment", "unclosed")]
    found = [Passage(part.start, part.end, COMMENT, part.inside) for part in comments]
    blocks = [part for part in parts if part.kind == "block"]
    unfenced = blanked(text, (part for part in parts if part.kind != "block"))
    prose = blanked(unfenced, blocks)
    header = len(split_front_matter(text)[0])
    found += _elements(unfenced, names)
    found += _Lines(prose, header, len(text), names).passages()
    found += _properties(text[:header], names)
    for block in blocks:
        found += _block(block, unfenced, names)
    outermost: list[Passage] = []
    for passage in sorted(found, key=lambda each: (each.start, -each.end)):
        if not outermost or passage.end > outermost[-1].end:
            outermost.append(passage)
    return outermost


def _properties(header: str, names: SecretNames) -> Iterator[Passage]:
    for found in re.finditer(r"(?m)^(\w[^:\n]*):.*(?:\n*\n(?:[ \t]|- ).*)*", header):
        if names.heading(found[1]):
            yield Passage(*found.span(), f"the property “{found[1]}”")


def _block(block: Part, text: str, names: SecretNames) -> Iterator[Passage]:
    """A plugin's fence, such as `ad-secret`, or a calculator that says `publish: false`."""
    start, end = block.inside
    if names.callout(block.language, block.language.removeprefix("ad-")):
        yield Passage(block.start, block.end, f"the callout “{block.language}”")
    margin = margin_of(text[block.start : start])
    for key, value in re.findall(rf"(?m)^{margin}([\w-]+) *:(.*)", text[start:end]):
        if marks.hides(key, value) or (key == "title" and _is_titled(block, value, names)):
            yield Passage(block.start, block.end, f"{key}: {value.strip()}")
    if block.language.startswith("ad-"):
        yield from _Lines(text, start, end - 1, names).passages()


def _is_titled(block: Part, title: str, names: SecretNames) -> bool:
    return block.language.startswith("ad-") and bool(names.heading(title))


def _elements(text: str, names: SecretNames) -> Iterator[Passage]:
    """Foundry's `<section class="secret">`, and HTML with a secret callout's name as its class."""
    end = 0
    for found in _ELEMENT.finditer(text):
        tag, given = found[1].lower(), _CLASSES.search(found[2])
        classes = given[1].strip("\"'").split() if given else []
        foundry = tag == "section" and "secret" in classes and "revealed" not in classes
        titled = found[3] and names.heading(found[3])
        if found.start() >= end and (foundry or titled or names.callout(*classes)):
            depth, end = 0, found.end() if tag == "img" else len(text)
            for each in re.compile(rf"<(/?){tag}\b[^<>]*>", re.I).finditer(
                text, found.start(), end
            ):
                depth += -1 if each[1] else 1
                if not depth:
                    end = each.end()
                    break
            yield Passage(found.start(), end, f"a secret <{tag}>")


def _indent(margin: str) -> int:
    return len(margin.expandtabs(4))


class _Lines:
    """Finds what starts on a line, and how far it reaches. In doubt, it reaches further."""

    def __init__(self, text: str, start: int, end: int, names: SecretNames) -> None:
        self._names = names
        lines = text[start:end].split("\n")
        self._starts = list(accumulate((len(line) + 1 for line in lines), initial=start))
        self._margins = [margin_of(line) for line in lines]
        self._words = [line.lstrip(" \t>") for line in lines]

    def passages(self) -> Iterator[Passage]:
        at, named = 0, self._names.headings or self._names.callouts
        while at < len(self._words):
            if named and (found := self._callout(at) or self._section(at)):
                end, why = found
                while end > at + 1 and not self._words[end - 1]:
                    end -= 1
                yield Passage(self._starts[at], self._starts[end] - 1, why)
                at = end
                continue
            if at and _TABLE_RULE.fullmatch(self._words[at]):
                yield from self._table(at - 1)
            at += 1

    def _later(self, at: int) -> range:
        return range(at + 1, len(self._words))

    def _depth(self, at: int) -> int:
        return self._margins[at].count(">")

    def _heading(self, at: int) -> tuple[int, str, bool] | None:
        """Its level and title, and whether it is a heading beyond doubt."""
        words = self._words[at].lstrip(BLANK)
        if found := _HEADING.match(words):
            sure = words[0] in "#<" and bool(found["gap"] or found["h"])
            return int(found["h"] or len(found["hashes"])), words[found.end() :], sure
        if words and self._later(at) and (rule := _UNDERLINE.fullmatch(self._words[at + 1])):
            return (1 if rule[0][0] == "=" else 2), words, False
        return None

    def _section(self, at: int) -> tuple[int, str] | None:
        heading, label = self._heading(at), _LABEL.match(self._words[at])
        if heading and self._names.heading(heading[1]):
            level, title, _ = heading
        elif label and self._names.heading(title := label["bold"] or label["bare"]):
            level = _BOLD_LINE
            if label["item"] or label[5].strip(f": \t{BLANK}"):
                return self._paragraph_end(at, bool(label["item"])), f"the label “{title}”"
        else:
            return None
        why = f"the heading “{title.replace(BLANK, '').strip(' #:')}”"
        for later in self._later(at):
            if self._depth(later) < self._depth(at) and not self._words[later]:
                return later, why
            found = self._heading(later)
            beside = _indent(self._margins[later]) <= _indent(self._margins[at])
            if found and found[0] <= level and beside and (found[2] or self._is_underlined(later)):
                return later, why
        return len(self._words), why

    def _is_underlined(self, at: int) -> bool:
        """Dashes under a line are as often a rule as a heading, so only `===` ends a section."""
        return bool(self._later(at)) and self._words[at + 1].startswith("===")

    def _paragraph_end(self, at: int, is_item: bool) -> int:
        for later in self._later(at):
            words, deeper = self._words[later], len(self._margins[later]) > len(self._margins[at])
            ended = not self._words[later - 1] or (is_item and re.match(_ITEM, words))
            if words and not deeper and (ended or re.match("#{1,6} ", words)):
                return later
        return len(self._words)

    def _callout(self, at: int) -> tuple[int, str] | None:
        words = self._words[at].lstrip(BLANK)
        found = _CALLOUT.match(words) or _ADMONITION.match(words) or _DIRECTIVE.match(words)
        if not found:
            return None
        kind, title = found.groups()[-2:]
        if not (
            self._names.callout(kind, *re.split(r"[|\s]+", kind)) or self._names.heading(title)
        ):
            return None
        later = self._later(at)
        ends: Iterator[int]
        if found.re is _DIRECTIVE:
            depths = accumulate(self._nesting(n, found[1]) for n in later)
            ends = (n + 1 for n, depth in zip(later, depths, strict=True) if depth < 0)
        elif found.re is _CALLOUT and self._depth(at):
            # A line with no > straight after a quote is still part of it.
            outside = (n for n in later if self._depth(n) < self._depth(at))
            ends = (n for n in outside if not self._words[n] or re.match("#+ ", self._words[n]))
        else:
            ends = iter([self._paragraph_end(at, is_item=False)])
        return next(ends, len(self._words)), f"the callout “{kind.strip()}”"

    def _nesting(self, at: int, fence: str) -> int:
        words = self._words[at].rstrip()
        return -1 if words == fence else int(bool(re.match(rf"{fence} *[{{\w]", words)))

    def _table(self, head: int) -> Iterator[Passage]:
        """Rows that a `Publish` column holds back, and columns with a secret heading."""
        titles = [cell[0] for cell in self._cells(head)]
        hidden = [n for n, title in enumerate(titles) if self._names.heading(title)]
        marked = [n for n, title in enumerate(titles) if plain(title) in marks.PUBLISH]
        if not hidden and not marked:
            return
        end = next((n for n in self._later(head) if not self._words[n]), len(self._words))
        rows = {at: self._cells(at) for at in range(head, end) if at != head + 1}
        for column in marked:
            said = {at: "".join(c[0] for c in row[column:][:1]) for at, row in rows.items()}
            del said[head]
            for at in marks.held_back(titles[column], said):
                yield Passage(self._starts[at], self._starts[at + 1] - 1, "its Publish column")
        for at, row in rows.items():
            left = self._starts[at] + len(self._margins[at])
            for column in (n for n in hidden if n < len(row)):
                start, stop = row[column].span()
                stop = row[-1].end() if column == len(titles) - 1 else stop
                yield Passage(left + start, left + stop, f"the column “{titles[column].strip()}”")

    def _cells(self, at: int) -> list[re.Match[str]]:
        words = self._words[at].rstrip()
        return list(re.finditer(rf"(?:(?<=\|)|^(?!\|))(?!$)(?:{CELL.pattern})?", words))
