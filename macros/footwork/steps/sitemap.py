"""Leaves out the gzipped twin of sitemap.xml, for which a free host may refuse a whole upload."""

from __future__ import annotations

from footwork.build import Build

_TWIN = "sitemap.xml.gz"


def finish(build: Build) -> None:
    robots = build.folder / "robots.txt"
    if not (robots.is_file() and _TWIN.encode() in robots.read_bytes()):
        (build.folder / _TWIN).unlink(missing_ok=True)
