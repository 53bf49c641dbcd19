"""Pages that stand without the site's theme: embeds, quick references and the single file."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from footwork.assets.linker import WEB, script
from footwork.build import Build
from footwork.content.addresses import relative
from rules_core.html.markup import Content, Html, escape, tag

_RULE_LINK = re.compile(r'<a (data-rule="([^"]+)")')

# First in the body, so that nothing is painted in the wrong colours.
_START = """\
document.documentElement.classList.add("js");
{const theme = new URLSearchParams(location.search).get("theme");
if (theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches)
document.body.dataset.mdColorScheme = "slate";}"""


def bare_page(
    build: Build, title: str, kind: str, head: Content, body: Content, scripts: bool = True
) -> bytes:
    page = tag(
        "html",
        tag(
            "head",
            Html('<meta charset="utf-8">'),
            Html('<meta name="viewport" content="width=device-width,initial-scale=1">'),
            Html('<link rel="icon" href="data:,">'),
            tag("title", title),
            head,
        ),
        tag("body", script(_START) if scripts else None, body, class_=f"fw-bare fw-{kind}"),
        lang=build.publication.language,
    )
    return f"<!doctype html>\n{page}\n".encode()


@cache
def bare_styles() -> bytes:
    return b"\n".join(sheet.read_bytes() for sheet in sorted((WEB / "bare").glob("*.css")))


def settings_script(manifest: Mapping[str, Any]) -> str:
    """The site's settings for a page that must not install the site on the device."""
    settings = {key: value for key, value in manifest.items() if key != "offline"}
    return f"window.footworkSite = {json.dumps(settings, sort_keys=True, separators=(',', ':'))};"


class BarePages:
    """Writes bare pages into a built site, whose scripts and styles they share."""

    def __init__(self, build: Build, *first_scripts: str) -> None:
        self._build = build
        assets = build.assets
        self._sheets = [assets.add("bare.css", bare_styles()), assets.style_sheet]
        # Scripts offer Pin and Party if they find those pages, and neither belongs on a bare page.
        addresses = {k: v for k, v in build.site.addresses.items() if not k.startswith("footwork.")}
        source = settings_script(assets.manifest | {"addresses": addresses})
        settings = assets.add("bare.js", source.encode())
        self._scripts = [*first_scripts, settings, assets.scripts()[-1]]
        for url in (self._sheets[0], settings):
            self._write(url, assets.files[url])

    def add(self, url: str, title: str, kind: str, body: Html, head: Content = None) -> None:
        def address(link: re.Match[str]) -> str:
            if link[2] not in self._build.site.addresses:
                return link[0]
            href = self._build.site.addresses[link[2]]
            return f'<a href="{escape(relative(href, url))}" {link[1]}'

        links = [Html(f'<link rel="stylesheet" href="{relative(s, url)}">') for s in self._sheets]
        scripts = [tag("script", src=relative(source, url)) for source in self._scripts]
        content = [Html(_RULE_LINK.sub(address, body)), scripts]
        self._write(url, bare_page(self._build, title, kind, [head, links], content))

    def _write(self, url: str, content: bytes) -> None:
        write_new(self._build.folder / url, content)


def write_new(path: Path, content: bytes) -> None:
    """An author's own file at the same address stays."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.write_bytes(content)
