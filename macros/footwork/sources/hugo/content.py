"""Reading a Hugo site, or its content folder, through the gate."""

from __future__ import annotations

import posixpath
import re
from functools import partial
from pathlib import Path

from footwork.sources.hugo import front_matter
from footwork.sources.hugo.body import Body
from footwork.sources.hugo.places import Places, is_bundle, is_section
from footwork.sources.notes.folder import Notes, gate_over
from footwork.sources.notes.markup import is_page
from footwork.sources.notes.media import is_picture
from footwork.sources.secrets.attachments import UNUSED, withheld_attachments
from footwork.sources.secrets.folders import files_in
from footwork.sources.secrets.gate import Gate
from footwork.sources.secrets.links import titles_of

_SETTINGS = ("hugo.toml", "hugo.yaml", "hugo.yml", "hugo.json", "config.toml", "config/_default")
_OTHER_PAGES = (".html", ".htm", ".org", ".adoc", ".asciidoc", ".rst", ".pdc", ".gotmpl")
_PAGE_PICTURE = re.compile("feature|cover|thumbnail", re.IGNORECASE)


def hugo_content(folder: Path) -> Path | None:
    """The content folder, if this is one or the site that holds it."""
    is_vault = (folder / ".obsidian").is_dir()
    for content in (folder / "content", folder.resolve()):
        if content.name == "content" and content.is_dir():
            has_settings = any((content.parent / name).exists() for name in _SETTINGS)
            if has_settings or (not is_vault and any(content.rglob("_index.md"))):
                return content
    return folder if not is_vault and any(folder.rglob("_index.md")) else None


def read_hugo(content: Path) -> Notes:
    return _Reader(gate_over(content), content.parent).notes()


class _Reader:
    def __init__(self, gate: Gate, site: Path) -> None:
        self._gate = gate
        self._remarks: list[str] = []
        self._said = {n: front_matter.split(note.text)[0] or {} for n, note in gate.notes.items()}
        self._files = {name: path for name, path in gate.files.items() if not is_page(name)}
        for folder in (site / "static", site / "assets"):
            if folder.is_dir() and gate.root.name == "content":
                self._files = files_in(folder) | self._files
        self._places = Places(self._said, self._files)
        self._published = [name for name in gate.pages if self._hugo_shows(name)]
        self._secret = {
            name: [*titles_of(self._places.new[name], note.text), *self._title(name)]
            for name, note in gate.notes.items()
            if name not in self._published
        } | {
            name: [posixpath.basename(name)]
            for name, why in withheld_attachments(gate, self._files).items()
            if why != UNUSED
        }

    def notes(self) -> Notes:
        used: set[str] = set()
        pages = {self._places.new[name]: self._page(name, used) for name in self._published}
        for name, path in self._gate.files.items():
            if name.lower().endswith(_OTHER_PAGES) and name not in used:
                self._remarks.append(f"{path}: Only Markdown pages are converted.")
        return Notes(
            pages,
            {name: path for name, path in self._files.items() if name in used},
            secret=len(self._gate.notes) - len(pages),
            unused=len(self._files.keys() - used),
            remarks=list(dict.fromkeys([*map(str, self._gate.remarks), *self._remarks])),
        )

    def _page(self, name: str, used: set[str]) -> str:
        remark = partial(self._remark, name)
        said, text = front_matter.split(self._gate.pages[name].text)
        if said is None:
            remark("", "This front matter cannot be read, and was left out.")
            said = {}
        for key in front_matter.own_addresses(said):
            remark(key, f"{key} was left out: a page's address is its file's path.")
        picture = front_matter.picture(said) or self._bundled_picture(name)
        if picture and posixpath.basename(picture) not in text:
            text = f"\n![](<{picture}>)\n\n{text.lstrip()}"
        body = Body(name, said, self._places, self._secret, remark)
        converted = front_matter.converted(said, is_section(name)) + body.converted(text)
        used |= body.used
        return converted

    def _hugo_shows(self, name: str) -> bool:
        """The gate knows its drafts. These are its other reasons to hold a page back."""
        folders = [str(folder) for folder in Path(name).parents][:-1]
        heads = (f"{folder}/{last}" for folder in folders for last in ("index.md", "_index.md"))
        for head in (each.replace("\\", "/") for each in heads):
            if head != name and head in self._said:
                if head not in self._gate.pages or front_matter.is_out_of_date(self._said[head]):
                    self._remark(name, "", "Left behind, like the page whose folder it is in.")
                    return False
                if is_bundle(head):
                    self._remark(name, "", "Left behind: to Hugo it is part of a bundle, no page.")
                    return False
        if is_held := front_matter.is_out_of_date(self._said[name]):
            self._remark(name, "", "Left behind: its dates keep it off the Hugo site today.")
        return not is_held

    def _bundled_picture(self, name: str) -> str:
        if not (is_bundle(name) or is_section(name)):
            return ""
        beside = (posixpath.split(file) for file in self._gate.files if is_picture(file))
        here = posixpath.dirname(name)
        return next((last for at, last in beside if at == here and _PAGE_PICTURE.search(last)), "")

    def _title(self, name: str) -> list[str]:
        said = self._said[name]
        folder = posixpath.basename(posixpath.dirname(name)) if is_section(name) else None
        return [str(each) for each in (said.get("title"), said.get("linktitle"), folder) if each]

    def _remark(self, name: str, written: str, message: str) -> None:
        where = self._gate.pages[name].where_is(written.partition("\n")[0])
        self._remarks.append(f"{where}: {message}")
