"""Text that has had passages cut out, and still knows its lines."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import final

_GAP, _JOIN = "\ufdd4", "\ufdd6"  # noncharacters, so no file has one of its own


@final
@dataclass(frozen=True)
class Text:
    """`name` is what messages call the file. `lines` has the file's number for each line here."""

    name: str
    text: str
    lines: Sequence[int]

    def where(self, line: int) -> str:
        """`file:line` for a line of `text`, counted from 1."""
        return f"{self.name}:{self.lines[min(line, len(self.lines)) - 1]}"

    def where_is(self, words: str) -> str:
        """`file:line` for where they first stand, or else for the top."""
        return self.where(line_at(self.text, max(self.text.find(words), 0)))

    @property
    def numbered(self) -> list[tuple[int, str]]:
        return list(zip(self.lines, self.text.split("\n"), strict=True))

    @property
    def spaced(self) -> str:
        """With an empty line for each that was cut, so that its numbers are the file's."""
        by_number: dict[int, str] = {}
        for number, line in self.numbered:
            by_number[number] = by_number.get(number) or line
        return "\n".join(by_number.get(n, "") for n in range(1, self.lines[-1] + 1))


def cut(name: str, text: str, spans: Iterable[tuple[int, int]]) -> Text:
    """A line that is left empty goes too, or it would split a table or a list."""
    pieces, at = [], 0
    for start, end in sorted(spans):
        if end > at:
            start = max(start, at)
            pieces += [text[at:start], _GAP, _JOIN * text.count("\n", start, end)]
            at = end
    if not pieces:
        return Text(name, text, range(1, text.count("\n") + 2))
    marked = "".join([*pieces, text[at:]]).split("\n")
    kept, lines, number = [], [], 1
    for index, line in enumerate(marked, 1):
        rest = line.lstrip(f" \t{_GAP}{_JOIN}")
        if rest or _GAP not in line or index == len(marked):
            kept.append(line.replace(_GAP, "").replace(_JOIN, ""))
            lines.append(number + line.count(_JOIN) - rest.count(_JOIN))
        number += 1 + line.count(_JOIN)
    return Text(name, "\n".join(kept), lines)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
