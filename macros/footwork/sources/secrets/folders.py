"""A folder of notes, and the folders in it that other tools never publish."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from footwork.sources.notes.markup import is_page
from footwork.sources.notes.vault import folded
from footwork.sources.secrets import marks

_TEMPLATE_SETTINGS = {
    "templates.json": "folder",
    "plugins/templater-obsidian/data.json": "templates_folder",
}
_FOR_THE_FOLDER = ("_index.md", ".meta.yml", "_metadata.yml")  # Hugo's, Material's and Quarto's


def files_in(folder: Path) -> dict[str, Path]:
    """Hidden files and folders, such as Obsidian's settings and its bin, are no part of it."""

    def stop(error: OSError) -> None:
        raise error

    files = {}
    for parent, folders, names in os.walk(folder, onerror=stop, followlinks=True):
        above = {path.resolve() for path in (Path(parent), *Path(parent).parents)}
        visible = (name for name in folders if name[0] != ".")
        folders[:] = sorted(name for name in visible if Path(parent, name).resolve() not in above)
        for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            if not is_page(path.name) or path.is_file():
                files[path.relative_to(folder).as_posix()] = path
    return files


class ToolFolders:
    def __init__(self, docs: Path, files: Mapping[str, Path]) -> None:
        self._reasons: dict[str, str] = {}
        for vault in (docs, docs.parent):
            for file, key in _TEMPLATE_SETTINGS.items():
                place = vault / _setting(vault / ".obsidian" / file, key).strip("/")
                if place.is_relative_to(docs) and place != docs:
                    self._add(place.relative_to(docs).as_posix(), "Obsidian's templates folder")
        for folder in {name.rpartition("/")[0] for name in files}:
            if "_drafts" in folder.split("/"):
                self._add(folder, "the folder “_drafts”")
            for parent in (Path(folder), *Path(folder).parents):
                for name in _FOR_THE_FOLDER:
                    if _hides_its_folder(docs / parent / name):
                        self._add(folder, f"{(parent / name).as_posix()} holds its folder back")

    def _add(self, folder: str, why: str) -> None:
        self._reasons[f"/{folded(folder)}/".replace("//", "/")] = why

    def reason(self, name: str) -> str:
        path = f"/{folded(name)}"
        return next((why for start, why in self._reasons.items() if path.startswith(start)), "")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""


def _setting(path: Path, key: str) -> str:
    found = re.search(rf'"{key}"\s*:\s*("(?:[^"\\\n]|\\["\\/]|\\u[0-9a-fA-F]{{4}})*")', _text(path))
    return str(json.loads(found[1], strict=False)) if found else ""


def _hides_its_folder(path: Path) -> bool:
    text = _text(path)
    if is_page(path.name):
        text = marks.header_of(text).partition("cascade")[2]
    return any(marks.hides(*pair) for pair in re.findall(r"([\w-]+)\"? *[:=] *(\w+)", text))
