"""A page's numbers, rules and tables under other house rules."""

from __future__ import annotations

from rules_core.browser.operations import Message
from rules_core.errors import DataError
from rules_core.html.entries import view_html
from rules_core.html.markup import Html, tag
from rules_core.play.ruleset import RuleSet


def run(rules: RuleSet, message: Message) -> Message:
    return {"views": {name: _html(rules, name) for name in message["views"]}}


def _html(rules: RuleSet, name: str) -> Html:
    try:
        return view_html(rules, name)
    except DataError:
        if name.partition(":")[0] not in ("value", "signed"):
            raise
        # A number from a row that is out of play must not cost the reader the rest of the page.
        return tag("span", "(not in play)")
