"""Finding a page's comments, and the code in which `%%` is only two signs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from footwork.sources.secrets.text import cut

_OPENING = re.compile(
    r"^[ \t>]*(?:[-*+] +|\d+[.)] +)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})[ \t{.]*(?P<kind>[\w+#-]*).*"
    # Ka`lor and Ra`shan are names, whatever Markdown makes of them.
    r"|(?<![`\w\\])(?P<ticks>`+)(?!`)[^\n]{1,2000}?(?<!`)(?P=ticks)(?![`\w])"
    r"|(?P<percent>%%)"
    r"|(?P<start><!--\s*start:\s*secret\b[^>]*>)"
    r"|(?P<html><!--)"
    r"|(?P<shortcode>\{\{[<%]\s*comment\s*[>%]\}\})"
    r"|(?P<liquid>\{%-?\s*comment\s*-?%\})",
    re.MULTILINE,
)
_CLOSING = {
    "percent": re.compile("%%"),
    "start": re.compile(r"<!--\s*end:\s*secret\s*-->"),
    "html": re.compile("-->"),
    "shortcode": re.compile(r"\{\{[<%]\s*/\s*comment\s*[>%]\}\}"),
    "liquid": re.compile(r"\{%-?\s*endcomment\s*-?%\}"),
}
_DIAGRAM_COMMENT = re.compile(r"%%(?!\{)(?<!\}%%).*?(?:%%|$)", re.MULTILINE)
BLANK = "\ufdd7"


@dataclass(frozen=True)
class Part:
    """`inside` is what lies between its marks. A `block` is a plugin's fence, and holds prose."""

    kind: Literal["code", "block", "comment", "unclosed"]
    start: int
    end: int
    inside: tuple[int, int]
    language: str = ""


@cache
def _languages() -> frozenset[str]:
    from pygments.lexers import get_all_lexers  # type: ignore[import-untyped]

    known = (name for _, names, _, _ in get_all_lexers(plugins=False) for name in names)
    return frozenset({"", "txt", "plain", "plaintext", "yml", "csv", *known})


def parts_of(text: str, html: bool = False, at: int = 0, stop: int | None = None) -> Iterator[Part]:
    """Code, blocks and comments, in order. `html` counts HTML's comments too."""
    stop = len(text) if stop is None else stop
    never_closed: set[str] = set()
    while found := _OPENING.search(text, at, stop):
        start, at = found.span()
        if fence := found["fence"]:
            closing = re.compile(rf"^[ \t>]*{fence}[`~]*[ \t]*$", re.MULTILINE)
            if fence in never_closed or not (closed := closing.search(text, at, stop)):
                never_closed.add(fence)
                at = found.end("fence")
                continue
            inside, language, at = (at, closed.start()), found["kind"].lower(), closed.end()
            if language == "mermaid":
                yield Part("code", start, at, inside, language)
                for note in _DIAGRAM_COMMENT.finditer(text, *inside):
                    yield Part("comment", *note.span(), (note.start() + 2, note.end()))
            elif language in _languages():
                yield from _comments_in(text, start, inside[0])
                yield Part("code", start, at, inside, language)
            else:
                yield Part("block", start, at, inside, language)
                for inner in parts_of(text, html, found.end("fence"), inside[1]):
                    yield inner
                    if inner.kind == "unclosed":  # it may close beyond the fence
                        yield (
                            rest := _comment(text, "percent", inner.start, inner.inside[0], stop)
                        )
                        at = max(at, rest.end)
        elif found["ticks"]:
            yield Part("code", start, at, (start, at))
        elif found["html"] and not (html and _CLOSING["html"].search(text, at, stop)):
            html = False  # none further on is closed either
        else:
            yield (comment := _comment(text, str(found.lastgroup), start, at, stop))
            at = comment.end


def _comment(text: str, kind: str, start: int, at: int, stop: int) -> Part:
    """As in Obsidian, one left open runs to the end."""
    if closed := _CLOSING[kind].search(text, at, stop):
        return Part("comment", start, closed.end(), (at, closed.start()))
    return Part("unclosed", start, stop, (at, stop))


def _comments_in(text: str, start: int, stop: int) -> Iterator[Part]:
    for found in re.compile("%%(.*?)%%").finditer(text, start, stop):
        yield Part("comment", *found.span(), found.span(1))


def blanked(text: str, parts: Iterable[Part]) -> str:
    """The text with those parts made unreadable, and everything in its place."""
    pieces, at = [], 0
    for part in sorted(parts, key=lambda part: part.start):
        if part.end > at:
            start = max(part.start, at)
            lines = text[start : part.end].split("\n")
            pieces += [text[at:start], "\n".join(_blank(line) for line in lines)]
            at = part.end
    return "".join([*pieces, text[at:]])


def margin_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t>"))]


def _blank(line: str) -> str:
    return margin_of(line).ljust(len(line), BLANK)


def without_comments(text: str) -> str:
    if "%%" not in text:
        return text
    found = (part for part in parts_of(text) if part.kind in ("comment", "unclosed"))
    return cut("", text, ((part.start, part.end) for part in found)).text
