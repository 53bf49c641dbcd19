"""Lists, tables and callouts as Obsidian users type them, which MkDocs' Markdown would misread."""

from __future__ import annotations

import re

from footwork.sources.notes.parts import BLOCK_ID, anchor_of_block

_ITEM = re.compile(r"( *)([-*+]|\d{1,9}[.)])(?: +(.*)|$)")
_TASK = re.compile(r"^\[[^ \]]\](?= )")  # any mark ticks it
_DIVIDER = re.compile(r" {0,3}([-*_])(?: *\1){2,} *")
_HEADING = re.compile(r"#{1,6} ")
_FENCE = re.compile(r" *(`{3,}(?=[^`]*$)|~{3,})")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")
_QUOTE = re.compile(r" {0,3}> ?")
_CALLOUT = re.compile(r"\[! *([\w -]*\w) *(?:\|[^\]]*)?\]([-+]?) *(.*)")
_KINDS = {  # Material's name for a callout, and Obsidian's others
    "abstract": ("summary", "tldr"),
    "tip": ("hint", "important"),
    "success": ("check", "done"),
    "question": ("help", "faq"),
    "warning": ("caution", "attention"),
    "failure": ("fail", "missing"),
    "danger": ("error",),
    "info": ("todo",),
    "quote": ("cite",),
}
_KIND = {other: kind for kind, others in _KINDS.items() for other in others}
_DEEPEST = 20


def spaced_out(body: str) -> str:
    return "\n".join(_Blocks(body.split("\n"), 0).written)


class _Blocks:
    """Sets each block apart by blank lines, and nests lists by four spaces."""

    def __init__(self, lines: list[str], depth: int, in_item: bool = False) -> None:
        self._lines = [line.expandtabs(4) for line in lines]
        self._depth, self._in_item = depth, in_item
        self._never_closed: set[str] = set()
        self._last_block = 0
        self.written: list[str] = []
        self.is_plain = True
        """Whether it holds only text and lists, which a tight list's item may."""
        at = 0
        while at < len(lines):
            at = self._block(at)

    def _block(self, at: int) -> int:
        """Write the block that starts there, and say where the next one does."""
        lines, line = self._lines, self._lines[at]
        if end := self._end_of_fence(at):
            self._set_apart(lines[at:end])
            return end
        if self._depth < _DEEPEST and _QUOTE.match(line):
            end = next((n for n in range(at, len(lines)) if not _QUOTE.match(lines[n])), len(lines))
            self._set_apart(self._quote([_QUOTE.sub("", each, count=1) for each in lines[at:end]]))
            return end
        item = _item(line)
        if self._depth < _DEEPEST and item and item[3] and len(item[1]) < 4:
            return self._list(at)
        if "|" in line and at + 1 < len(lines) and _TABLE_RULE.fullmatch(lines[at + 1]):
            end = next((n for n in range(at + 2, len(lines)) if not _is_row(lines[n])), len(lines))
            self._set_apart([BLOCK_ID.sub("", row) for row in lines[at:end]])
            for mark in BLOCK_ID.finditer("\n".join(lines[at:end])):
                self._anchor(mark[1])
            return end
        self._line(line)
        return at + 1

    def _line(self, line: str) -> None:
        mark = BLOCK_ID.search(line)
        words = line[: mark.start()] if mark else line
        if _HEADING.match(words):
            self._set_apart([words])
        elif words.strip():
            if not self.written or not self.written[-1].strip():
                self._last_block = len(self.written)
                self.is_plain &= not self.written
            self.written.append(f"{words} {_anchor_tag(mark[1])}" if mark else words)
            return
        else:
            self.written.append("")
        if mark:
            self._anchor(mark[1])

    def _anchor(self, id: str) -> None:
        """Above its block, so that a link shows the block and not what follows."""
        self.written[self._last_block : self._last_block] = [_anchor_tag(id), ""]

    def _set_apart(self, block: list[str]) -> None:
        self._last_block, self.is_plain = len(self.written) + 1, False
        self.written += ["", *block, ""]

    def _end_of_fence(self, at: int) -> int | None:
        fence = _FENCE.match(self._lines[at])
        if fence and fence[1] not in self._never_closed:
            for number in range(at + 1, len(self._lines)):
                closing = self._lines[number].strip()
                if closing.startswith(fence[1]) and not closing.strip("`~"):
                    return number + 1
            self._never_closed.add(fence[1])
        return None

    def _quote(self, inside: list[str]) -> list[str]:
        head = []
        if callout := _CALLOUT.fullmatch(inside[0].strip()):
            kind, fold, title = callout.groups()
            name = _KIND.get(kind.lower(), kind.replace(" ", "-"))
            title = BLOCK_ID.sub(lambda mark: f" {_anchor_tag(mark[1])}", title)
            head = [f"[!{name}]{fold} {title or kind.replace('-', ' ').capitalize()}"]
        body = _Blocks(inside[len(head) :], self._depth + 1).written
        return [f"> {line}" for line in (*head, *body)]

    def _list(self, at: int) -> int:
        lines = self._lines
        written: list[str] = []
        first = _item(lines[at])
        follows_an_item = self._in_item and self.is_plain and at and self.written[-1].strip()
        self.is_plain &= bool(follows_an_item)
        while first and at < len(lines) and (item := _item(lines[at])):
            if item[2][0].isdigit() != first[2][0].isdigit():
                break
            end = self._end_of_item(at, len(item[1]))
            opening = _TASK.sub("[x]", item[3] or "&nbsp;")
            inside = _Blocks([opening, *_dedented(lines[at + 1 : end])], self._depth + 1, True)
            head, *rest = "\n".join(inside.written).strip("\n").split("\n")
            if _FENCE.match(head):
                head, rest = "&nbsp;", ["", head, *rest]
            written += [f"{item[2].replace(')', '.')} {head}", *(f"    {line}" for line in rest)]
            is_tight = inside.is_plain and lines[end - 1].strip()
            written += [] if is_tight else [""]
            self.is_plain &= inside.is_plain
            at = end
        self._last_block = len(self.written) + 1
        self.written += [*([] if follows_an_item else [""]), *written, ""]
        return at

    def _end_of_item(self, at: int, indent: int) -> int:
        lines, end = self._lines, at + 1
        while end < len(lines) and (not lines[end].strip() or _indent(lines[end]) > indent):
            end = self._end_of_fence(end) or end + 1
        return end


def _anchor_tag(id: str) -> str:
    return f'<a id="{anchor_of_block(id)}"></a>'


def _item(line: str) -> re.Match[str] | None:
    return None if _DIVIDER.fullmatch(line) else _ITEM.fullmatch(line)


def _is_row(line: str) -> bool:
    return "|" in line and not (_HEADING.match(line) or _QUOTE.match(line))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _dedented(lines: list[str]) -> list[str]:
    margin = next((_indent(line) for line in lines if line.strip()), 0)
    return [line[min(margin, _indent(line)) :] for line in lines]
