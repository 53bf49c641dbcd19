"""Saying where a fault is."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

from rules_core import DataError, FootworkError


def nearby(where: str) -> str:
    """A path, or `path:line`, relative to the current folder if it is inside it."""
    return where.removeprefix(f"{Path.cwd()}{os.sep}")


def line_of(path: str | Path, *needles: str) -> str:
    """`path:line` for the first needle that the file holds; just the path if it holds none."""
    try:
        text = Path(path).read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return str(path)
    for needle in needles:
        if needle and needle in text:
            line = text.count("\n", 0, text.index(needle)) + 1
            return f"{path}:{line}"
    return str(path)


def line_with(path: str, markdown: str, number: int) -> str:
    """`path:line` for a line of a page, which has since lost its front matter and its comments."""
    lines = markdown.split("\n")
    try:
        source = Path(path).read_text(encoding="utf-8-sig", errors="replace").split("\n")
    except OSError:
        return path
    line = lines[min(number, len(lines)) - 1].strip()
    likely = number + len(source) - len(lines)
    for needle in (line, *re.findall(r"\{\{.*?\}\}", line)):
        if found := [n for n, text in enumerate(source, 1) if needle and needle in text]:
            return f"{path}:{min(found, key=lambda n: abs(n - likely))}"
    return path


def calls_with(path: str, *words: str) -> list[str]:
    """`path:line` for each macro call in a page that holds all the words, or else just the path."""
    try:
        text = Path(path).read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return [path]
    calls = re.finditer(r"\{\{(?:(?!\{\{).)*?\}\}", text, re.DOTALL)
    starts = [call.start() for call in calls if all(word in call[0] for word in words)]
    lines = [text.count("\n", 0, start) + 1 for start in starts]
    return [f"{path}:{line}" for line in lines] or [path]


def in_file_order(fault: DataError) -> tuple[str, int]:
    """A key to sort faults by, so that each file can be mended from the top."""
    path, _, line = fault.where.rpartition(":")
    return (path, int(line)) if line.isdigit() else (fault.where, 0)


def raise_any(faults: Iterable[DataError]) -> None:
    """Stop with every fault, one to a line, so that they can all be fixed in one go."""
    lines = dict.fromkeys(nearby(str(fault)) for fault in faults)
    if lines:
        raise FootworkError("\n".join(lines))
