"""House rules written in YAML."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from footwork.sources.declared.entries import Declarations, section_of
from footwork.sources.declared.nodes import Nodes
from footwork.sources.secrets.gate import Gate
from footwork.sources.yaml_nodes import is_null, line_number, yaml_pairs
from rules_core import DataError
from rules_core.declared.records import Written
from rules_core.errors import quoted, unknown
from rules_core.play.house_records import ChangeRecord, Do, HouseRecord

VERSION = 1

_KEYS = ("version", "id", "title", "reason", "source", "changes", "add", "remove")
_MOST_PARTS = 4  # game, table, row and column
_ARGUMENTS = re.compile(r"\([\w, ]*\)$")  # a rule may be named as its game writes it
_EXAMPLE = "Write each as an id, a colon, a space and the new value, indented under changes."


def read_house_rules(
    path: Path, name: str, gate: Gate, faults: list[DataError], files: list[Path]
) -> list[HouseRecord]:
    """A file holds one house rule, or several in a list or with `---` between them.

    The `faults` in what it declares are added to, and so are the `files` of its tables.
    """
    documents = gate.yaml(path, name)
    if documents is None:
        return []
    nodes = [n for d in documents for n in (d.value if isinstance(d, SequenceNode) else [d])]
    if not nodes:
        raise DataError("The file is empty. A house rule needs a reason and changes.", name)
    reader = _Reader(name, Declarations(gate, Nodes(name, faults), path.parent, files))
    return [reader.record(node, path.stem if len(nodes) == 1 else "") for node in nodes]


class _Reader:
    def __init__(self, name: str, declarations: Declarations) -> None:
        self._name = name
        self._declarations = declarations

    def record(self, node: Node, file_name: str) -> HouseRecord:
        parts = self._parts(node)
        words = {key: self._text(parts[key]) if key in parts else "" for key in _KEYS[1:5]}
        id = _id_from(words["id"] or file_name) or _id_from(words["title"])
        if not id:
            raise self._fault(node, "Give this house rule an id, such as “id: slow-sprint”.")
        if not words["reason"]:
            raise self._fault(node, "Add “reason:” with a sentence on why your table plays so.")
        # In this order, so that a new row can be changed, and placed beside one that then goes.
        changes = [
            *(self._additions(parts["add"]) if "add" in parts else ()),
            *(self._settings(parts["changes"]) if "changes" in parts else ()),
            *(self._removals(parts["remove"]) if "remove" in parts else ()),
        ]
        if not changes:
            raise self._fault(node, f"This house rule changes nothing. {_EXAMPLE}")
        _refuse_repeats(changes)
        return HouseRecord(
            id=id,
            title=words["title"] or id.replace("-", " ").capitalize(),
            reason=words["reason"],
            source=words["source"],
            changes=changes,
            where=self._where(parts.get("id", node)),
        )

    def _parts(self, node: Node) -> dict[str, Node]:
        pairs = self._pairs(node, "A house rule is lines such as “reason: …” and “changes:”.")
        parts = {key.value.strip().lower(): value for key, value in pairs}
        # Before the keys are judged, since a later version may have others.
        if "version" in parts and self._text(parts["version"]) not in (
            f"{VERSION}",
            f"{VERSION}.0",
        ):
            raise self._fault(
                parts["version"],
                f"This Footwork reads version {VERSION} of the house rule format, not "
                f"{quoted(parts['version'].value)}. Upgrade Footwork, or correct the version.",
            )
        if len(parts) < len(pairs):
            raise self._fault(node, "Two keys differ only in their capitals. Keep one.")
        for key, _ in pairs:
            if "." in key.value:
                raise self._fault(key, f"Indent {quoted(key.value)} under “changes:”.")
            if key.value.strip().lower() not in _KEYS:
                raise self._fault(key, unknown("part of a house rule called", key.value, _KEYS))
        return {key: value for key, value in parts.items() if not is_null(value)}

    def _settings(self, node: Node, prefix: str = "") -> Iterator[ChangeRecord]:
        groups = node.value if isinstance(node, SequenceNode) else [node]
        for key, value in (pair for group in groups for pair in self._pairs(group, _EXAMPLE)):
            path = prefix + key.value
            if not isinstance(value, MappingNode):
                yield self._change("set", path, key, self._value(value, key))
            elif not value.value or path.count(".") + 1 >= _MOST_PARTS:
                raise self._fault(key, f"Give {quoted(path)} a value.")
            else:
                yield from self._settings(value, f"{path}.")

    def _additions(self, node: Node, prefix: str = "") -> Iterator[ChangeRecord]:
        hint = "Under add, write game.table.new-key, and indent its columns beneath it."
        for key, value in self._pairs(node, hint):
            path = prefix + key.value
            if path.count(".") == 1 and (section := section_of(value)):
                yield from self._declared(section, path, key, value)
                continue
            pairs = self._pairs(value, hint)
            if path.count(".") < 2 and any(isinstance(inner, MappingNode) for _, inner in pairs):
                yield from self._additions(value, f"{path}.")
            else:
                cells = {column.value: self._value(cell, column) for column, cell in pairs}
                yield self._change("add", path, key, cells)

    def _declared(self, section: str, path: str, key: Node, node: Node) -> Iterator[ChangeRecord]:
        game, _, name = path.strip().partition(".")
        for record in self._declarations.read(section, game, Written(name, self._where(key)), node):
            yield self._change("declare", record["id"], key, record)

    def _removals(self, node: Node) -> Iterator[ChangeRecord]:
        for item in node.value if isinstance(node, SequenceNode) else [node]:
            if not isinstance(item, ScalarNode):
                raise self._fault(item, "Under remove, list ids, each after a dash.")
            yield self._change("remove", item.value, item, None)

    def _change(self, do: Do, path: str, node: Node, value: object) -> ChangeRecord:
        return ChangeRecord(
            do=do, path=_ARGUMENTS.sub("", path).strip(), value=value, where=self._where(node)
        )

    def _value(self, node: Node, key: Node) -> object:
        if isinstance(node, SequenceNode):
            return [self._text(item) for item in node.value]
        if is_null(node) and not node.value:
            raise self._fault(key, f"Give {quoted(key.value)} a value, or null to empty it.")
        return None if is_null(node) else self._text(node)

    def _text(self, node: Node) -> str:
        if not isinstance(node, ScalarNode):
            raise self._fault(node, "This should be one value. If it is text, put it in quotes.")
        return Written(" ".join(node.value.split()), self._where(node))

    def _pairs(self, node: Node, hint: str) -> list[tuple[Node, Node]]:
        if not isinstance(node, MappingNode):
            raise self._fault(node, hint)
        return yaml_pairs(node, self._name)

    def _where(self, node: Node) -> str:
        return f"{self._name}:{line_number(node)}"

    def _fault(self, node: Node, message: str) -> DataError:
        return DataError(message, self._where(node))


def _id_from(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", plain).strip("-")


def _refuse_repeats(changes: list[ChangeRecord]) -> None:
    seen: dict[tuple[str, str], ChangeRecord] = {}
    for change in changes:
        first = seen.setdefault((change["do"], change["path"].replace("_", "-")), change)
        if first is not change:
            raise DataError(f"{change['path']} is already at {first['where']}.", change["where"])
