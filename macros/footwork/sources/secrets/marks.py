"""The properties with which publishing tools hold a page or an entry back. In doubt, they hide."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from footwork.sources.notes.markup import split_front_matter
from footwork.sources.secrets.names import SecretNames, is_slip, plain
from footwork.sources.secrets.text import line_at

# Keys, as `plain` writes them.
PUBLISH = ("publish", "dgpublish")
_SHOWING = (*PUBLISH, "published", "share", "public")
_DRAFT = ("draft", "private")
_HIDING = (*_DRAFT, "secret", "gmonly", "dmonly", "unpublished", "headless")
_AUDIENCES = ("private", "secret", "hidden", "gm", "dm", "gmonly", "dmonly", "me")
KEYS = (*_SHOWING, *_HIDING)

_YES = ("true", "yes", "on", "1", "y", "x", "✓", "✔")
_NO = ("false", "no", "off", "0", "n", "never")
_PAIR = re.compile(
    r"(?:^|[{,])[ \t]*[\"'“]?(\w[\w -]{0,20}?)[\"'”]?[ \t]*(?::+|：|=)[ \t]*([^,}\n]*)",
    re.MULTILINE,
)
_DRESS = r"[ \t>*_#%\[\](){}<!\"'“”—–+-]{0,40}"
_ALONE = re.compile(
    rf"^{_DRESS}(\w[\w -]{{0,20}}?)[*_\"'” ]*(?::+|：|=)[*_\"'“ \t]*(\w+){_DRESS}[.,]?(?:#.*)?$"
    r"|[\[(]([\w-]+):: *(\w+)[\])]",  # Dataview's field in a sentence
    re.MULTILINE,
)
_PROPERTY = re.compile(r"---|\{\s*\"|[\w-]+[ \t]*:")
_TOML = re.compile(r"\s*\+\+\+[ \t]*\n.*?\n\+\+\+", re.DOTALL)
_TAG_LIST = re.compile(
    r"^[ \t]*[\"']?tags?[\"']?[ \t]*[:=]+(\s*\[[^\]]*\]|.*(?:\n[ \t]*- .*)*)", re.I | re.MULTILINE
)
_TAG = re.compile(r"(?<![^\s*_%>,])#([^\W\d][\w/-]*)")


def truth(value: str) -> bool | None:
    """What a value says, if it says yes or no."""
    word = re.sub(r"\s#.*", "", value).strip(" \t\"'“”‘’.;").casefold()
    if word in _YES or sorted(word) == sorted("true") or word in ("tru", "treu", "truee"):
        return True
    return False if word in _NO or is_slip(f"is{word}", "isfalse") else None


@lru_cache(maxsize=4096)
def known_key(key: str) -> str | None:
    word = plain(key)
    return word if word in KEYS else next((k for k in KEYS if is_slip(word, k)), None)


def hides(key: str, value: str) -> bool:
    """Whether a property plainly says to hold back. `published: 1999` and `draft: 2 m` do not."""
    if known := known_key(key):
        return truth(value) is (known in _HIDING)
    return plain(key) == "visibility" and plain(value) in _AUDIENCES


def held_back(heading: str, column: Mapping[int, str]) -> list[int]:
    """The rows that a column of marks hides. Where some say to publish, an empty cell does not."""
    if plain(heading) not in PUBLISH:
        return [row for row, cell in column.items() if hides(heading, cell)]
    chosen = any(map(truth, column.values()))
    return [row for row, cell in column.items() if not truth(cell) and (chosen or cell.strip())]


def _hides_page(key: str, value: str) -> bool:
    word, said = plain(key), re.sub(r"(?:^|\s)#.*", "", value).strip(" \t\"'")
    if word in PUBLISH:
        return said.casefold() not in _YES[:4]
    if word in _DRAFT and said not in ("", "null", "~"):
        return truth(said) is not False
    return hides(key, value) or (word, said) == ("render", "never")  # Hugo's


def header_of(text: str) -> str:
    """Front matter in any tool's dress, or a first paragraph that was meant as some."""
    if toml := _TOML.match(text):
        return toml[0]
    start = len(text) - len(text.lstrip())
    opening = text[: end if (end := text.find("\n\n", start)) > 0 else None]
    return split_front_matter(text)[0] or (opening if _PROPERTY.match(text, start) else "")


def page_mark(text: str, prose: str, names: SecretNames) -> tuple[int, str] | None:
    """The line and words that make a whole page secret. `prose` is `text` with its code blanked.

    Read without YAML, since a slip elsewhere in the front matter must not publish a page.
    """
    header = header_of(text)
    is_front_matter = header.lstrip().startswith(("---", "+++", "{"))
    for pair in _PAIR.finditer(header):
        strict = is_front_matter or plain(pair[1]) in PUBLISH
        if (_hides_page if strict else hides)(pair[1], pair[2]):
            return line_at(text, pair.start(1)), f"{pair[1]}: {pair[2].strip()}".strip()
    for stray in _ALONE.finditer(prose, len(header)):
        key, value = stray[1] or stray[3], stray[2] or stray[4]
        if hides(key, value):
            return line_at(text, stray.start()), f"{key}: {value}, outside the front matter"
    for offset, tag in tags_in(prose) if names.tags else ():
        if names.tag(tag):
            return line_at(text, offset), f"the tag #{tag}"
    return None


def tags_in(prose: str) -> Iterator[tuple[int, str]]:
    for listed in _TAG_LIST.finditer(prose):
        yield from ((listed.start(), tag) for tag in tags_of(listed[1]))
    yield from ((found.start(), found[1]) for found in _TAG.finditer(prose))


def tags_of(value: str) -> list[str]:
    """A list of tags, whether commas or spaces part them."""
    phrases = re.findall(r"\w[\w/ -]*", value)
    return list(dict.fromkeys(t.strip() for phrase in phrases for t in (*phrase.split(), phrase)))
