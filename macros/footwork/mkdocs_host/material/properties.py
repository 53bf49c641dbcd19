"""A note's properties, where Material for MkDocs gives the same names another meaning."""

from __future__ import annotations

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

_TYPES: dict[str, type] = {"hide": list, "search": dict, "tags": list, "description": str}


def keep_usable(meta: MutableMapping[str, Any], config: MkDocsConfig) -> None:
    """`icon: LiSword` or `template: NPC` would stop the build, and `status: dead` gain a badge."""

    def in_theme(name: str) -> bool:
        return any(Path(folder, name).is_file() for folder in config.theme.dirs)

    usable = {
        **{name: isinstance(meta.get(name), kind) for name, kind in _TYPES.items()},
        "icon": "icon" in meta and in_theme(f".icons/{meta['icon']}.svg"),
        "template": "template" in meta and in_theme(str(meta["template"])),
        "status": str(meta.get("status")) in config.extra.get("status", ()),
        "title": bool(meta.get("title")) and not isinstance(meta["title"], list | dict),
    }
    for name in meta.keys() & usable.keys():
        if not usable[name]:
            del meta[name]
    if "title" in meta:
        meta["title"] = str(meta["title"])
