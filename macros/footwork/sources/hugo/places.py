"""Where each file of a Hugo site goes, and which file a link there means."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Collection, Mapping
from typing import Any
from urllib.parse import unquote

from footwork.sources.notes.markup import is_page
from footwork.sources.notes.vault import folded


def is_section(name: str) -> bool:
    return posixpath.basename(name).lower().startswith("_index.")


def is_bundle(name: str) -> bool:
    """A page in a folder of its own, with its pictures."""
    return "/" in name and posixpath.basename(name).lower().startswith("index.")


class Places:
    """`pages` has each one's front matter. All names are paths under content/ or static/."""

    def __init__(self, pages: Mapping[str, Mapping[str, Any]], files: Collection[str]) -> None:
        self._files = {folded(name): name for name in files}
        self._pages: dict[str, str] = {}
        self._by_last_part: dict[str, set[str]] = {}
        self._addresses = {name: _address(name, said) for name, said in pages.items()}
        for name, said in pages.items():
            aliases = said.get("aliases")
            for path in (name, self._addresses[name], *(aliases if type(aliases) is list else ())):
                self._pages.setdefault(_key(str(path)), name)
            self._by_last_part.setdefault(posixpath.basename(_key(name)), set()).add(name)
        self.new: dict[str, str] = {}
        """Each page's path under docs/."""
        taken = {folded(name) for name in pages}
        for name in pages:
            new = _renamed(name)
            self.new[name] = new if folded(new) not in taken - {folded(name)} else name

    def find(self, target: str, source: str, by_name: bool = False) -> str | None:
        """Beside the source, from its address or from the root; `by_name`, anywhere if only one."""
        if not target:
            return source
        for base in (posixpath.dirname(source), self._addresses[source], ""):
            path = posixpath.normpath(posixpath.join("/", base, unquote(target))).lstrip("/")
            if found := self._files.get(folded(path)) or self._pages.get(_key(path)):
                return found
        named = self._by_last_part.get(_key(target), set()) if by_name else set()
        return next(iter(named)) if len(named) == 1 else None


def _renamed(name: str) -> str:
    folder, last = posixpath.split(name)
    stem, _, ending = last.rpartition(".")
    if stem.lower() == "_index":
        return posixpath.join(folder, "index.md")
    if stem.lower() == "index" and folder:
        return f"{folder}.md"  # the same address, and no section of one page in the menu
    return posixpath.join(folder, f"{stem}.{ending.lower()}")


def _address(name: str, said: Mapping[str, Any]) -> str:
    if url := said.get("url"):
        return str(url).strip("/")
    plain = _key(name)
    return (
        posixpath.join(posixpath.dirname(plain), str(said["slug"])) if said.get("slug") else plain
    )


def _key(path: str) -> str:
    """The same for a page's file and its address."""
    bare = path.rpartition(".")[0] if is_page(path) or path.endswith(".html") else path
    return re.sub(r"(^|/)_?index$", "", folded(bare).strip("/")).replace(" ", "-")
