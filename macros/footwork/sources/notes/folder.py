"""Reading a folder of notes, however its files were saved."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from footwork.sources.files import decode
from footwork.sources.notes.markup import is_page, split_front_matter
from footwork.sources.options import Options
from footwork.sources.secrets.attachments import withheld_attachments
from footwork.sources.secrets.gate import Gate
from rules_core import FootworkError

_NOT_TEXT = re.compile("\0")  # pasted text may hold any other control character


@dataclass(frozen=True)
class Notes:
    """What can be published of a folder, by path, and what stays behind."""

    pages: dict[str, str]
    attachments: dict[str, Path]
    secret: int
    unused: int
    remarks: list[str]


def gate_over(folder: Path) -> Gate:
    if not folder.is_dir():
        raise FootworkError(f"{folder} is not a folder. Give --from a folder of Markdown files.")
    gate = Gate(Options(str(folder / "mkdocs.yml"), docs_dir=".", obsidian=True))
    if not gate.notes:
        raise FootworkError(f"{folder} holds no Markdown (.md) files.")
    return gate


def read_notes(folder: Path) -> Notes:
    gate = gate_over(folder)
    others = {name: path for name, path in gate.files.items() if not is_page(name)}
    unused = withheld_attachments(gate)
    return Notes(
        {_with_small_ending(name): page.text for name, page in gate.pages.items()},
        {name: path for name, path in others.items() if name not in unused},
        secret=len(gate.notes) - len(gate.pages),
        unused=len(unused),
        remarks=list(dict.fromkeys(map(str, gate.remarks))),
    )


def _with_small_ending(name: str) -> str:
    """MkDocs knows a page only by an ending in small letters."""
    stem, _, ending = name.rpartition(".")
    return f"{stem}.{ending.lower()}"


def decoded(content: bytes, path: str) -> str:
    """A note's text, with its front matter at the very top, where MkDocs looks for it."""
    front_matter, body = split_front_matter(decode(content, path, refused=_NOT_TEXT))
    return front_matter.lstrip() + body
