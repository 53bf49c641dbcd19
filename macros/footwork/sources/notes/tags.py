"""A note's tags: those in its front matter, and each `#tag` in its text."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from footwork.sources.notes.markup import outside_code, properties, split_front_matter

_TAG = re.compile(
    # What may hold a # of its own: links, HTML, macros and attributes, and formulas.
    r"\[\[[^\[\]\n]*\]\]|\[[^\[\]\n]*\]\([^()\n]*\)|<style\b(?s:.{0,20000}?)</style>|<[^<>\n]*>"
    r"|\{[^{}\n]*\}|\$\$[^$]*\$\$"
    r"|(?<![^\s*_=~|>])#(?P<tag>[\w/\-\U0001f300-\U0001faff\u2600-\u27bf]+)"
)


def replace_tags(text: str, replace: Callable[[str], str]) -> str:
    """In a text whose code is out of reach."""

    def one(found: re.Match[str]) -> str:
        tag = (found["tag"] or "").rstrip("/_")
        return replace(tag) + found["tag"][len(tag) :] if _is_tag(tag) else found[0]

    return _TAG.sub(one, text) if "#" in text else text


def listed_tags(said: Mapping[str, Any]) -> list[str]:
    """From front matter, where they are a list, or words parted by commas or spaces."""
    value = next((v for k, v in said.items() if str(k).lower() in ("tags", "tag") and v), "")
    if not isinstance(value, list):
        value = re.split(r"," if "," in str(value) else r"\s", str(value))
    tags = (str(tag).strip().strip("#/") for tag in value if isinstance(tag, str | int))
    return list(dict.fromkeys(tag for tag in tags if tag))


def tags_of(note: str, in_text: bool) -> list[str]:
    header, body = split_front_matter(note)
    found = listed_tags(properties(header)) if "tag" in header.lower() else []

    def keep(tag: str) -> str:
        found.append(tag)
        return ""

    if in_text:
        outside_code(body, lambda text: replace_tags(text, keep))
    return found


def _is_tag(word: str) -> bool:
    """#1984 and #3-4 are numbers."""
    return bool(word.strip("0123456789-/")) and not word.startswith("/")
