"""Which of the files beside a site's pages may be published."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from posixpath import basename
from urllib.parse import unquote

from footwork.locations import raise_any
from footwork.sources.notes.markup import BARE_ADDRESS, is_page, links_in
from footwork.sources.notes.vault import folded
from footwork.sources.secrets import marks
from footwork.sources.secrets.gate import Gate
from footwork.sources.secrets.links import bare_target
from rules_core import DataError

UNUSED = "no published page uses it"

_PAGE_COPY = re.compile(r"\.(?:md|markdown|mdown|mkdn|mkd)(?:[~#]|[.\s_-].*)?$", re.IGNORECASE)
_BACKUP = re.compile(r"(?:~|\.(?:bak|backup|old|orig|save|sw[op]|tmp|autosave))\d*$", re.IGNORECASE)
_SOURCES = (".txt", ".text", ".mdx", ".qmd", ".rmd", ".csv", ".tsv", ".yml", ".yaml", ".canvas")
_ENDING = re.compile(r"\.\w{1,12}")
_LONGEST_NAME = 255


def withheld_attachments(gate: Gate, wanted: Collection[str] = ()) -> dict[str, str]:
    """The reason for each, by its path under docs/. `wanted` are those that the theme uses.

    Any mention in a secret counts against a file, but only a real use counts for it.
    """
    names = [name for name in gate.files if not is_page(name)]
    used = used_attachments(gate)
    copies = (_text(gate.files[name]) for name in names if _PAGE_COPY.search(name))
    mentioned = _mentioned(names, chain((secret.text for secret in gate.withheld), copies))
    places = {secret.where.rsplit(":", 1)[0].partition("[")[0] for secret in gate.withheld}
    sources = {(gate.root / place).resolve() for place in places}
    sources |= {path for path in gate.read if path.suffix == ".py"}
    reasons = {}
    for name in names:
        path = gate.files[name]
        if gate.gm and name in used:
            continue
        if why := gate.folder_mark(path) or _as_a_source(gate, name, name in used):
            reasons[name] = why
        elif path.resolve() in sources and not (path.suffix == ".py" and name in used):
            reasons[name] = "it would be copied with its secrets or comments"
        elif name in used or name in wanted:
            continue
        elif name in mentioned:
            reasons[name] = "only a secret uses it"
        elif gate.options.obsidian:
            reasons[name] = UNUSED
    for name, why in reasons.items():
        gate.withhold(str(gate.files[name]), why, file=gate.files[name])
    return reasons


def refuse_links_to_sources(gate: Gate, withheld: Mapping[str, str]) -> None:
    """Or the only sign would be a broken link."""
    linked = sorted(used_attachments(gate) & withheld.keys()) if withheld else ()
    message = "A published page links to this file, but it is withheld: {}. Link to a clean copy."
    raise_any(DataError(message.format(withheld[n]), str(gate.files[n])) for n in linked)


def used_attachments(gate: Gate) -> set[str]:
    return {file for name, page in gate.pages.items() for file in _uses(gate, name, page.text)}


def _as_a_source(gate: Gate, name: str, used: bool) -> str:
    """A page under another name, or a table that nothing reads, would be copied as it is."""
    if not used and (_PAGE_COPY.search(name) or _BACKUP.search(name)):
        return "an editor's backup"
    if _PAGE_COPY.search(name) or name.lower().endswith(_SOURCES):
        text = _text(gate.files[name])
        if mark := marks.page_mark(text, text, gate.names):
            return mark[1]
        if re.search(r"%%.+?%%", text, re.DOTALL):
            return "it holds a %%comment%%, and would be copied as it is"
    return ""


def _text(path: Path) -> str:
    """Good enough to search, in UTF-16 too."""
    return path.read_text(encoding="utf-8", errors="ignore").replace("\0", "").lstrip("\ufeff")


def _uses(gate: Gate, name: str, text: str) -> Iterator[str]:
    targets = [link.target for link in links_in(text)]
    targets += [bare_target(found) for found in BARE_ADDRESS.finditer(text)]
    targets += re.findall(r"\b(?:src|href|poster)=([^\s\"'<>]+)", text)
    targets += re.findall(r"\]\( *<?([^()<>\n]+?)>? +['(]", text)  # a title in other marks
    values = re.findall(
        r"(?m)(?:^ *- |[:,\[]) *[\"']?([^\n,:\[\]\"']+\.\w+)", marks.header_of(text)
    )
    for target in (*targets, *values):
        for written in dict.fromkeys((target, unquote(target).partition("?")[0])):
            if file := gate.vault.find(written, name):
                yield file


def _mentioned(names: Iterable[str], texts: Iterable[str]) -> set[str]:
    """The files whose names stand anywhere in the texts, however they are dressed."""
    by_ending: dict[str, dict[str, list[str]]] = {}
    for name in names:
        last = basename(folded(name))
        by_ending.setdefault(last[last.rfind(".") :], {}).setdefault(last, []).append(name)
    found: set[str] = set()
    for text in (folded(unquote(text)) for text in texts) if by_ending else ():
        for ending in _ENDING.finditer(text):
            if known := by_ending.get(ending[0]):
                before = text[max(0, ending.start() - _LONGEST_NAME) : ending.end()]
                for start in re.finditer(r"(?<![\w-])", before):
                    found.update(known.get(before[start.start() :], ()))
    return found
