"""A folder of notes, and the file that a link in one of them means."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property

from footwork.sources.notes.markup import PAGE_ENDINGS, properties

_DRAWING = re.compile(r"^excalidraw-plugin:", re.MULTILINE)
_EXPORTED = ("svg", "png", "light.svg", "light.png")
_ELSEWHERE = re.compile(r"//|[a-zA-Z][\w+.-]*:(?! )")


def leads_elsewhere(target: str) -> bool:
    return bool(_ELSEWHERE.match(target))


def folded(name: str) -> str:
    """A name as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).replace("\\", "/").casefold()


class Vault:
    """`notes` are texts by their paths, and `files` whatever else a link may lead to.

    The gate fills in `secret`, the files that it withholds, and `public`, the notes as published.
    """

    def __init__(self, notes: Mapping[str, str], files: Iterable[str]) -> None:
        self._notes = notes
        self._by_last_part: dict[str, list[str]] = {}
        self._by_path: dict[str, str] = {}
        self.secret: set[str] = set()
        self.public: dict[str, str] = {}
        self.add((*notes, *files))

    def add(self, names: Iterable[str]) -> None:
        for name in names:
            self._by_path.setdefault(folded(name), name)
            self._by_last_part.setdefault(posixpath.basename(folded(name)), []).append(name)

    def find(self, target: str, source: str) -> str | None:
        """The file that a link in `source` means. For a drawing, that is its exported picture."""
        name = self._named(target, source)
        if target and name and name not in self.secret and self.is_drawing(name):
            pictures = (f"{folded(name).rpartition('.')[0]}.{end}" for end in _EXPORTED)
            return next((self._by_path[each] for each in pictures if each in self._by_path), name)
        return name

    def is_drawing(self, name: str) -> bool:
        """Excalidraw keeps a drawing in a note, as data that only it can show."""
        return bool(_DRAWING.search(self._notes.get(name, ""), 0, 1000))

    def _named(self, target: str, source: str) -> str | None:
        """By its path, or else the nearest of that name."""
        if not target:
            return source
        if leads_elsewhere(target):
            return None
        here, wanted = posixpath.dirname(folded(source)), folded(target).rstrip("/")
        index = [f"{wanted}/index.md"] if target.endswith("/") else []
        for path in (wanted, *(wanted + ending for ending in PAGE_ENDINGS), *index):
            named = self._by_last_part.get(posixpath.basename(path), [])
            tail = "/" + re.sub(r"^[./]*/", "", path)
            for exact in (posixpath.normpath(posixpath.join(here, path)), tail[1:]):
                if exact in self._by_path:
                    return self._by_path[exact]
            if near := [name for name in named if folded(name).endswith(tail)]:
                return min(near, key=lambda name: (name not in self._notes, name.count("/")))
        return self._aliases.get(wanted)

    @cached_property
    def _aliases(self) -> dict[str, str]:
        found = {}
        for name, text in self._notes.items():
            said = properties(text)
            aliases = said.get("aliases") or said.get("alias") or []
            listed = aliases if isinstance(aliases, list) else [aliases, *str(aliases).split(",")]
            for alias in [said.get("title"), *listed]:
                if isinstance(alias, str):
                    found[folded(alias.strip())] = name
        return found
