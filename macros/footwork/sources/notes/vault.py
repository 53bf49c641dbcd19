"""A folder of notes, sorted into what may be published and what may not."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import unquote

from footwork.sources.notes.markup import (
    BARE_ADDRESS,
    PAGE_ENDINGS,
    Link,
    is_page,
    links_in,
    properties,
    replace_links,
)
from footwork.sources.notes.secrets import is_secret, unclosed_comment, without_comments

WITHHELD = "…"
_ELSEWHERE = re.compile(r"//|[a-zA-Z][\w+.-]*:(?! )")


def folded(name: str) -> str:
    """A name as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).replace("\\", "/").casefold()


class Vault:
    """`notes` are texts by their paths, and `files` whatever else a link may lead to.

    `public` holds the notes to publish, with no comment in them and no trace of a secret note.
    `remarks` are (note, line, message), for whatever its author may not expect to be missing.
    """

    def __init__(self, notes: Mapping[str, str], files: Iterable[str], obsidian: bool) -> None:
        self._notes = notes
        self._by_last_part: dict[str, list[str]] = {}
        self._by_path: dict[str, str] = {}
        for name in (*notes, *files):
            self._by_path.setdefault(folded(name), name)
            self._by_last_part.setdefault(posixpath.basename(folded(name)), []).append(name)
        self.secret = {name for name, text in notes.items() if is_secret(text)}
        self.remarks: list[tuple[str, int, str]] = []
        self.public = {
            name: self._redacted(name, without_comments(text, html_too=obsidian))
            for name, text in notes.items()
            if name not in self.secret
        }
        for name in self.public:
            if line := unclosed_comment(notes[name]):
                self.remarks.append((name, line, "Nothing closes this %%, so the rest is hidden."))
        self.remarks = list(dict.fromkeys(self.remarks))

    def find(self, target: str, source: str) -> str | None:
        """The file that a link in `source` means: by its path, or else the nearest of that name."""
        if not target:
            return source
        if _ELSEWHERE.match(target):
            return None
        here, wanted = posixpath.dirname(folded(source)), folded(target).rstrip("/")
        for path in (wanted, *(wanted + ending for ending in PAGE_ENDINGS)):
            named = self._by_last_part.get(posixpath.basename(path), [])
            tail = "/" + re.sub(r"^[./]*/", "", path)
            for exact in (posixpath.normpath(posixpath.join(here, path)), tail[1:]):
                if exact in self._by_path:
                    return self._by_path[exact]
            if near := [name for name in named if folded(name).endswith(tail)]:
                return min(near, key=lambda name: (name not in self._notes, name.count("/")))
        return self._aliases.get(wanted)

    def used_in_public(self) -> set[str]:
        return {file for name, text in self.public.items() for file in self._uses(name, text)}

    def used_only_in_secret(self) -> set[str]:
        """Attachments that appear in secret notes or in comments, and nowhere else."""
        changed = {n: text for n, text in self._notes.items() if text != self.public.get(n)}
        used = {file for name, text in changed.items() for file in self._uses(name, text)}
        return used - self.used_in_public() if used else used

    def _uses(self, name: str, text: str) -> Iterator[str]:
        targets = [link.target for link in links_in(text)]
        targets += [_bare_target(found) for found in BARE_ADDRESS.finditer(text)]
        targets += [value for value in properties(text).values() if isinstance(value, str)]
        for target in targets:
            if (file := self.find(target.partition("?")[0], name)) and not is_page(file):
                yield file

    @cached_property
    def _aliases(self) -> dict[str, str]:
        found = {}
        for name, text in self._notes.items():
            said = properties(text)
            aliases = said.get("aliases") or said.get("alias") or []
            for alias in [
                said.get("title"),
                *(aliases if isinstance(aliases, list) else [aliases]),
            ]:
                if isinstance(alias, str):
                    found[folded(alias)] = name
        return found

    def _redacted(self, name: str, text: str) -> str:
        """Links in code count too, since a query can name a note."""

        def without_link(link: Link) -> str:
            target = self.find(link.target, name)
            if target is None or target not in self.secret:
                return link.written
            if link.embed:
                return ""
            if link.label and not any(t in folded(link.label) for t in self._titles(target)):
                return link.label
            line = self._notes[name].partition(link.written)[0].count("\n") + 1
            message = f"A link to an unpublished page reads “{WITHHELD}”. To show other words: "
            self.remarks.append((name, line, message + "[[Page|words]]"))
            return WITHHELD

        def without_address(found: re.Match[str]) -> str:
            return "" if self.find(_bare_target(found), name) in self.secret else found[0]

        if not self.secret:
            return text
        return BARE_ADDRESS.sub(without_address, replace_links(text, without_link))

    def _titles(self, name: str) -> list[str]:
        text = self._notes[name]
        heading = re.findall(r"(?m)^# +(.*\S)", text)[:1]
        titles = [PurePosixPath(name).stem, properties(text).get("title"), *heading]
        return [folded(str(title)) for title in titles if title]


def _bare_target(found: re.Match[str]) -> str:
    return unquote((found["defined"] or found["attribute"] or "").partition("#")[0])
