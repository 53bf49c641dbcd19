"""Reading a folder of notes, however its files were saved."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from footwork.sources.files import decode
from footwork.sources.notes.markup import is_page, split_front_matter
from footwork.sources.notes.vault import Vault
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


def read_notes(folder: Path) -> Notes:
    if not folder.is_dir():
        raise FootworkError(f"{folder} is not a folder. Give --from a folder of Markdown files.")
    files = _files_in(folder)
    texts = {n: decoded(path.read_bytes(), str(path)) for n, path in files.items() if is_page(n)}
    if not texts:
        raise FootworkError(f"{folder} holds no Markdown (.md) files.")
    others = [name for name in files if name not in texts]
    vault = Vault(texts, others, obsidian=True)
    used = vault.used_in_public()
    return Notes(
        vault.public,
        {name: files[name] for name in others if name in used},
        secret=len(vault.secret),
        unused=len(others) - len(used),
        remarks=[f"{files[name]}:{line}: {message}" for name, line, message in vault.remarks],
    )


def _files_in(folder: Path) -> dict[str, Path]:
    """Hidden files and folders, such as Obsidian's settings and its bin, are no part of it."""

    def stop(error: OSError) -> None:
        raise error

    files, seen = {}, {folder.resolve()}
    for parent, folders, names in os.walk(folder, onerror=stop, followlinks=True):
        fresh = {Path(parent, name).resolve(): name for name in folders if name[0] != "."}
        folders[:] = sorted(name for path, name in fresh.items() if path not in seen)
        seen.update(fresh)
        for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            # MkDocs knows a page only by an ending in small letters.
            name = path.with_suffix(path.suffix.lower()) if is_page(path.name) else path
            files[name.relative_to(folder).as_posix()] = path
    return files


def decoded(content: bytes, path: str) -> str:
    """A note's text, with its front matter at the very top, where MkDocs looks for it."""
    front_matter, body = split_front_matter(decode(content, path, refused=_NOT_TEXT))
    return front_matter.lstrip() + body
