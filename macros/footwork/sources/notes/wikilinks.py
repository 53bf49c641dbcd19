"""Obsidian's links and embeds, written out as plain Markdown."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable
from pathlib import PurePosixPath
from urllib.parse import quote

from footwork.sources.notes.markup import Link, outside_code, replace_links, split_front_matter
from footwork.sources.notes.vault import Vault, folded

_PICTURES = (".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
_HEADING = re.compile(r"^(#{1,6}) +(.*?)[ #]*$", re.MULTILINE)
_BLOCK_ID = re.compile(r"(?:^|[ \t]+)\^([A-Za-z0-9-]+)[ \t]*$", re.MULTILINE)
_SIZE = re.compile(r"(?:^|\\?\|)(\d+)(?:x(\d+))?$")
_EMBEDDED = re.compile("^([ \t>]*)(.*?)\ufdd5(\\d+)\ufdd5[ \t]*(.*)", re.MULTILINE)
_DEEPEST = 4


class Wikilinks:
    """Writes one page. `slug` gives a heading's anchor; `unlinked`, any other meaning of a link."""

    def __init__(
        self,
        vault: Vault,
        page: str,
        slug: Callable[[str], str],
        unlinked: Callable[[Link], str | None] = lambda link: None,
    ) -> None:
        self._unlinked = unlinked
        self._vault = vault
        self._page = page
        self._slug = slug
        self._embedded: list[str] = []

    def markdown(self, body: str) -> str:
        anchored = outside_code(body, lambda text: _BLOCK_ID.sub(r' <a id="block-\1"></a>', text))
        return self._written_out(anchored, ((self._page, ""),))

    def _written_out(self, body: str, trail: tuple[tuple[str, str], ...]) -> str:
        """`trail` is each note and part being embedded, outermost first."""
        text = outside_code(body, lambda t: replace_links(t, lambda link: self._one(link, trail)))
        while _EMBEDDED.search(text):
            text = _EMBEDDED.sub(self._set_apart, text)
        return text

    def _set_apart(self, found: re.Match[str]) -> str:
        """An embedded note is blocks of its own, inside whatever callout holds it."""
        margin, before, number, after = found.groups()
        embedded = self._embedded[int(number)]
        if before.lstrip().startswith("|"):
            return margin + before + " ".join(embedded.split()).replace("|", "\\|") + f" {after}"
        return "\n".join(margin + line for line in (before, "", *embedded.split("\n"), "", after))

    def _one(self, link: Link, trail: tuple[tuple[str, str], ...]) -> str:
        file = self._vault.find(link.target, trail[-1][0])
        if file is None:
            # In a vault it is usual to link to notes that are yet to be written.
            return self._unlinked(link) or (_label(link) if link.wiki else _sized(link))
        address = quote(posixpath.relpath(f"/{file}", posixpath.dirname(f"/{self._page}")))
        if link.embed and file.lower().endswith(_PICTURES):
            return _picture(link, address)
        if file not in self._vault.public:
            address += f"#{quote(self._slug(link.part) if link.wiki else link.part, '=')}"
            return f"[{_label(link)}]({address.removesuffix('#')}{link.title})"
        body = split_front_matter(self._vault.public[file])[1]
        anchor, passage = self._part(body, link.part)
        fresh = (file, link.part) not in trail and len(trail) <= _DEEPEST
        if link.embed and passage is not None and fresh:
            plain = outside_code(passage, lambda text: _BLOCK_ID.sub("", text)).strip("\n")
            self._embedded.append(self._written_out(plain, (*trail, (file, link.part))))
            return f"\ufdd5{len(self._embedded) - 1}\ufdd5"
        if passage is None and not link.wiki and re.fullmatch(r"[\w.:-]+", link.part):
            anchor = link.part  # a rule's id, say
        return f"[{_label(link)}]({address}{'#' * bool(anchor)}{anchor}{link.title})"

    def _part(self, body: str, part: str) -> tuple[str, str | None]:
        """The anchor and text of a heading's section or a `^block`; no text if there is none."""
        if not part:
            return "", body
        if part.startswith("^"):
            return _block(body, part[1:])
        wanted = self._slug(part.rpartition("#")[2])
        # A fence's lines may start with # too.
        prose = re.sub(r"(?ms)^```.*?^```", lambda code: " " * len(code[0]), body)
        headings = list(_HEADING.finditer(prose))
        for number, heading in enumerate(headings):
            anchor = self._slug(replace_links(heading[2], _label))
            if folded(anchor) == folded(wanted):
                later = (h.start() for h in headings[number + 1 :] if len(h[1]) <= len(heading[1]))
                return anchor, body[heading.start() : next(later, len(body))]
        return "", None


def _block(body: str, id: str) -> tuple[str, str | None]:
    for mark in _BLOCK_ID.finditer(body):
        if mark[1] == id:
            paragraph = body[: mark.start()].rstrip().rpartition("\n\n")[2]
            last = paragraph.rpartition("\n")[2].lstrip()
            is_item = mark[0][0] != "^" and re.match(r"([-*+]|\d+\.) ", last)
            return f"block-{id}", last if is_item else paragraph
    return "", None


def _label(link: Link) -> str:
    if not link.wiki:
        return link.label or PurePosixPath(link.target).stem
    name = link.target.rpartition("/")[2].removesuffix(".md")
    parts = [name, "" if link.part.startswith("^") and name else link.part]
    label = _SIZE.sub("", link.label) if link.embed else link.label
    return re.sub(r"[\[\]|]", r"\\\g<0>", label or " › ".join(filter(None, parts)))


def _picture(link: Link, address: str) -> str:
    size = _SIZE.search(link.label)
    described = _SIZE.sub("", link.label) or PurePosixPath(link.target).stem
    width = f'{{ width="{size[1]}" }}' if size else ""
    return f"![{described}]({address}{link.title}){width}"


def _sized(link: Link) -> str:
    """A link that leads off the site stays as it is, but a picture there may still have a size."""
    size = _SIZE.search(link.label)
    if not (link.embed and size):
        return link.written
    unsized = link.written.replace(link.label, link.label[: size.start()], 1)
    return f'{unsized}{{ width="{size[1]}" }}'
