"""Secrets in YAML and in spreadsheets' rows."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Protocol

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from footwork.sources.secrets import marks
from footwork.sources.secrets.names import SecretNames, plain
from footwork.sources.secrets.passages import COMMENT
from footwork.sources.secrets.text import line_at
from rules_core import DataError

Rows = list[tuple[int, list[str]]]
LOCK = "🔒"

_COMMENT = re.compile(r"%%(.*?)(%%|\Z)", re.DOTALL)
_CELL_END, _ROW_END = "\ufdd8", "\ufdd9"
_NAMING = ("name", "title")
_PROSE = ("note", "notes", "reason", "description", "text", "about", "summary", "comment", "result")
_ONLY_MARKS = (*marks.PUBLISH, "published", "draft", "private", "gmonly", "dmonly")
_TITLE_ROWS = 200


class Recorder(Protocol):
    names: SecretNames
    gm: bool

    def withhold(self, where: str, why: str, text: str = "") -> None: ...


def comments_in(text: str, where: Callable[[int], str]) -> Iterator[re.Match[str]]:
    """Data has no code. To hide all that follows a slip would change a game, so a slip stops."""
    for found in _COMMENT.finditer(text):
        if not found[2]:
            raise DataError("Nothing closes this %%. End the secret with %%.", where(found.start()))
        yield found


def for_the_gm(comment: str) -> str:
    return f"{LOCK}⟦{' '.join(comment.split())}⟧"


def yaml_comments(text: str, name: str) -> list[tuple[int, re.Match[str]]]:
    found, line, at = [], 1, 0
    for comment in comments_in(text, lambda offset: f"{name}:{line_at(text, offset)}"):
        line, at = line + text.count("\n", at, comment.start()), comment.start()
        found.append((line, comment))
    return found


class Entries:
    """Takes marked entries out of YAML. `comments` are those already cut from it, by line."""

    def __init__(self, gate: Recorder, name: str, comments: dict[int, str]) -> None:
        self._gate, self._name, self._comments = gate, name, comments
        self._secret: dict[int, bool] = {}  # an alias may repeat a node any number of times
        self.withheld = False

    def keeps(self, node: Node, label: str = "") -> bool:
        if id(node) not in self._secret:
            self._secret[id(node)] = False
            if isinstance(node, MappingNode):
                self._mapping(node, label)
            elif isinstance(node, SequenceNode):
                node.value = [item for item in node.value if self.keeps(item)]
        return self._gate.gm or not self._secret[id(node)]

    def _mapping(self, node: MappingNode, label: str) -> None:
        why = next(filter(None, (self._mark(key, value) for key, value in node.value)), None)
        if why:
            self._secret[id(node)] = True
            self._withhold(node, why, label)
        kept = []
        for key, value in node.value:
            word = plain(str(key.value)) if isinstance(key, ScalarNode) else ""
            if word and self._gate.names.heading(key.value) and not self._gate.gm:
                self._withhold(value, f"the key “{key.value}”")
            elif not self._is_mark(key, value) and self.keeps(value, key.value if word else ""):
                kept.append((key, value))
                if self._gate.gm and isinstance(value, ScalarNode):
                    self._show(value, word, bool(why))
        node.value = kept

    def _show(self, value: ScalarNode, key: str, secret: bool) -> None:
        if secret and key in _NAMING:
            value.value += f" {LOCK}"
        for line in range(value.start_mark.line + 1, value.end_mark.line + 2):
            if key in _PROSE and line in self._comments:
                value.value = f"{value.value} {for_the_gm(self._comments.pop(line))}".strip()
                value.tag = "tag:yaml.org,2002:str"

    def _mark(self, key: Node, value: Node) -> str | None:
        if not isinstance(key, ScalarNode):
            return None
        if key.value == "<<":
            merged = list(value.value) if isinstance(value, SequenceNode) else [value]
            return None if all(map(self.keeps, merged)) else "it copies a secret entry"
        if plain(key.value) in ("tag", "tags"):
            tags = filter(self._gate.names.tag, marks.tags_of(",".join(_scalars(value))))
            return next((f"the tag #{tag}" for tag in tags), None)
        if isinstance(value, ScalarNode):
            unsure = plain(key.value) in marks.PUBLISH and not marks.truth(value.value)
            if unsure or (marks.hides(key.value, value.value) and not _is_figure(key, value)):
                return f"{key.value}: {value.value}"
        return None

    def _is_mark(self, key: Node, value: Node) -> bool:
        """No reader need know these keys."""
        if not (isinstance(key, ScalarNode) and isinstance(value, ScalarNode)):
            return False
        if plain(key.value) in marks.PUBLISH:
            return True
        said = plain(key.value) in _ONLY_MARKS and marks.truth(value.value) is not None
        return (said or marks.hides(key.value, value.value)) and not _is_figure(key, value)

    def _withhold(self, node: Node, why: str, label: str = "") -> None:
        self.withheld = True
        text = "\n".join([label, *_scalars(node)])
        self._gate.withhold(f"{self._name}:{node.start_mark.line + 1}", why, text)


def _is_figure(key: Node, value: Node) -> bool:
    """A ship's `draft: 1` or a hireling's `share: 0` is a number, and no mark."""
    return value.value.strip().isdigit() and plain(key.value) not in marks.PUBLISH


def _scalars(node: Node) -> Iterator[str]:
    return (scalar.value for scalar in scalars(node, keys=False))


def scalars(node: Node, keys: bool = True) -> Iterator[ScalarNode]:
    waiting, seen = [node], set()
    while waiting:
        if id(node := waiting.pop()) not in seen:
            seen.add(id(node))
            if isinstance(node, ScalarNode):
                yield node
            elif isinstance(node, MappingNode):
                waiting += reversed([each for pair in node.value for each in pair[not keys :]])
            else:
                waiting += reversed(node.value)


def screened_rows(gate: Recorder, rows: Rows, place: str) -> Rows:
    """Without comments, marked rows, columns of marks, and columns with a secret heading."""
    original, rows = dict(rows), _without_comments(gate, rows, place)
    hidden: dict[int, str] = {}
    dropped: set[tuple[int, int]] = set()
    first = next((at for at, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), 0)
    seen: set[int] = set()
    for at, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        for index, title in enumerate(cells):
            is_tags = plain(title) in ("tag", "tags") and gate.names.tags
            is_secret = at <= first + 1 and gate.names.heading(title)
            if index in seen or not (is_tags or is_secret or marks.known_key(title)):
                continue
            seen.add(index)
            column = {n: "".join(row[index : index + 1]) for n, row in rows[at + 1 :]}
            said = [cell for cell in column.values() if cell.strip() and cell != title]
            if is_tags:
                tagged = (
                    n for n, c in column.items() if any(map(gate.names.tag, marks.tags_of(c)))
                )
                hidden |= dict.fromkeys(tagged, "a secret tag")
                continue
            figures = any(re.search(r"[2-9]|\d\d", cell) for cell in said)
            is_mark = plain(title) in marks.PUBLISH or (marks.known_key(title) and not figures)
            if is_mark:
                hidden |= dict.fromkeys(marks.held_back(title, column), f"its {title} column")
            if is_secret and not gate.gm:
                gate.withhold(f"{place}:{rows[at][0]}", f"the column “{title}”", "\n".join(said))
            if (is_secret and not gate.gm) or (is_mark and None not in map(marks.truth, said)):
                dropped |= {(number, index) for number, _ in rows[at:]}
    kept = []
    for number, cells in rows:
        shown = (
            ["" if (number, n) in dropped else c for n, c in enumerate(cells)] if dropped else cells
        )
        if number in hidden:
            gate.withhold(f"{place}:{number}", hidden[number], "\n".join(original[number]))
            if not gate.gm:
                continue
            named = next(
                (n for n, cell in enumerate(shown) if re.search(r"[^\W\d]{2}", cell)), None
            )
            shown = [f"{cell} {LOCK}" if n == named else cell for n, cell in enumerate(shown)]
        kept.append((number, shown))
    return kept


def _without_comments(gate: Recorder, rows: Rows, place: str) -> Rows:
    """A comment may run across cells and rows, as when it holds a comma."""
    if not any("%%" in cell for _, cells in rows for cell in cells):
        return rows
    text = _ROW_END.join(_CELL_END.join(cells) for _, cells in rows)
    titles = next((cells for _, cells in rows if sum(map(bool, cells)) > 1), [])
    prose = {n for n, title in enumerate(titles) if plain(title) in _PROSE}
    pieces, at, row = [], 0, 0
    for found in comments_in(text, lambda n: f"{place}:{rows[text.count(_ROW_END, 0, n)][0]}"):
        row += text.count(_ROW_END, at, found.start())
        words = re.sub(f"[{_CELL_END}{_ROW_END}]", "\n", found[1])
        gate.withhold(f"{place}:{rows[row][0]}", COMMENT, words)
        column = text.count(_CELL_END, text.rfind(_ROW_END, 0, found.start()) + 1, found.start())
        ends = "".join(re.findall(f"[{_CELL_END}{_ROW_END}]", found[1]))
        pieces += [
            text[at : found.start()],
            for_the_gm(words) * (gate.gm and column in prose),
            ends,
        ]
        row, at = row + ends.count(_ROW_END), found.end()
    lines = "".join([*pieces, text[at:]]).split(_ROW_END)
    return [
        (number, new if (new := line.split(_CELL_END)) == cells else [c.strip() for c in new])
        for (number, cells), line in zip(rows, lines, strict=True)
    ]
