"""A Hugo page's text as a note's: its shortcodes, links and line breaks."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any
from urllib.parse import quote

from footwork.sources.hugo.places import Places
from footwork.sources.notes.markup import BARE_ADDRESS, Link, outside_code, replace_links
from footwork.sources.notes.vault import folded, leads_elsewhere
from footwork.sources.secrets.links import WITHHELD
from rules_core.errors import quoted

_INSIDE = r"(?:(?!\{\{).)*?"
_SHORTCODE = re.compile(
    rf"\{{\{{[<%]\s*(?P<name>[\w./-]+)(?P<given>{_INSIDE})/?[>%]\}}\}}", re.DOTALL
)
_QUOTED_SHORTCODE = re.compile(rf"(\{{\{{[<%])/\*({_INSIDE})\*/([>%]\}}\}})", re.DOTALL)
_ARGUMENT = re.compile(r'(?:([\w-]+)\s*=\s*)?(?:"((?:[^"\\]|\\.)*)"|`([^`]*)`|(\S+))')
# A theme's own shortcode by such a name may well have kept its content off the site.
_HIDING = re.compile(
    r"\{\{[<%]\s*((?:[\w-]*[_-])?(?:gm|dm|secrets?|private|hidden|hide|spoilers?)(?:[_-]?(?:only|notes?))?)"
    rf"(?![\w-]){_INSIDE}(?<!/)[>%]\}}\}}.*?(?:\{{\{{[<%]\s*/\s*\1\s*[>%]\}}\}}|\Z)",
    re.DOTALL | re.IGNORECASE,
)
_FILMS = {"youtube": "https://www.youtube.com/watch?v=", "vimeo": "https://vimeo.com/"}
_OPENS_A_BLOCK = re.compile(r"\s*(?:$|[-*+:] |\d+[.)] |[#><!]|[-=_*]{3}|\{\{|\[[^\]]*\]:|\ufdd2)")
_ENDS_ITS_LINE = re.compile(r"^\s*(?:$|#|<|[-=_*]{3}|\[!|\[[^^\]]*\]:)|(?:  |\\|>|\}\}|\ufdd3)$")
_REF = "\ufdda"  # marks an address that Hugo would look up by name too


class Body:
    """`secret` has the names of each withheld file. `remark` takes a text and a message."""

    def __init__(
        self,
        name: str,
        said: Mapping[str, Any],
        places: Places,
        secret: Mapping[str, list[str]],
        remark: Callable[[str, str], None],
    ) -> None:
        self._name, self._said, self._places = name, said, places
        self._secret, self._remark = secret, remark
        self.used: set[str] = set()

    def converted(self, text: str) -> str:
        text = _HIDING.sub(self._hidden, text)
        text = re.sub(r"\{\{[<%]\s*highlight\s+\"?(\w*).*?[>%]\}\}", r"```\1", text)
        text = re.sub(r"\{\{[<%]\s*/\s*highlight\s*[>%]\}\}", "```", text)
        text = outside_code(text, self._prose)
        return _QUOTED_SHORTCODE.sub(r"\1\2\3", text)

    def _prose(self, text: str) -> str:
        text = _unwrapped(_SHORTCODE.sub(self._shortcode, text))
        return BARE_ADDRESS.sub(self._bare, replace_links(text, self._link)).replace(_REF, "")

    def _hidden(self, found: re.Match[str]) -> str:
        self._remark(found[0], f"The shortcode {quoted(found[1])} looks secret, and was left out.")
        return ""

    def _shortcode(self, found: re.Match[str]) -> str:
        name = found["name"]
        arguments = _ARGUMENT.findall(found["given"])
        given = {
            key or str(place): "".join(value).replace('\\"', '"')
            for place, (key, *value) in enumerate(arguments)
        }
        first = given.get("0", "")
        if name in ("ref", "relref"):
            return _REF + quote(given.get("path", first), "/#%")
        if name == "figure":
            return _figure(given | {"src": given.get("src", first)})
        if name == "param" and isinstance(value := self._said.get(first.lower()), str | int):
            return str(value)
        if name in _FILMS:
            return (
                f"[{given.get('title', 'Watch the video')}]({_FILMS[name]}{given.get('id', first)})"
            )
        if not name.startswith("/"):
            self._remark(found[0], f"The shortcode {quoted(name)} was left as text.")
        return found[0]

    def _link(self, link: Link) -> str:
        if link.wiki or leads_elsewhere(link.target):
            return link.written
        file = self._find(link.target)
        if file in self._secret:
            named = any(folded(title) in folded(link.label) for title in self._secret[str(file)])
            words = "" if link.embed else WITHHELD if named or not link.label else link.label
            self._remark(link.target.removeprefix(_REF), "This leads to an unpublished page.")
            return words
        if file is None:
            return link.label
        part = f"#{link.part}" if link.part else ""
        address = self._address(file) if link.target else ""
        return f"{'!' * link.embed}[{link.label}]({address}{part}{link.title})"

    def _bare(self, found: re.Match[str]) -> str:
        written = found["defined"] or found["attribute"] or ""
        target, mark, part = written.partition("#")
        if not target or leads_elsewhere(target) or (file := self._find(target)) is None:
            return found[0]
        if file in self._secret:
            return ""
        address = self._address(file)
        if found["attribute"]:  # MkDocs leaves HTML alone, so it must lead from the page's folder
            is_index = posixpath.basename(self._places.new[self._name]) == "index.md"
            address = "../" * (not is_index) + re.sub(r"(/?index)?\.md$", "/", f"./{address}")
        return found[0].replace(written, address + mark + part, 1)

    def _find(self, target: str) -> str | None:
        wanted = target.removeprefix(_REF).partition("?")[0]
        file = self._places.find(wanted, self._name, by_name=_REF in target)
        if file is None:
            self._remark(wanted, f"No one page or file answers to {quoted(wanted)}.")
        return file

    def _address(self, file: str) -> str:
        self.used.add(file)
        here = posixpath.dirname(f"/{self._places.new[self._name]}")
        return quote(posixpath.relpath(f"/{self._places.new.get(file, file)}", here))


def _figure(given: Mapping[str, str]) -> str:
    def linked(words: str, key: str) -> str:
        return f"[{words}](<{given[key]}>)" if words and given.get(key) else words

    described = re.sub(r"[\[\]|]", "", given.get("alt") or given.get("title") or "")
    width = re.fullmatch(r"(\d+)(?:px)?", given.get("width", ""))
    picture = linked(f"![{described}{f'|{width[1]}' if width else ''}](<{given['src']}>)", "link")
    title = given.get("title") and f"**{given['title']}**"
    words = filter(None, (title, given.get("caption"), linked(given.get("attr", ""), "attrlink")))
    caption = " ".join(" ".join(words).split())
    return f"{picture}<br><small>{caption}</small>" if caption else picture


def _unwrapped(text: str) -> str:
    """Hugo runs a paragraph's lines together, where a note would break them."""
    lines = text.split("\n")
    joined = lines[:1]
    for above, line in pairwise(lines):
        margin = re.match(r"(?:> ?)*", above)
        depth = margin.end() if margin else 0
        before, words = above[depth:], line.removeprefix(above[:depth])
        is_code = before.startswith(("    ", "\t")) and joined[-1] == above
        is_apart = "|" in before or _OPENS_A_BLOCK.match(words) or _ENDS_ITS_LINE.search(before)
        if is_apart or (is_code and not _OPENS_A_BLOCK.match(before)) or "|" in words:
            joined[-1] = joined[-1].removesuffix("\\")
            joined.append(line)
        else:
            joined[-1] += f" {words.strip()}" + "  " * words.endswith("  ")
    return "\n".join(joined)
