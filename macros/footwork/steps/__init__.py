"""What a site carries besides its pages and calculators, one module for each.

A module may define any of three steps, each a function of a `Build`, and an `ORDER`:

configure: before any page is read.
prepare: once pages are rendered, to add to `build.assets` or change `build.site.pages`.
finish: once the site is written to `build.folder`.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Literal

from mkdocs.config.defaults import MkDocsConfig

from footwork.assets.files import Assets
from footwork.content.site import Site
from rules_core.book.discovery import submodules


@dataclass
class Build:
    """`purpose` is "site", "preview" under `serve`, or "export"."""

    site: Site
    config: MkDocsConfig
    purpose: str
    assets: Assets = field(init=False)

    @property
    def folder(self) -> Path:
        return Path(self.config.site_dir)

    def run(self, step: Literal["configure", "prepare", "finish"]) -> None:
        elsewhere = ("footwork.exports.steps", "footwork.mkdocs_host.material.search")
        modules = [*submodules(__name__), *map(import_module, elsewhere)]
        for module in sorted(modules, key=lambda each: getattr(each, "ORDER", 0)):
            if hasattr(module, step):
                getattr(module, step)(self)
