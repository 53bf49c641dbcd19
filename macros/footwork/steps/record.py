"""The list of a site's files, so that `footwork build` knows one that plain MkDocs built."""

from __future__ import annotations

from footwork.build import Build
from footwork.output import records
from footwork.output.sites import SITE

ORDER = 1000

_already_there: set[str] = set()


def prepare(build: Build) -> None:
    """MkDocs leaves hidden files in the folder, and under `--dirty` all files."""
    _already_there.clear()
    if build.purpose == "site":
        ours = records.ours(build.folder, SITE)
        _already_there.update(records.names_in(build.folder) - ours.keys())


def finish(build: Build) -> None:
    if build.purpose == "site":
        names = records.names_in(build.folder) - _already_there - {SITE.record}
        record = records.written(records.digests(build.folder, names))
        (build.folder / SITE.record).write_bytes(record)
