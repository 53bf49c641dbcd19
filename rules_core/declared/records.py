"""What a GM declares, as plain data: the form in which it reaches the browser."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict


class Written(str):
    """Text that knows its file and line. As JSON it is only text, so no place is published."""

    where: str

    def __new__(cls, text: str, where: str = "") -> Written:
        written = super().__new__(cls, text)
        written.where = where
        return written


def where_of(text: object) -> str:
    return text.where if isinstance(text, Written) else ""


Pairs = list[list[str]]
"""A mapping whose order must outlast JSON."""


class EntryRecord(TypedDict):
    """An `unreadable` entry stands in for one with a fault, so that its users get no blame."""

    kind: Literal["value", "table", "rule", "ruling", "calculator", "example", "unreadable"]
    id: str
    title: str
    source: NotRequired[str]


class ValueRecord(EntryRecord):
    value: str


class RuleRecord(EntryRecord):
    """A game's rule, or a step of a calculator. `head` is its name, with any arguments.

    `worded` is its formula as a sentence, for one with no `text`.
    """

    head: str
    text: NotRequired[str]
    formula: NotRequired[str]
    worded: NotRequired[str]
    unit: NotRequired[str]
    say: NotRequired[str]
    see: NotRequired[list[str]]
    uses: NotRequired[list[str]]
    wanted: NotRequired[bool]
    chart: NotRequired[bool]


class RulingRecord(EntryRecord):
    text: str
    options: NotRequired[Pairs]
    erratum: NotRequired[bool]


class FieldRecord(TypedDict):
    """Each option is a label and what it stands for. `saved` is a character's name for it.

    `when` is another field's name, followed by the values at which this one is shown.
    """

    name: str
    type: Literal["whole", "number", "switch", "dice", "choice", "row", "unreadable"]
    label: str
    start: NotRequired[str]
    low: NotRequired[str]
    high: NotRequired[str]
    step: NotRequired[str]
    unit: NotRequired[str]
    help: NotRequired[str]
    folded: NotRequired[bool]
    options: NotRequired[Pairs]
    table: NotRequired[str]
    when: NotRequired[list[str]]
    saved: NotRequired[str]


class LookupRecord(TypedDict):
    """`rows` and `columns` are each a field's name, followed by any values to try."""

    id: str
    title: str
    rows: list[str]
    columns: NotRequired[list[str]]
    show: NotRequired[list[str]]
    given: NotRequired[Pairs]


class CalculatorRecord(EntryRecord):
    ask: list[FieldRecord]
    work: list[RuleRecord]
    show: list[str]
    outcomes: NotRequired[list[RuleRecord]]
    refuse: NotRequired[Pairs]
    say: NotRequired[str]
    uses: NotRequired[list[str]]
    lookups: NotRequired[list[LookupRecord]]


class ExampleRecord(EntryRecord):
    calculator: str
    text: str
    given: Pairs
    expect: Pairs
    house: NotRequired[list[str]]


class GameRecord(TypedDict):
    """`party` is the calculator that shows the whole party side by side."""

    id: str
    title: str
    source: str
    entries: list[Any]
    summary: NotRequired[str]
    credit: NotRequired[str]
    requires: NotRequired[list[str]]
    order: NotRequired[int]
    party: NotRequired[str]
