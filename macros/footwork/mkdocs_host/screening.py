"""Taking secrets out of a build's files, before any page, index, cache or export can see them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from footwork.content.packaged import DOCS
from footwork.sources.notes.markup import is_page, properties, split_front_matter
from footwork.sources.notes.vault import Vault
from footwork.sources.secrets.attachments import refuse_links_to_sources, withheld_attachments
from footwork.sources.secrets.gate import Gate
from footwork.sources.secrets.marking import with_marks
from rules_core.html.markup import tag

_FOR_HOSTS = ("CNAME", "robots.txt", "_headers", "_redirects")


def screen(files: Files, config: MkDocsConfig, packaged: Iterable[str], gate: Gate) -> Vault:
    """Leave in `files` only what the gate hands out."""
    own = {file.src_uri: file for file in files if file.src_dir == config.docs_dir}
    vault, obsidian = gate.vault, gate.options.obsidian
    unwanted = withheld_attachments(gate, _used_by_theme(own, config))
    refuse_links_to_sources(gate, unwanted)
    for name, file in own.items():
        path = Path(config.docs_dir, name)
        if not file.inclusion.is_in_serve() and name not in gate.notes:
            continue
        if not is_page(name):
            if name in unwanted or (gate.folder_mark(path) and not gate.gm):
                files.remove(file)
        elif (text := gate.to_show(name)) is not None:
            vault.public[name] = text
            file.content_string = _as_obsidian_shows(text) if obsidian else text
            file.abs_src_path = str(path)  # setting the content forgets it
        else:
            vault.secret.add(name)
            files.remove(file)
    vault.add(packaged)
    return vault


def screen_games(originals: Mapping[str, Path], gate: Gate) -> dict[str, str | None]:
    """The packaged files that may be published. A GM's own game's pages come with their text."""
    kept: dict[str, str | None] = {}
    folders: dict[Path, dict[str, str]] = {}
    for name, path in originals.items():
        if path.is_relative_to(DOCS):
            kept[name] = None
        else:
            inside = name.partition("/")[2]
            folders.setdefault(path.parents[inside.count("/")], {})[inside] = name
    for folder, names in folders.items():
        theirs = gate.over(folder)
        unwanted = withheld_attachments(theirs)
        for inside in names.keys() & theirs.files.keys() - unwanted.keys():
            text = theirs.to_show(inside) if is_page(inside) else None
            if text is not None or not is_page(inside):
                kept[names[inside]] = text
    return {name: kept[name] for name in originals if name in kept}


def gm_page(html: str, page: Page, gate: Gate) -> str:
    """A page of the GM's edition, with its secrets marked. A secret page says so in the menu."""
    html = with_marks(html)
    if (note := gate.notes.get(page.file.src_uri)) and note.mark:
        page.title = f"{page.title} (secret)"
        notice = tag("p", f"Players get none of this page ({note.mark[1]}).")
        return tag("div", notice, class_="fw-secret") + html
    return html


def _as_obsidian_shows(text: str) -> str:
    """MkDocs would show faulty front matter, and swallow a first line such as `Place: Docks`."""
    return text if properties(text) else "\n" + split_front_matter(text)[1]


def _used_by_theme(own: dict[str, File], config: MkDocsConfig) -> set[str]:
    names = [name for name in own if not is_page(name)]
    code = [*config.extra_css, *map(str, config.extra_javascript), *config.extra_templates]
    texts = [own[name].content_bytes for name in code if name in own]
    if names and config.theme.custom_dir:
        texts += [path.read_bytes() for path in Path(config.theme.custom_dir).rglob("*.html")]
    mentioned = {n for n in names if any(n.rpartition("/")[2].encode() in text for text in texts)}
    pictures = (str(config.theme.get(key)) for key in ("logo", "favicon"))
    return {*_FOR_HOSTS, *code, *pictures, *mentioned}
