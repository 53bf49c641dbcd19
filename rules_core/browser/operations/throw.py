"""A roll of the dice in a sentence, or on a random table.

A table sends `rows`. Each has the `totals` that it covers, as first and last, and its own `dice`.
"""

from __future__ import annotations

from rules_core.browser.operations import Message
from rules_core.formulas import Scope
from rules_core.formulas.showing import value_text
from rules_core.html.throws import throws_html
from rules_core.play.ruleset import RuleSet
from rules_core.results.throws import Cup


def run(rules: RuleSet, message: Message) -> Message:
    cup = Cup(int(message["seed"]))
    rolled = Scope(message.get("names")).roll(cup, message["formula"])
    throws, rows = list(rolled.throws), []
    for number, row in enumerate(message.get("rows", ())):
        if any(first <= rolled.value <= last for first, last in row["totals"]):
            inner = [Scope(dice.get("names")).roll(cup, dice["formula"]) for dice in row["dice"]]
            throws += [throw for each in inner for throw in each.throws]
            rows.append({"row": number, "values": [value_text(each.value) for each in inner]})
    return {"value": value_text(rolled.value), "rows": rows, "html": throws_html(throws) or ""}
