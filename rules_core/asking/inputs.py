"""A calculator's fields as one typed object."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, Unpack

from rules_core.asking.fields import Field, Layout, RulingChoice, as_text
from rules_core.errors import InputError, unknown
from rules_core.text import number

if TYPE_CHECKING:
    from rules_core.play.ruleset import RuleSet


class Inputs:
    """Subclass this with fields as attributes. On an instance, each attribute is its value."""

    fields: ClassVar[dict[str, Field[Any]]] = {}

    def __init_subclass__(cls) -> None:
        # A class's own fields come first in the form, then those it inherits.
        cls.fields = {}
        for owner in cls.__mro__:
            for name, field in vars(owner).items():
                if isinstance(field, Field):
                    cls.fields.setdefault(name, field)

    @classmethod
    def texts(cls, rules: RuleSet, values: Mapping[str, object]) -> dict[str, str]:
        """Every field as text: the value given, or else its starting value."""
        for name in values:
            if name not in cls.fields:
                raise InputError(unknown("field", name, cls.fields))
        return {
            name: as_text(values[name]) if name in values else field.start(rules)
            for name, field in cls.fields.items()
        }

    @classmethod
    def read(cls, rules: RuleSet, values: Mapping[str, object]) -> Self:
        """Read every field, refusing all the bad ones at once."""
        return next(cls.read_each(rules, [values]))

    @classmethod
    def read_each(cls, rules: RuleSet, items: Iterable[Mapping[str, object]]) -> Iterator[Self]:
        """Read many sets of values. A long list repeats itself, so each text is read only once."""
        starts = cls.texts(rules, {})
        known: dict[tuple[str, str], object] = {}
        for values in items:
            if not values.keys() <= starts.keys():
                stray = next(name for name in values if name not in starts)
                raise InputError(unknown("field", stray, cls.fields))
            inputs, problems = cls(), []
            read = vars(inputs)
            for key in (starts | {name: as_text(value) for name, value in values.items()}).items():
                name, text = key
                try:
                    if key not in known:
                        known[key] = cls.fields[name].read(text, rules)
                    read[name] = known[key]
                except InputError as problem:
                    problems.append(problem)
            if problems:
                raise InputError.together(problems)
            yield inputs

    def but(self, **changes: object) -> Self:
        """A copy with some values, already read, in place of these."""
        if strays := changes.keys() - self.fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(strays)}")
        changed = copy(self)
        vars(changed).update(changes)
        return changed

    def chosen_rulings(self) -> dict[str, str]:
        return {
            field.ruling.id: vars(self)[name]
            for name, field in self.fields.items()
            if isinstance(field, RulingChoice)
        }


In = TypeVar("In", bound=Inputs)


class Records(Field[list[In]]):
    """A list of records, written as JSON. An answer's buttons append to it or drop its last."""

    def __init__(
        self,
        label: str,
        record: type[In],
        start: list[dict[str, object]] | None = None,
        most: int = 1000,
        **layout: Unpack[Layout],
    ) -> None:
        layout.setdefault("place", "hidden")
        super().__init__(label, start or [], **layout)
        self.record = record
        self.most = most
        self._last: tuple[RuleSet | None, list[object], list[In]] = (None, [], [])

    def allowed(self, rules: RuleSet) -> str:
        names = ", ".join(self.record.fields)
        return f"a JSON list of at most {number(self.most)} records, with the fields {names}"

    def read(self, text: str, rules: RuleSet) -> list[In]:
        try:
            items = json.loads(text or "[]")
        except (ValueError, RecursionError):
            items = None
        if not isinstance(items, list) or len(items) > self.most:
            raise self.refusal(text, rules)
        if not all(isinstance(item, dict) for item in items):
            raise self.refusal(text, rules)
        records = self._unchanged(items, rules)
        try:
            for record in self.record.read_each(rules, items[len(records) :]):
                records.append(record)
        except InputError as problem:
            message = f"{self.label}, entry {len(records) + 1}: {problem}"
            raise InputError(message, self.name) from None
        self._last = (rules, items, records)
        return list(records)

    def _unchanged(self, items: list[object], rules: RuleSet) -> list[In]:
        """The records already read. A tap changes only the end of what may be a long list."""
        last_rules, last_items, records = self._last
        shared = min(len(items), len(last_items))
        same = rules is last_rules and items[:shared] == last_items[:shared]
        return records[:shared] if same else []
