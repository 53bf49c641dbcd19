"""Obsidian's links, embeds, tags and footnotes, written out as plain Markdown."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath
from urllib.parse import quote

from footwork.sources.notes import media
from footwork.sources.notes.markup import (
    Link,
    is_page,
    outside_code,
    replace_links,
    split_front_matter,
)
from footwork.sources.notes.parts import BLOCK_ID, label_of, part_of
from footwork.sources.notes.tags import replace_tags
from footwork.sources.notes.unshown import DRAWING
from footwork.sources.notes.vault import Vault, folded, leads_elsewhere
from rules_core.errors import quoted

_EMBEDDED = re.compile("\ufdd5(\\d+)\ufdd5[ \t]*")
_MARGIN = re.compile(r"(?:[ \t>]|[-*+] (?:\[.\] )?|\d+[.)] |\[\^[^\]]+\]: )*")
_ID_ON_AN_EMBED = re.compile(
    r"(!\[\[[^\[\]\n]*\]\]|!\[[^\[\]\n]*\]\([^()\n]*\))(?=\^[\w-]+ *$)", re.M
)
_INLINE_FOOTNOTE = re.compile(r"(?<![\\\[])\^\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]")
_FOOTNOTE = re.compile(r"^\[\^([^\]\s]+)\]:(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE)
_WEB_EMBED = re.compile(r"https?://(?:www\.)?(?:youtube\.com/|youtu\.be/|(?:twitter|x)\.com/)")
_FILE_ENDING = re.compile(r"\.[a-zA-Z][a-zA-Z0-9]{1,9}$")
_DEEPEST, _MOST_EMBEDDED = 4, 2_000_000

Trail = tuple[tuple[str, str], ...]
"""Each note and part being embedded, outermost first."""


@dataclass(frozen=True)
class Surroundings:
    """`slug` gives a heading's anchor, `has` whether a file is on the site, and `tag_pages` each
    folded tag's page."""

    vault: Vault
    slug: Callable[[str], str]
    has: Callable[[str], bool]
    tag_pages: Mapping[str, str]


class Wikilinks:
    """Writes one page, whose address is `url`. `unlinked` gives any other meaning of a link."""

    def __init__(
        self,
        site: Surroundings,
        page: str,
        url: str,
        unlinked: Callable[[Link], str | None] = lambda link: None,
    ) -> None:
        self._unlinked = unlinked
        self._site, self._vault = site, site.vault
        self._page, self._url = page, url
        self._passages: list[str] = []
        self._footnotes: list[str] = []
        self._numbers = count(1)
        self._room, self._outermost = _MOST_EMBEDDED, ""
        self.embedded: set[str] = set()
        self.remarks: dict[str, str] = {}
        """For each link, as written, that does not come out as it does in Obsidian."""

    def markdown(self, body: str) -> str:
        written = self._written_out(body, ((self._page, ""),))
        return "\n\n".join([written, *self._footnotes])

    def _written_out(self, body: str, trail: Trail) -> str:
        def change(text: str) -> str:
            text = replace_tags(_ID_ON_AN_EMBED.sub(r"\1 ", text), self._tag)
            if len(trail) > 1:
                text = BLOCK_ID.sub("", text)
            return replace_links(text, lambda link: self._one(link, trail))

        text = outside_code(body, lambda text: _INLINE_FOOTNOTE.sub(_own_footnote, change(text)))
        lines = [self._set_apart(line) for line in text.split("\n")]
        return re.sub("\ufdd8(.*?)\ufdd9", lambda note: self._footnote(note[1]), "\n".join(lines))

    def _set_apart(self, line: str) -> str:
        """An embedded note is blocks of its own, inside whatever list or callout holds it."""
        if "\ufdd5" not in line:
            return line
        opening = _MARGIN.match(line)
        margin = opening[0] if opening else ""
        pieces = _EMBEDDED.split(line[len(margin) :])
        pieces[1::2] = [self._passages[int(number)] for number in pieces[1::2]]
        if re.search(r"^#{1,6} |^\[!|\||\ufdd8", "".join(pieces[::2])):
            pieces[1::2] = map(_on_one_line, pieces[1::2])
            return margin + "".join(pieces)
        blocks = (piece for piece in pieces if piece.strip(" *_"))
        first, *rest = "\n\n".join(blocks).split("\n")
        under = re.sub(r"[^\t>]", " ", margin)
        above = [] if margin.strip(" \t>") else [under]
        return "\n".join([*above, margin + first, *(under + each for each in rest), under])

    def _one(self, link: Link, trail: Trail) -> str:
        def remark(message: str) -> None:
            if len(trail) == 1:  # an embedded note has a page of its own to be named on
                self.remarks[link.written] = message

        if len(trail) == 1:
            self._outermost = link.written
        file = self._vault.find(link.target, trail[-1][0])
        if file is None or not self._site.has(file):
            return self._unlinked(link) or _leading_nowhere(link, remark)
        address = self._address(file)
        if link.embed and media.is_picture(file):
            return media.picture(link, address)
        if file not in self._vault.public:
            return self._to_a_file(link, file, remark)
        if self._vault.is_drawing(file):
            remark(DRAWING)
            return f"[{_label(link)}]({address})"
        body = split_front_matter(self._vault.public[file])[1]
        part = part_of(body, link.part, self._site.slug)
        anchor = part.anchor if part else ""
        if part is None and re.fullmatch(
            r"[\w.:-]+" if not link.wiki else r"\w+\.[\w.-]+", link.part
        ):
            anchor = link.part  # a rule's id, say
        elif part is None:
            remark(f"That note has no {quoted('#' + link.part)}, so the link leads to its top.")
        elif link.embed and (file, link.part) not in trail:
            self._room -= len(part.text) + 100
            if len(trail) <= _DEEPEST and self._room > 0:
                self.embedded.add(file)
                passage = self._with_footnotes(part.text, body, (*trail, (file, link.part)))
                self._passages.append(passage)
                return f"\ufdd5{len(self._passages) - 1}\ufdd5"
            self.remarks[self._outermost] = "This embeds too much or too deep, so some is a link."
        return f"[{_label(link)}]({address}{'#' * bool(anchor)}{anchor}{link.title})"

    def _to_a_file(self, link: Link, file: str, remark: Callable[[str], None]) -> str:
        part = self._site.slug(link.part) if link.wiki and is_page(file) else link.part
        ending = f"#{quote(part, '=&,')}" if part else ""
        written = f"[{_label(link)}]({self._address(file)}{ending}{link.title})"
        from_the_page = "../" * self._url.count("/") + quote(file) + ending
        if link.embed and (player := media.player(file, from_the_page, written)):
            return player
        if file.lower().endswith((".canvas", ".base", ".excalidraw")):
            remark("Only Obsidian can show that file. Export it as a picture, and embed that.")
        elif link.embed:
            remark("That cannot be embedded, so it is a link.")
        return written

    def _with_footnotes(self, passage: str, body: str, trail: Trail) -> str:
        """Its footnotes come along, under names that the page does not use."""
        for label, words in _FOOTNOTE.findall(body):
            passage = passage.replace(f"[^{label}]:{words}", "")
            if f"[^{label}]" in passage:
                mark = self._footnote(self._written_out(words, trail))
                passage = passage.replace(f"[^{label}]", mark)
        return self._written_out(passage.strip("\n"), trail)

    def _footnote(self, words: str) -> str:
        mark = f"[^inline-{next(self._numbers)}]"
        self._footnotes.append(f"{mark}: {' '.join(words.split())}")
        return mark

    def _tag(self, tag: str) -> str:
        page = self._site.tag_pages.get(folded(tag))
        return f"[\\#{_as_text(tag)}]({self._address(page)}){{ .fw-tag }}" if page else f"#{tag}"

    def _address(self, file: str) -> str:
        return quote(posixpath.relpath(f"/{file}", posixpath.dirname(f"/{self._page}")))


def _leading_nowhere(link: Link, remark: Callable[[str], None]) -> str:
    if link.target.startswith("obsidian:"):
        remark("Only Obsidian can follow that link, so it is plain text.")
        return link.label or "…"
    if link.embed and _WEB_EMBED.match(link.target):
        remark("A video or post on another site is a link, so that the page works offline.")
        return f"[{media.unsized(link).label or link.target}]({link.target})"
    if not leads_elsewhere(link.target):
        # In a vault it is usual to link to notes that are yet to be written.
        if link.embed or (link.wiki and _FILE_ENDING.search(link.target.removesuffix(".md"))):
            remark(f"There is no {quoted(link.target)} to show.")
        elif link.wiki and link.target.endswith("/"):
            remark("That folder has no index.md to link to, so this is plain text.")
    return _label(link) if link.wiki else media.sized(link)


def _own_footnote(found: re.Match[str]) -> str:
    return f"\ufdd8{found[1]}\ufdd9"


def _on_one_line(passage: str) -> str:
    """For a table's cell or a title."""
    lines = (re.sub(r"^[ \t>]*(#{1,6} +)?", "", line) for line in passage.split("\n"))
    return re.sub(r"(?<!\\)\|", r"\\|", "<br>".join(filter(None, lines))) + " "


def _label(link: Link) -> str:
    if not link.wiki:
        return media.unsized(link).label or PurePosixPath(link.target).stem
    label = media.unsized(link).label
    return re.sub(r"[\[\]|]", r"\\\g<0>", label) or _as_text(label_of(link))


def _as_text(name: str) -> str:
    return re.sub(r"[\[\]|*`]|(?<!\w)_|_(?!\w)", r"\\\g<0>", name).replace("<", "&lt;")
