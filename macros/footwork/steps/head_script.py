"""The few lines that must run before a theme's own scripts, put first in each page's head."""

from __future__ import annotations

import re

from footwork.assets.linker import WEB, link, script
from footwork.build import Build

ORDER = 44  # before pages are hashed for offline use

_PLACE = re.compile(rb'<script|<link rel="stylesheet"|</head>')
_INDENT = re.compile(r"\n +")


def finish(build: Build) -> None:
    tag = script(_INDENT.sub("\n", link(WEB / "page/shell/head.js"))).encode()
    for page in build.site.pages.values():
        path = build.file_of(page)
        html = path.read_bytes() if path.is_file() else b""  # an export writes only some pages
        if tag not in html and (place := _PLACE.search(html)):
            path.write_bytes(html[: place.start()] + tag + html[place.start() :])
