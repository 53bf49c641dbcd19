"""Names for articles and files that a wiki and every file system accept, and can tell apart."""

from __future__ import annotations

import re
import unicodedata

_LONGEST = 80
_MOST_BYTES = 240
_NOT_IN_A_NAME = re.compile(r'(?:[][#^|\\/:*?"<>%$`={}\s\x00-\x1f]|&(?! ))+')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)


def plain_name(wanted: str, forbidden: re.Pattern[str] = _NOT_IN_A_NAME) -> str:
    name = forbidden.sub(" ", wanted)[:_LONGEST].encode()[:_MOST_BYTES].decode(errors="ignore")
    name = name.strip(" .-") or "Page"
    return _WINDOWS_DEVICE.sub(r"\1 page", name, 1) if _WINDOWS_DEVICE.match(name) else name


class Names:
    """Gives each owner a name of its own, numbering one that is wanted again."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}
        self._given: dict[str, str] = {}

    def take(self, owner: str, stem: str, ending: str = "") -> str:
        if owner in self._given:
            return self._given[owner]
        name, wanted = stem + ending, _key(stem + ending)
        while _key(name) in self._counts:
            self._counts[wanted] += 1
            name = f"{stem} ({self._counts[wanted]}){ending}"
        self._counts[_key(name)] = 1
        self._given[owner] = name
        return name


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
