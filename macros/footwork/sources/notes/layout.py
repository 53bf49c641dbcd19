"""Lists, tables and callouts as Obsidian users type them, which MkDocs' Markdown would misread."""

from __future__ import annotations

import re

from footwork.sources.notes.markup import outside_code

_ITEM = re.compile(r"( *)([-*+]|\d{1,9}[.)]) +(.*)")
_TABLE_RULE = re.compile(r" *\|? *:?-+:? *(\| *:?-+:? *)*\| *(:?-+:?)? *")
_QUOTE = re.compile(r" {0,3}> ?")
_CALLOUT = re.compile(r"\[!(\w+)\]([-+]?) *(.*)")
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


def spaced_out(body: str) -> str:
    return outside_code(body, lambda text: "\n".join(_blocks(text.split("\n"))))


def _blocks(lines: list[str]) -> list[str]:
    """Put a blank line before each list, table and quote, and nest lists by four spaces."""
    written: list[str] = []
    indents: list[int] = []
    at = 0
    while at < len(lines):
        line = lines[at].expandtabs(4)
        if _QUOTE.match(line):
            end = next((n for n in range(at, len(lines)) if not _QUOTE.match(lines[n])), len(lines))
            written += ["", *_quote([_QUOTE.sub("", each, count=1) for each in lines[at:end]]), ""]
            at, indents = end, []
            continue
        at += 1
        item = _ITEM.fullmatch(line)
        if item and (indents or len(item[1]) < 4) and line.strip(" *-"):
            written += [] if indents else [""]
            indents = [*(indent for indent in indents if indent < len(item[1])), len(item[1])]
            line = f"{'    ' * (len(indents) - 1)}{item[2].replace(')', '.')} {item[3]}"
        elif line[:1].strip():
            starts_table = "|" in line and at < len(lines) and _TABLE_RULE.fullmatch(lines[at])
            written += [""] if starts_table or indents else []
            indents = []
        written.append(line)
    return written


def _quote(inside: list[str]) -> list[str]:
    if callout := _CALLOUT.fullmatch(inside[0].strip()):
        kind, fold, title = callout.groups()
        head = f"[!{_KIND.get(kind.lower(), kind)}]{fold} {title or kind.capitalize()}"
        return [f"> {line}" for line in (head, *_blocks(inside[1:]))]
    return [f"> {line}" for line in _blocks(inside)]
