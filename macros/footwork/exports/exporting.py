"""What an export is asked to be, its files, and putting them on disk."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from footwork.exports import destination, disk
from footwork.exports.edition import Edition
from footwork.exports.selection import Selection, refusal
from footwork.exports.single.file import single_file
from footwork.exports.wikis.files import wiki_files
from footwork.exports.wikis.writers import WRITERS
from rules_core import FootworkError

FORMATS = ("offline", "single", *WRITERS)


@dataclass(frozen=True)
class Export:
    """With no `house_rules`, the site's. With no `site_url`, that of mkdocs.yml."""

    format: str
    path: Path
    selection: Selection = field(default_factory=Selection)
    house_rules: Sequence[str] | None = None
    site_url: str | None = None
    static: bool = False
    live_links: bool = False

    @property
    def is_themed(self) -> bool:
        return self.format == "offline"

    @property
    def is_live(self) -> bool:
        """Whether its calculators run."""
        return self.is_themed or (self.format == "single" and not self.static)

    @property
    def is_one_file(self) -> bool:
        return self.format == "single" or self.path.suffix.lower() == ".zip"


@dataclass(frozen=True)
class Exported:
    pages: int
    size: int
    has_address: bool


def check(wanted: Export) -> None:
    """Whatever can be refused before the wait."""
    if wanted.format not in FORMATS:
        raise refusal("format", wanted.format, FORMATS)
    if wanted.static and wanted.format != "single":
        raise FootworkError("--static goes with the format single.")
    if wanted.live_links and wanted.format not in WRITERS:
        raise FootworkError(f"--live-links goes with these formats: {', '.join(WRITERS)}.")
    if wanted.site_url is not None and not re.match(
        r"https?://[^/\s?#]+[^\s?#]*$", wanted.site_url
    ):
        raise FootworkError("--site-url needs a whole address, such as https://example.org/rules/.")
    if wanted.format == "single" and wanted.path.suffix.lower() not in (".html", ".htm"):
        raise FootworkError("A browser needs the file's name to end in .html, as in -o rules.html.")
    (destination.check_file if wanted.is_one_file else destination.check_folder)(wanted.path)


def files_of(wanted: Export, edition: Edition) -> dict[str, bytes]:
    """By their paths. A single file has none."""
    if wanted.format == "single":
        return {"": destination.sealed(single_file(edition, wanted.static))}
    if wanted.format == "offline":
        return disk.disk_files(edition)
    return wiki_files(edition, wanted.format, wanted.live_links)


def write(wanted: Export, files: dict[str, bytes]) -> int:
    if not wanted.is_one_file:
        destination.write_folder(wanted.path, files)
        return sum(map(len, files.values()))
    content = files[""] if wanted.format == "single" else destination.sealed_zip(files)
    destination.write_file(wanted.path, content)
    return len(content)
