"""Starting Python from a page's head. The theme puts every other script at the end of the body.

The script is held in the page: one that had to be fetched would arrive with the style sheets, and
the worker would then wait for the page to be laid out.
"""

from __future__ import annotations

import json
import re

from footwork.assets.linker import WEB, link, script
from footwork.build import Build

ORDER = 45  # before pages are hashed for offline use

_SETTINGS = re.compile(rb'<script src="([^"]*)assets/footwork/site\.\w+\.js"></script>')
_PLACE = re.compile(rb'<link rel="stylesheet"|</head>')  # a script would wait for the sheets
_NEEDED = ("runtime", "worker", "pythonBuild", "offline")
_INDENT = re.compile(r"\n +")


def finish(build: Build) -> None:
    if build.purpose != "site":
        return
    source = _source(build)
    for page in build.site.pages.values():
        if not page.calculators:
            continue
        path = build.file_of(page)
        html = path.read_bytes()
        settings, place = _SETTINGS.search(html), _PLACE.search(html)
        if settings and place and b"<script data-root=" not in html:
            tag = script(source, data_root=f"./{settings[1].decode()}").encode()
            path.write_bytes(html[: place.start()] + tag + html[place.start() :])


def _source(build: Build) -> str:
    """Instant navigation may run it again, when the site's own scripts have long had a worker."""
    settings = {key: build.assets.manifest[key] for key in _NEEDED}
    early = _INDENT.sub("\n", link(WEB / "page/python/early.js"))
    return (
        f"if (!window.footworkSite) {{\nwindow.footworkSite = {json.dumps(settings)};\n"
        f"{early}delete window.footworkSite;\n}}"
    )
