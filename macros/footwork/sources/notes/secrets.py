"""What marks a page or a passage as the GM's own. Where a mark is in doubt, it hides."""

from __future__ import annotations

import re

from footwork.sources.notes.markup import CODE, split_front_matter

_PUBLISH = re.compile(
    r"(?:^|[{,])[ \t]*[\"']?(?:dg-)?publish[\"']?[ \t]*:[ \t]*[\"']?(\w*)",
    re.IGNORECASE | re.MULTILINE,
)
_PROPERTY = re.compile(r"---|[\w-]+[ \t]*:")
_HIDDEN = r"%%(?s:.*?)(?:%%|(?P<unclosed>\Z))"
_COMMENT = re.compile(rf"(?P<code>{CODE})|{_HIDDEN}", re.MULTILINE)
_ANY_COMMENT = re.compile(rf"(?P<code>{CODE})|{_HIDDEN}|<!--(?s:.*?)-->", re.MULTILINE)
_DIAGRAM_COMMENT = re.compile(r"^[ \t>]*%%(?!\{).*\n", re.MULTILINE)
_GAP = "\ufdd4"


def is_secret(text: str) -> bool:
    """Read without YAML, since a slip elsewhere in the front matter must not publish a page."""
    return any(
        said.lower() not in ("true", "yes", "on", "1")
        for version in {text, without_comments(text)}
        for said in _PUBLISH.findall(_header(version))
    )


def _header(text: str) -> str:
    opening = text.lstrip().partition("\n\n")[0]
    return split_front_matter(text)[0] or (opening if _PROPERTY.match(opening) else "")


def without_comments(text: str, html_too: bool = False) -> str:
    """As in Obsidian, code has no comments, and one left open runs to the end of the page."""

    def keep(found: re.Match[str]) -> str:
        code = found["code"]
        if code and re.match(r"[ \t>]*[`~]{3,} *mermaid", code):
            return _DIAGRAM_COMMENT.sub("", code)
        return code or _GAP

    if "%%" not in text and not (html_too and "<!--" in text):
        return text
    marked = (_ANY_COMMENT if html_too else _COMMENT).sub(keep, text)
    # A comment on a line of its own takes the line along, or it would split a table or a list.
    return re.sub(rf"(?m)^[ \t]*(?:{_GAP}[ \t]*)+\n", "", marked).replace(_GAP, "")


def unclosed_comment(text: str) -> int | None:
    """The line of a `%%` that nothing closes."""
    for found in _COMMENT.finditer(text) if "%%" in text else ():
        if found["unclosed"] is not None:
            return text.count("\n", 0, found.start()) + 1
    return None
