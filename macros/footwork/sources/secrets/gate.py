"""The one way to read a GM's files."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Protocol, TypeVar

from yaml import Node

from footwork.locations import line_of
from footwork.sources.files import decode, read_bytes
from footwork.sources.notes.markup import is_page
from footwork.sources.notes.vault import Vault
from footwork.sources.options import Options
from footwork.sources.secrets import data, folders, marking, settings
from footwork.sources.secrets.links import WITHHELD, Redactor, titles_of
from footwork.sources.secrets.names import SecretNames
from footwork.sources.secrets.notes import Note
from footwork.sources.secrets.passages import COMMENT
from footwork.sources.secrets.text import Text, cut
from footwork.sources.yaml_nodes import yaml_documents
from rules_core import DataError, FootworkError

LEFT_OUT = "MkDocs leaves it out"

_TITLE_ROWS = 20
_NOT_TEXT = re.compile("\0")  # pasted text may hold any other control character


@dataclass(frozen=True)
class Withheld:
    """`where` is `file:line`, or just the file. `file` is set if all of it is withheld."""

    where: str
    why: str
    text: str = ""
    file: Path | None = None


class Sheet(Protocol):
    place: str
    rows: data.Rows


AnySheet = TypeVar("AnySheet", bound=Sheet)


class Gate:
    """Hands out a GM's files without their secrets, and records what it kept back.

    Make one for each build or command. In the `gm` edition it hands out the secrets too, marked.
    Wherever a method takes a `name`, that is what messages call the file.
    """

    def __init__(self, options: Options | None = None, gm: bool = False) -> None:
        self.options = options or Options()
        self.gm = gm
        self.root = _in_full(Path(self.options.settings_file)).parent
        self.docs = self.root / self.options.docs_dir if options else None
        if options:
            settings.refuse_slips(options.settings_file)
        try:
            self.names = SecretNames.of(self.options.secret)
        except FootworkError as error:
            raise DataError(str(error), line_of(self.options.settings_file, "secret:")) from None
        self.withheld: dict[Withheld, None] = {}
        self.remarks: list[DataError] = []
        """For whatever an author may not expect to be missing."""
        self.passed: list[str] = []
        """All the text that was handed out."""
        self.read: set[Path] = set()
        self.columns: list[tuple[str, str]] = []
        """The place and heading of each column that was handed out."""

    def withhold(self, where: str, why: str, text: str = "", file: Path | None = None) -> None:
        """Record a secret. `footwork secrets` lists it, and the last check looks for its text."""
        self.withheld[Withheld(where, why, text, file)] = None

    def over(self, folder: Path) -> Gate:
        """A gate for another folder of pages, such as a game's, that shares this one's records."""
        settings, secret = self.options.settings_file, self.options.secret
        other = Gate(Options(settings, docs_dir=str(folder), secret=secret), self.gm)
        other.withheld, other.remarks = self.withheld, self.remarks
        other.passed, other.read = self.passed, self.read
        return other

    # Markdown

    @cached_property
    def pages(self) -> dict[str, Text]:
        """Every page of the site's own that is published, by its path under docs/."""
        shown = {name: self._shown(note, name) for name, note in self.notes.items()}
        return {name: text for name, text in shown.items() if text}

    def page(self, path: Path, name: str) -> Text | None:
        """Any Markdown file, such as a catalog. None if all of it is withheld."""
        return self._shown(self._note(path, name), self.under_docs(path) or "")

    def markdown(self, text: str, name: str, source: str = "") -> Text | None:
        """Markdown that is no file's, or that another program read, for the page `source`."""
        return self._shown(Note(name, None, text, self.names, self.options.obsidian), source)

    # Data

    def yaml(self, path: Path, name: str) -> list[Node] | None:
        """A YAML or JSON file's documents, with their lines. None if all of it is withheld."""
        text = decode(self._bytes(path, name), name)
        return None if self._is_kept_back(path, name, text) else self.yaml_in(text, name)

    def yaml_in(self, text: str, name: str) -> list[Node] | None:
        """The same for YAML inside a page. Start it with empty lines to keep the page's numbers."""
        comments = data.yaml_comments(text, name)
        for line, comment in comments:
            self.withhold(f"{name}:{line}", COMMENT, comment[1])
        spaced = cut(name, text, (comment.span() for _, comment in comments)).spaced
        entries = data.Entries(self, name, {line: comment[1] for line, comment in comments})
        documents = yaml_documents(spaced, name)
        kept = [node for node in documents if entries.keeps(node)]
        scalars = [scalar for node in kept for scalar in data.scalars(node)]
        for scalar in scalars:
            scalar.value = self._unlinked(scalar.value, f"{name}:{scalar.start_mark.line + 1}")
        self.passed.append("\n".join(scalar.value for scalar in scalars))
        emptied = spaced.strip() and all(not node.value for node in kept) and entries.withheld
        return None if emptied or (comments and not documents) else kept

    def sheets(
        self, path: Path, name: str, parse: Callable[[bytes], Iterable[AnySheet]]
    ) -> list[AnySheet] | None:
        """A CSV or xlsx file, which `parse` turns into rows. None if all of it is withheld."""
        sheets = list(parse(self._bytes(path, name)))
        cells = (cell for sheet in sheets for _, row in sheet.rows for cell in row)
        if self.folder_mark(path) and self._is_kept_back(path, name, "\n".join(cells)):
            return None
        for sheet in sheets:
            sheet.rows = self.rows(sheet.rows, sheet.place)
        return sheets

    def rows(self, rows: data.Rows, place: str) -> data.Rows:
        """Numbered rows, headings among them, less their secrets."""
        kept = data.screened_rows(self, rows, place)
        kept = [(n, [self._unlinked(c, f"{place}:{n}") for c in cells]) for n, cells in kept]
        self.passed.append("\n".join(cell for _, cells in kept for cell in cells))
        for number, titles in [row for row in kept[:_TITLE_ROWS] if any(row[1][1:])][:1]:
            self.columns += ((f"{place}:{number}", title) for title in titles)
        return kept

    # The site's folder of pages

    @cached_property
    def files(self) -> dict[str, Path]:
        """Every file under docs/, secret or not."""
        return folders.files_in(self.docs) if self.docs and self.docs.is_dir() else {}

    @cached_property
    def notes(self) -> dict[str, Note]:
        """Every page, with its secrets. For the rest of this package: readers take `pages`."""
        left_out = self.options.left_out
        return {
            name: self._note(path, str(path), LEFT_OUT * left_out(name))
            for name, path in self.files.items()
            if is_page(name) and (self.options.obsidian or not left_out(name))
        }

    @cached_property
    def vault(self) -> Vault:
        """Finds the file that a link means, and knows which are secret."""
        others = [name for name in self.files if not is_page(name)]
        vault = Vault({name: note.text for name, note in self.notes.items()}, others)
        vault.secret |= set(filter(self.options.left_out, self.notes)) if self.gm else self._secret
        return vault

    @cached_property
    def _secret(self) -> set[str]:
        files = (
            name
            for name, path in self.files.items()
            if name not in self.notes and self.folder_mark(path)
        )
        return {*files, *(name for name, note in self.notes.items() if note.mark)}

    def to_show(self, name: str) -> str | None:
        """The Markdown to render for a page under docs/. In the GM's edition it has its marks."""
        path = (self.docs or self.root) / name
        page = self.pages.get(name) if name in self.notes else self.page(path, str(path))
        if page and self.gm and name in self.notes:
            return self._redactor.flagged(marking.marked(self.notes[name]), name)
        return page.text if page else None

    def _note(self, path: Path, name: str, why: str = "") -> Note:
        text = decode(self._bytes(path, name), name, refused=_NOT_TEXT)
        why = self.folder_mark(path) or why
        return Note(name, path, text, self.names, self.options.obsidian, why)

    def _shown(self, note: Note, source: str) -> Text | None:
        if note.mark == (0, LEFT_OUT):
            note = Note(note.name, note.path, note.text, self.names, self.options.obsidian)
            for where, why, text in note.secrets():  # the rest is there for plugins to include
                self.withhold(where, why, text)
            self.withhold(note.name, LEFT_OUT, file=note.path)
            return None
        for where, why, text in note.secrets():
            self.withhold(where, why, text, note.path if note.mark else None)
        if self.gm:
            return marking.revealed(note)
        if note.mark:
            return None
        self.remarks += note.remarks()
        shown = note.public()
        lines = [self._unlinked(line, f"{note.name}:{n}", source) for n, line in shown.numbered]
        self.passed.append("\n".join(lines))
        return replace(shown, text="\n".join(lines))

    def _unlinked(self, text: str, where: str, source: str = "") -> str:
        def remark(_: str) -> None:
            message = f"A link to an unpublished page reads “{WITHHELD}”. To show other words: "
            self.remarks.append(DataError(f"{message}[[Page|words]]", where))

        if self.gm or not ("]" in text or "=" in text):
            return text
        return self._redactor.redacted(text, source, remark)

    @cached_property
    def _redactor(self) -> Redactor:
        @cache
        def titles(name: str) -> list[str]:
            return titles_of(name, self.notes[name].text if name in self.notes else "")

        parts = {name: note.secret_anchors() for name, note in self.notes.items()}
        return Redactor(
            self.vault, self._secret, titles, {name: each for name, each in parts.items() if each}
        )

    def _bytes(self, path: Path, name: str) -> bytes:
        self.read.add(path.resolve())
        return read_bytes(path, name)

    def _is_kept_back(self, path: Path, name: str, text: str) -> bool:
        if why := self.folder_mark(path):
            self.withhold(name, why, text, path)
        return bool(why) and not self.gm

    def under_docs(self, path: Path) -> str | None:
        path = _in_full(path)
        inside = self.docs and path.is_relative_to(self.docs)
        return path.relative_to(self.docs).as_posix() if self.docs and inside else None

    def folder_mark(self, path: Path) -> str:
        name = self.under_docs(path)
        if name and (why := self._tool_folders.reason(name)):
            return why
        if not self.names.folders:
            return ""
        root = self.root if _in_full(path).is_relative_to(self.root) else self.root.resolve()
        within = f"{self.docs.name}/{name}" if self.docs and name else os.path.relpath(path, root)
        pattern = self.names.folder(within.replace(os.sep, "/"))
        return f"the folder “{pattern}”" if pattern else ""

    @cached_property
    def _tool_folders(self) -> folders.ToolFolders:
        return folders.ToolFolders(self.docs or self.root, self.files)


def _in_full(path: Path) -> Path:
    """Links are not followed: a file is secret by where its author keeps it."""
    return Path(os.path.normpath(path.absolute()))
