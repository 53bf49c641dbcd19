"""The field that chooses a row of a GM's table."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import Unpack, cast

from rules_core.asking.fields import Layout, RowChoice
from rules_core.declared.tables.table import DataRow, DataTable
from rules_core.errors import DataError
from rules_core.formulas import RowOf
from rules_core.play.ruleset import RuleSet
from rules_core.text import listed

_MOST_LISTED = 12


class RowField(RowChoice[DataRow]):
    """`start` is a row's name or key. One that the table lacks is a DataError."""

    table: DataTable

    def __init__(
        self, label: str, table: DataTable, start: str = "", **layout: Unpack[Layout]
    ) -> None:
        super().__init__(label, table, start and table.row_named(start), **layout)

    def in_play(self, rules: RuleSet) -> DataTable:
        return cast(DataTable, super().in_play(rules))

    def options(self, rules: RuleSet) -> Mapping[str, str]:
        return self.in_play(rules).labels

    def allowed(self, rules: RuleSet) -> str:
        keys = self.options(rules)
        if len(keys) <= _MOST_LISTED:
            return listed(keys, "or")
        return f"a row of {self.table.title}, such as {listed(islice(keys, 3), 'or')}"

    def key(self, text: str, rules: RuleSet) -> str:
        try:
            return self.in_play(rules).row_named(text)
        except DataError:
            raise self.refusal(text, rules) from None

    def meaning(self, row: DataRow, rules: RuleSet) -> RowOf:
        """What the field's name stands for in a formula."""
        return RowOf(self.in_play(rules), row.key)
