"""House rules as plain data, the form in which those without code reach the browser."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

from rules_core.errors import DataError
from rules_core.model.entries import Entry, Source
from rules_core.model.rules import Rule
from rules_core.play.house_rules import Add, AddRow, Change, HouseRule, Remove, Set, split_path

Do = Literal["set", "add", "remove", "declare"]


class ChangeRecord(TypedDict):
    """To `declare` is to add an entry that formulas use. Its `value` is that entry's record."""

    do: Do
    path: str
    value: Any
    where: str


class HouseRecord(TypedDict):
    id: str
    title: str
    reason: str
    source: str
    changes: list[ChangeRecord]
    where: str


def house_rule_of(record: HouseRecord, declared: Iterable[Entry] = ()) -> HouseRule:
    """`declared` are the entries that were made from its changes of that kind."""
    changes = [_change(change) for change in record["changes"] if change["do"] != "declare"]
    return HouseRule(
        record["id"],
        record["title"],
        record["reason"],
        [*map(Add, declared), *changes],
        source=Source(record["source"], "house") if record["source"] else None,
        where=record["where"],
    )


def _change(record: ChangeRecord) -> Change:
    path, value, where = record["path"], record["value"], record["where"]
    if record["do"] == "set":
        return Set(path, value, where=where)
    if record["do"] == "remove":
        return Remove(path, where=where)
    if split_path(path)[1]:
        return AddRow(path, value, where=where)
    return Add(_rule(path, value, where))


def _rule(id: str, parts: Mapping[str, object], where: str) -> Rule:
    title, text = parts.get("title"), parts.get("text")
    if len(parts) != 2 or not isinstance(title, str) or not isinstance(text, str):
        raise DataError(
            f"A new rule takes a title and a text. For a new row, write {id}.NEW-KEY.", where
        )
    return Rule(id, title, text, where=where)
