"""The option `secret`: the names of a site's own secret folders, headings, tags and callouts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import takewhile

from rules_core import FootworkError
from rules_core.errors import unknown

KINDS = ("folders", "headings", "tags", "callouts")
_EXAMPLE = 'Write it as secret: {folders: [GM], headings: ["Secret*"]}'
_SHORTEST_MISSPELT = 6


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """Only the letters and digits, so that “GM's Notes:” and “gm-notes” are one name."""
    bare = re.sub(r"['’]s\b", "", unicodedata.normalize("NFKD", name).casefold())
    return re.sub(r"[\W_]", "", bare)


def is_slip(typed: str, meant: str) -> bool:
    """Whether one letter of a long word is missing, added, wrong or swapped with the next."""
    if max(len(typed), len(meant)) < _SHORTEST_MISSPELT or abs(len(typed) - len(meant)) > 1:
        return False
    same = len(list(takewhile(bool, map(str.__eq__, typed, meant))))
    a, b = typed[same:], meant[same:]
    if a[:1].isdigit() or b[:1].isdigit():  # Session 11 is no slip for Session 12
        return False
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def matches(name: str, pattern: str) -> bool:
    """Generous, since a near miss must not be published."""
    wanted = "*".join(map(plain, pattern.split("*")))
    if not wanted:  # a name of symbols alone, such as a padlock
        return bool(pattern) and pattern in name
    if not (word := plain(name)):
        return False
    if any(fnmatchcase(form, wanted) for form in (word, f"{word}s", word.removesuffix("s"))):
        return True
    stem = wanted.strip("*")
    return is_slip(word, stem) or (wanted[-1] == "*" and is_slip(word.removesuffix("s"), stem))


@dataclass(frozen=True)
class SecretNames:
    folders: Sequence[str] = ()
    headings: Sequence[str] = ()
    tags: Sequence[str] = ()
    callouts: Sequence[str] = ()

    @classmethod
    def of(cls, option: object) -> SecretNames:
        if not isinstance(option, Mapping):
            raise FootworkError(f"secret takes {', '.join(KINDS)}. {_EXAMPLE}")
        lists = {}
        for kind, given in option.items():
            if kind not in KINDS:
                raise FootworkError(unknown("part of secret called", str(kind), KINDS))
            names = given if isinstance(given, list | tuple) else [given]
            if any(isinstance(name, bool) or not isinstance(name, str | int) for name in names):
                raise FootworkError(
                    f"Under secret, {kind} is a list of names. Put quotes round one that starts "
                    "with # or *, or holds a colon."
                )
            # `GM, Spoilers` with no brackets is one name to YAML, and two to its author.
            pieces = (piece for name in map(str, names) for piece in (name, *name.split(",")))
            lists[kind] = tuple(dict.fromkeys(filter(None, map(str.strip, pieces))))
        return cls(**lists)

    def folder(self, path: str) -> str | None:
        """The name under `folders` that a file's path falls in, at any depth."""
        parts = path.split("/")[:-1]
        for pattern in self.folders:
            wanted = [p for p in re.split(r"[/\\]", pattern) if p not in ("", ".", "**")]
            while wanted[1:] and wanted[-1] == "*":
                wanted.pop()
            for start in range(len(parts) - len(wanted) + 1 if wanted else 0):
                if all(map(matches, parts[start:], wanted)):
                    return pattern
        return None

    def heading(self, title: str) -> str | None:
        if not self.headings:
            return None
        bare = re.sub(r"<[^<>]*>|\{[^{}]*\}|\]\([^()]*\)|\s[#^][\w/-]+", "", title)
        unnumbered = re.sub(r"^[\W\d_]+|\([^()]*\)\W*$", "", bare)
        return _first(self.headings, bare, unnumbered)

    def tag(self, tag: str) -> str | None:
        """As in Obsidian, `secret/plot` is a kind of `secret`."""
        parts = tag.split("/")
        return _first(self.tags, *("/".join(parts[: n + 1]) for n in range(len(parts))))

    def callout(self, *kinds: str) -> str | None:
        return _first(self.callouts, *kinds)


def _first(patterns: Sequence[str], *names: str) -> str | None:
    return next((p for p in patterns if any(matches(name, p) for name in names)), None)
