"""One Markdown file, and what of it is secret."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from footwork.sources.notes.markup import split_front_matter
from footwork.sources.secrets import marks
from footwork.sources.secrets.comments import blanked, parts_of
from footwork.sources.secrets.names import SecretNames, plain
from footwork.sources.secrets.passages import Passage, passages_of
from footwork.sources.secrets.text import Text, cut, line_at
from rules_core import DataError

_ANCHOR = re.compile(r"^[ \t>]*#{1,6} +(.*)|\^([\w-]+)[ \t]*$", re.MULTILINE)
_TITLE = re.compile(r"^title *[:=](.*)", re.IGNORECASE | re.MULTILINE)


class Note:
    """`html` makes HTML's comments secret too. `why` withholds it whatever it says."""

    def __init__(
        self, name: str, path: Path | None, text: str, names: SecretNames, html: bool, why: str = ""
    ) -> None:
        self.name, self.path, self.text = name, path, text
        self._names = names
        self.parts = list(parts_of(text, html))
        self.mark = (0, why) if why else self._own_mark()
        """The line, or 0, and the reason for which all of it is withheld."""

    @cached_property
    def passages(self) -> list[Passage]:
        return passages_of(self.text, self.parts, self._names)

    def _own_mark(self) -> tuple[int, str] | None:
        code = [part for part in self.parts if part.kind in ("code", "block")]
        if mark := marks.page_mark(self.text, blanked(self.text, code), self._names):
            return mark
        header, body = split_front_matter(self.text)
        titles = [*_TITLE.findall(header), *re.findall(r"\A\s*# +(.*)", body)]
        for title in [self.path.stem, *titles] if self.path else ():
            if self._names.heading(title):
                return 0, f"the title “{title.strip()}”"
        if not self.passages:
            return None
        shown = self.public()  # a comment may stand before the front matter, or inside it
        mark = marks.page_mark(shown.text, "", self._names)
        return (shown.lines[mark[0] - 1], mark[1]) if mark else None

    def secrets(self) -> Iterator[tuple[str, str, str]]:
        """Where, why and what."""
        if self.mark:
            line, why = self.mark
            yield f"{self.name}:{line}" if line else self.name, why, self.text
            return
        line, at = 1, 0
        for passage in self.passages:
            line, at = line + self.text.count("\n", at, passage.start), passage.start
            yield f"{self.name}:{line}", passage.why, self.text[passage.start : passage.end]

    def remarks(self) -> Iterator[DataError]:
        for start in {part.start for part in self.parts if part.kind == "unclosed"}:
            opening = "%%" if self.text.startswith("%%", start) else "comment"
            message = f"Nothing closes this {opening}, so the rest is hidden."
            yield DataError(message, f"{self.name}:{line_at(self.text, start)}")

    def public(self) -> Text:
        shown = cut(self.name, self.text, ((each.start, each.end) for each in self.passages))
        return _from_its_front_matter(shown)

    def secret_anchors(self) -> set[str]:
        """The headings and blocks that a link can no longer reach, as `plain` writes them."""
        if self.mark or not self.passages:
            return set()
        gone = _anchors("\n".join(self.text[each.start : each.end] for each in self.passages))
        return gone and gone - _anchors(self.public().text)


def _anchors(text: str) -> set[str]:
    found = ("".join(groups) for groups in _ANCHOR.findall(text))
    ids = re.findall(r"\{ *#([\w-]+)", text)
    return {plain(re.sub(r"\{.*?\}", "", anchor)) for anchor in (*found, *ids)} - {""}


def _from_its_front_matter(shown: Text) -> Text:
    """MkDocs looks for front matter only at the very top."""
    header = split_front_matter(shown.text)[0]
    blank = header[: len(header) - len(header.lstrip())]
    return Text(shown.name, shown.text[len(blank) :], shown.lines[blank.count("\n") :])
