"""The parts of a note: front matter, code, comments and links."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import yaml

PAGE_ENDINGS = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")

CODE = (
    r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)^[ \t>]*(?P=fence)[`~]*[ \t]*$"
    r"|(?<!`)(?P<ticks>`+)(?!`)[^\n]*?(?<!`)(?P=ticks)(?!`)"
)
_CODE = re.compile(CODE, re.MULTILINE)
_HELD = re.compile("\ufdd2(\\d+)\ufdd3")  # noncharacters, so no page has one of its own
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")

_ADDRESS = r"<[^<>\n]*>|(?:[^()\n]|\([^()\n]*\))*?"
_LINK = re.compile(
    r"(?P<embed>!?)(?:\[\[(?P<wiki>(?:(?!\[\[|\]\])[^\n])+)\]\]"
    r"|\[(?P<label>(?:[^\[\]\n]|\[[^\[\]\n]*\])*)\]"
    rf"\([ \t]*(?P<address>{_ADDRESS})(?P<title>[ \t]+\"[^\"\n]*\")?[ \t]*\))"
)
BARE_ADDRESS = re.compile(
    r"^[ ]{0,3}\[(?!\^)[^\]\n]+\]:[ \t]*<?(?P<defined>[^<>\"\n]*[^<>\"\s]).*"
    r"|\b(?:src|href|data|poster)=(?P<quote>[\"'])(?P<attribute>[^\n]*?)(?P=quote)",
    re.MULTILINE,
)
"""An address outside a link: in a reference's definition, or in HTML."""


@dataclass(frozen=True)
class Link:
    """`[[target#part|label]]` or `[label](target#part "title")`. An embed starts with `!`."""

    written: str
    target: str
    part: str
    label: str
    title: str
    embed: bool
    wiki: bool


def is_page(name: str) -> bool:
    return name.lower().endswith(PAGE_ENDINGS)


def split_front_matter(text: str) -> tuple[str, str]:
    """The front matter with its dashes, and the rest."""
    found = _FRONT_MATTER.match(text)
    return (found[0], text[found.end() :]) if found else ("", text)


def properties(text: str) -> dict[str, Any]:
    found = _FRONT_MATTER.match(text)
    return dict(_parsed(found[1])) if found else {}


@lru_cache(maxsize=8192)  # a build asks for each note's several times
def _parsed(front_matter: str) -> dict[str, Any]:
    try:
        data = yaml.safe_load(front_matter)
    except (yaml.YAMLError, ValueError):  # an impossible date is a ValueError
        return {}
    return data if isinstance(data, dict) else {}


def outside_code(text: str, change: Callable[[str], str]) -> str:
    """Change a text, all but its code spans and fences."""
    held: list[str] = []

    def hold(code: re.Match[str]) -> str:
        held.append(code[0])
        return f"\ufdd2{len(held) - 1}\ufdd3"

    return _HELD.sub(lambda mark: held[int(mark[1])], change(_CODE.sub(hold, text)))


def links_in(text: str) -> Iterator[Link]:
    for found in _LINK.finditer(text):
        yield _link(found)
        yield from links_in(found["label"] or "")


def replace_links(text: str, replace: Callable[[Link], str]) -> str:
    def one(found: re.Match[str]) -> str:
        label = found["label"] or ""
        if "[" in label:  # a picture inside a link
            whole = found[0].replace(label, replace_links(label, replace), 1)
            again = _LINK.fullmatch(whole)
            return replace(_link(again)) if again else whole
        return replace(_link(found))

    return _LINK.sub(one, text)


def _link(found: re.Match[str]) -> Link:
    if found["wiki"]:
        # Inside a table, the bar is written with a backslash.
        address, _, label = found["wiki"].replace("\\|", "|").partition("|")
        target, _, part = address.partition("#")
    else:
        address, label = found["address"].strip("<>"), found["label"]
        target, _, part = map(unquote, address.partition("#"))
    return Link(
        found[0],
        target.strip(),
        part.strip(),
        label.strip(),
        found["title"] or "",
        embed=bool(found["embed"]),
        wiki=bool(found["wiki"]),
    )
