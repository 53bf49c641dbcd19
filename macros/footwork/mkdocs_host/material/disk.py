"""Making the theme work on pages that are opened straight from the disk."""

from __future__ import annotations

import json
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from footwork.assets.linker import WEB, link
from footwork.exports.disk import HELPER


def configure(config: MkDocsConfig) -> None:
    """Turn off all that needs a server or asks another host."""
    config.use_directory_urls = False
    config.repo_url = config.edit_uri = None
    features = config.theme.get("features") or []
    config.theme["features"] = [f for f in features if not f.startswith("navigation.instant")]
    config.theme["font"] = False
    for setting in ("analytics", "consent", "version", "alternate"):
        config.extra.pop(setting, None)
    for name, plugin in config.plugins.items():
        if name.removeprefix("material/") == "offline":
            plugin.config["enabled"] = False  # it would load its search helper from another host
    local = [each for each in config.extra_javascript if not _is_remote(str(each))]
    config.extra_javascript[:] = local
    config.extra_css[:] = [sheet for sheet in config.extra_css if not _is_remote(sheet)]
    if config.theme.name == "material":
        config.extra["polyfills"] = [HELPER]  # loaded before the theme starts its search
    else:
        config.extra_javascript.append(HELPER)


def _is_remote(address: str) -> bool:
    return address.startswith(("//", "http:", "https:"))


def search_as_scripts(folder: Path) -> None:
    """Such a page can fetch no index, and start no worker from a file."""
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    if index := paths.get("search/search_index.json"):
        index.with_suffix(".js").write_bytes(b"var __index = " + index.read_bytes())
        helper = _search_worker(paths, json.loads(index.read_bytes()))
        (folder / HELPER).write_bytes(helper.encode())


def _search_worker(paths: dict[str, Path], index: dict[str, dict[str, list[str]]]) -> str:
    """Material's search worker, with the language files that it would import."""
    workers = [name for name in paths if re.fullmatch(r"assets/.*/workers/search.*\.js", name)]
    if not workers:
        return ""
    languages = [lang for lang in index["config"].get("lang", []) if lang != "en"]
    stems = ["lunr.stemmer.support", "lunr.multi", *(f"lunr.{lang}" for lang in languages)]
    wanted = {f"{stem}.min.js" for stem in stems} if languages else set()
    wanted |= {"tinyseg.js"} if "ja" in languages else set()
    wanted |= {"wordcut.js"} if {"hi", "th"} & set(languages) else set()
    imports = {p.name: p.read_text(encoding="utf-8") for p in paths.values() if p.name in wanted}
    search = {"worker": paths[workers[0]].read_text(encoding="utf-8"), "imports": imports}
    helper = link(WEB / "page/features/exports/search.js")
    return f"window.footworkSearch = {json.dumps(search)};\n{helper}"
