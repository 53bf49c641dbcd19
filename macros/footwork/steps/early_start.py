"""Starting Python, and showing a page as the reader left it, from the page's head.

The theme puts every other script at the end of the body. This one is held in the page: one that had
to be fetched would arrive with the style sheets, and would then wait for the page to be laid out.
"""

from __future__ import annotations

import json
import re

from footwork.assets.linker import WEB, link, script
from footwork.build import Build

ORDER = 45  # before pages are hashed for offline use

_SETTINGS = re.compile(rb'<script src="([^"]*)assets/footwork/site\.\w+\.js"></script>')
_PLACE = re.compile(rb'<link rel="stylesheet"|</head>')  # a script would wait for the sheets
_LIVE = re.compile(rb"<rules-(?:calculator|view|switches|screen)")
# Each script, and the settings that it reads.
_PYTHON = {"python/early.js": ["runtime", "worker", "pythonBuild", "offline"]}
_LIKENESS = {"likeness/early.js": ["answers"]}
_INDENT = re.compile(r"\n +")


def finish(build: Build) -> None:
    if build.purpose != "site":
        return
    with_python, without = _source(build, _PYTHON | _LIKENESS), _source(build, _LIKENESS)
    for page in build.site.pages.values():
        path = build.file_of(page)
        html = path.read_bytes()
        settings, place = _SETTINGS.search(html), _PLACE.search(html)
        if settings and place and _LIVE.search(html) and b"<script data-root=" not in html:
            source = with_python if page.calculators else without
            tag = script(source, data_root=f"./{settings[1].decode()}").encode()
            path.write_bytes(html[: place.start()] + tag + html[place.start() :])


def _source(build: Build, scripts: dict[str, list[str]]) -> str:
    """Instant navigation may run it again, when the site's own scripts have long had a worker."""
    settings = {key: build.assets.manifest.get(key) for keys in scripts.values() for key in keys}
    early = _INDENT.sub("\n", link(*(WEB / "page" / name for name in scripts)))
    return (
        f"if (!window.footworkSite) {{\nwindow.footworkSite = {json.dumps(settings)};\n"
        f"{early}delete window.footworkSite;\n}}"
    )
