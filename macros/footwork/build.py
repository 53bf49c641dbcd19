"""One build of a site as plain data, and the steps that add to it once its pages are rendered.

A step is a module or object with an optional `ORDER` and either of two functions of a `Build`:

prepare: before anything is written, to add to `build.assets` or change `build.site.pages`.
finish: once the site is in `build.folder`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

from footwork.assets.files import Assets
from footwork.content.site import Site, SitePage

Purpose = Literal["site", "preview", "export"]


@dataclass(frozen=True)
class Publication:
    """What a site's settings say about it. `address` is empty if they give none.

    `menu` is a list of pages' names and of `{title: name or menu}`. `unused` are the beginnings of
    paths that the theme writes and no reader asks for.
    """

    name: str
    description: str
    copyright: str
    address: str
    language: str
    docs: Path
    logos: Sequence[Path]
    menu: Sequence[Any]
    unused: tuple[str, ...]


@dataclass(frozen=True)
class Build:
    site: Site
    publication: Publication
    purpose: Purpose
    folder: Path
    assets: Assets
    steps: Sequence[object]

    def run(self, stage: Literal["prepare", "finish"]) -> None:
        for step in sorted(self.steps, key=lambda each: getattr(each, "ORDER", 0)):
            if hasattr(step, stage):
                getattr(step, stage)(self)

    def file_of(self, page: SitePage) -> Path:
        path = self.folder / unquote(page.url)
        return path / "index.html" if path.is_dir() else path
