"""A GM's copies of packaged pages, stamped so that an upgrade can tell which have gone stale."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from mkdocs.structure.files import File

from footwork.sources.notes.markup import properties, split_front_matter
from rules_core import DataError

STAMP = "copied_from"


def version_of(original: Path) -> str:
    """Read as text, so that a checkout with Windows line endings has the same versions."""
    digest = hashlib.sha256(original.read_text(encoding="utf-8").encode()).hexdigest()
    return f"footwork-{digest[:12]}"


def stamped(text: str, original: Path) -> str:
    front_matter, body = split_front_matter(text)
    kept = re.sub(rf"(?m)^{STAMP}:.*\n", "", front_matter.partition("\n")[2]) or "---\n\n"
    return f"---\n{STAMP}: {version_of(original)}\n{kept}{body}"


def stale(originals: Mapping[str, Path], replaced: Mapping[str, File]) -> Iterator[DataError]:
    for name, own in replaced.items():
        original, path = originals[name], own.abs_src_path or own.src_uri
        if not own.is_documentation_page() or own.content_string == original.read_text("utf-8"):
            continue
        version = properties(own.content_string).get(STAMP)
        if version is None:
            yield DataError(
                f"This page takes the place of Footwork's {name}. Rename it to have both, "
                f"or keep it so with: footwork copy {name} --accept",
                path,
            )
        elif version != version_of(original):
            yield DataError(
                "This copy is stale: Footwork's page has changed since it was taken. "
                f"Compare them with: footwork copy {name} --diff",
                path,
            )
