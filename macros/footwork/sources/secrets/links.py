"""Links to what is withheld, which must not give away its name."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath
from urllib.parse import unquote

from footwork.sources.notes.markup import (
    BARE_ADDRESS,
    Link,
    outside_code,
    properties,
    replace_links,
    split_front_matter,
)
from footwork.sources.notes.vault import Vault, folded
from footwork.sources.secrets.marking import boxed, tinted
from footwork.sources.secrets.names import plain

WITHHELD = "…"


def titles_of(name: str, text: str) -> list[str]:
    """Every name that a note goes by."""
    said = properties(text)
    aliases = said.get("aliases") or said.get("alias") or []
    listed = aliases if isinstance(aliases, list) else str(aliases).split(",")
    heading = re.findall(r"(?m)^# +(.*\S)", text)[:1]
    titles = [PurePosixPath(name).stem, said.get("title"), *heading, *listed]
    return [str(title).strip() for title in titles if isinstance(title, str | int) and title]


def bare_target(found: re.Match[str]) -> str:
    return unquote((found["defined"] or found["attribute"] or "").partition("#")[0])


class Redactor:
    """`titles` has the names of each `secret` file, and `parts` each page's withheld anchors."""

    def __init__(
        self,
        vault: Vault,
        secret: set[str],
        titles: Callable[[str], list[str]],
        parts: Mapping[str, set[str]],
    ) -> None:
        self._vault, self._secret, self._titles, self._parts = vault, secret, titles, parts

    def _secret_names(self, link: Link, source: str) -> list[str]:
        target, part = self._vault.find(link.target, source), link.part.rpartition("#")[2]
        if target in self._secret:
            return self._titles(str(target))
        return [part] if plain(part) in self._parts.get(str(target), ()) else []

    def flagged(self, text: str, source: str) -> str:
        """For the GM's edition: a mark on each link or embed that players do not get."""

        def with_mark(link: Link) -> str:
            if not self._secret_names(link, source):
                return link.written
            if link.embed and f"\n{link.written}\n" in f"\n{text}\n":
                return boxed(link.written)
            return f"{tinted('')} {link.written}" if link.embed else tinted(link.written)

        header, body = split_front_matter(text)
        return header + outside_code(body, lambda prose: replace_links(prose, with_mark))

    def redacted(self, text: str, source: str, blanked: Callable[[str], None]) -> str:
        """Links in code count too, since a query can name a note. No line is added or lost."""

        def without_link(link: Link) -> str:
            if not (titles := self._secret_names(link, source)):
                return link.written
            if link.embed:
                return ""
            if link.label and not any(_says(link.label, title) for title in titles):
                return link.label
            blanked(link.written)
            return WITHHELD

        def without_address(found: re.Match[str]) -> str:
            is_secret = self._vault.find(bare_target(found), source) in self._secret
            return "" if is_secret else found[0]

        if not self._secret and not self._parts:
            return text
        return BARE_ADDRESS.sub(without_address, replace_links(text, without_link))


def _says(label: str, title: str) -> bool:
    words = re.findall(r"[^\W_]+", folded(title))
    return bool(words and re.search(r"(?<![^\W_])" + r"[\W_]*".join(words), folded(label)))
