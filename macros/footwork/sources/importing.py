"""A folder of writing that a new site takes in."""

from __future__ import annotations

from pathlib import Path

from footwork.sources.hugo.content import hugo_content, read_hugo
from footwork.sources.notes.folder import Notes, read_notes


def read_folder(folder: Path) -> Notes:
    content = hugo_content(folder)
    return read_hugo(content) if content else read_notes(folder)
