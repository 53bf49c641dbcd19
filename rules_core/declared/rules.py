"""A GM's values and rules, which formulas use by name and house rules can change."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from typing import Self

from rules_core.declared.naming import OTHERWISE
from rules_core.declared.records import RuleRecord, Written, where_of
from rules_core.declared.tables.cells import read_cell, whole_if_so
from rules_core.declared.words.phrases import in_words
from rules_core.errors import DataError, quoted, unknown
from rules_core.formulas import Formula, FormulaError, Meaning, Scope, Word
from rules_core.model.entries import Entry, Source, Value
from rules_core.model.rules import Rule
from rules_core.text import show

Datum = bool | int | Fraction | str
"""Dice are a `Formula`, and any other `str` is a word."""

TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_FRACTION = re.compile("[+-]?[0-9]{1,99}/[1-9][0-9]{0,99}")
_PARTS = ("formula", "text", "say")


def read_datum(text: str) -> tuple[Datum, str]:
    """A number, yes or no, dice or a word, with its unit."""
    if text.lower() in TRUTHS:
        return TRUTHS[text.lower()], ""
    if _FRACTION.fullmatch(text):  # which in a table's cell may be a range or a date
        return whole_if_so(Fraction(text)), ""
    cell = read_cell(text)
    if cell.kind == "doubt":
        return Fraction(cell.value), cell.unit  # as in a formula, a point is a decimal point
    if cell.kind in ("number", "dice"):
        return Formula(cell.value) if isinstance(cell.value, str) else cell.value, cell.unit
    try:
        if Scope().is_rolled(text):
            return Formula(text), ""
    except FormulaError:
        pass
    return str(text), ""


def meaning_of(datum: Datum, options: tuple[str, ...] = ()) -> Meaning:
    is_word = isinstance(datum, str) and not isinstance(datum, Formula)
    return Word(str(datum), options) if is_word else datum


def _kind_of(datum: Datum) -> str:
    if isinstance(datum, bool):
        return "yes or no"
    return "a word" if isinstance(meaning_of(datum), Word) else "a number or dice"


@dataclass(frozen=True, eq=False)
class DeclaredValue(Value[Datum]):
    unit: str = ""

    def read(self, path: Sequence[str]) -> object:
        value = super().read(path)
        return f"{show(value)} {self.unit}" if self.unit else value

    def changed(self, path: Sequence[str], value: object) -> Self:
        self.read(path)
        datum, unit = read_datum(show(value))
        if value is None or _kind_of(datum) != _kind_of(self.value):
            raise DataError(f"{quoted(value)} should be {_kind_of(self.value)}.")
        return replace(self, value=datum, unit=unit or self.unit)


@dataclass(frozen=True, eq=False)
class FormulaRule(Rule):
    """A rule of a game, or a step of a calculator.

    `words` are its author's; with none, its `text` is its formula in words. `say` is its line in
    the working, and `see` names the rules that it rests on. `uses` are other games that it reads.
    """

    _: KW_ONLY
    head: str
    formula: str
    words: str = ""
    unit: str = ""
    say: str = ""
    see: Sequence[str] = ()
    uses: Sequence[str] = ()
    wanted: bool = True
    chart: bool = True
    rewritten: frozenset[str] = frozenset()

    def changed(self, path: Sequence[str], value: object) -> Self:
        part = path[0] if path else "formula"
        if part not in _PARTS or path[1:]:
            raise DataError(unknown(f"part of {self.title} called", path[-1], _PARTS))
        if value is None or isinstance(value, list):
            raise DataError(f"Give it a new {'formula' if part == 'formula' else 'sentence'}.")
        if part == "formula" and self.head == OTHERWISE:
            raise DataError(f"{self.title} takes whatever is left. Change the outcomes above it.")
        new = Written(show(value), where_of(value))
        rewritten = self.rewritten | {part}
        if part == "say":
            return replace(self, say=new, rewritten=rewritten)
        if part == "text":
            return replace(self, text=new, words=new, rewritten=rewritten)
        # The printed words may no longer be true, so they are not left to stand alone.
        now = in_words(self.head, new)
        text = f"{self.words} That is changed to: {now}" if self.words else now
        return replace(
            self,
            formula=new,
            text=self.text if "text" in rewritten else text,
            say=self.say if "say" in rewritten else "",
            rewritten=rewritten,
        )


@dataclass(frozen=True, eq=False)
class Unreadable(Entry):
    """Its fault has been reported, so a formula that names it is not at fault as well."""


def rule_of(record: RuleRecord, source: Source | None = None) -> Rule:
    id, title, words = record["id"], record["title"], record.get("text", "")
    if "formula" not in record:
        return Rule(id, title, words, source=source, where=where_of(id))
    return FormulaRule(
        id,
        title,
        words or record.get("worded", ""),
        head=record["head"],
        formula=record["formula"],
        words=words,
        unit=record.get("unit", ""),
        say=record.get("say", ""),
        see=record.get("see", ()),
        uses=record.get("uses", ()),
        wanted=record.get("wanted", True),
        chart=record.get("chart", True),
        source=source,
        where=where_of(id),
    )
