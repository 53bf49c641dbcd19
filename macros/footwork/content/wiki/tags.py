"""The tags of the published notes, and the page that each gets."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, count

from footwork.sources.notes.vault import folded

_LONGEST_NAME = 60


@dataclass
class Tag:
    """`name` is as it was first spelt. Its `notes` include those of the tags nested in it."""

    name: str
    page: str
    notes: dict[str, None] = field(default_factory=dict)


class Tags:
    """`taken` are the site's files, whose folders the tags' own must keep clear of."""

    def __init__(self, by_note: Mapping[str, Iterable[str]], taken: Collection[str]) -> None:
        tops = {re.split(r"[/.]", folded(name))[0] for name in taken}
        self._folder = _free("tags", tops)
        self._stems = {"index", "readme"}
        self.index = f"{self._folder}/index.md"
        self.every: dict[str, Tag] = {}
        for note, names in by_note.items():
            for name in names:
                for outer in accumulate(name.split("/"), "{}/{}".format):
                    self._tag(outer).notes[note] = None

    def _tag(self, name: str) -> Tag:
        if folded(name) not in self.every:
            words = re.sub(r"\W+", "-", folded(name)).strip("-")[:_LONGEST_NAME]
            stem = _free(words or "tag", self._stems)
            self._stems.add(stem)
            self.every[folded(name)] = Tag(name, f"{self._folder}/{stem}.md")
        return self.every[folded(name)]


def _free(name: str, taken: Collection[str]) -> str:
    return next(n for n in (name if i == 1 else f"{name}-{i}" for i in count(1)) if n not in taken)
