"""House rules as plain data, the form in which those without code reach the browser."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypedDict

from rules_core.errors import DataError
from rules_core.model.entries import Source
from rules_core.model.rules import Rule
from rules_core.play.house_rules import Add, AddRow, Change, HouseRule, Remove, Set, split_path


class ChangeRecord(TypedDict):
    do: Literal["set", "add", "remove"]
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


def house_rule_of(record: HouseRecord) -> HouseRule:
    return HouseRule(
        record["id"],
        record["title"],
        record["reason"],
        [_change(change) for change in record["changes"]],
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
