"""A page's numbers, rules and tables under other house rules."""

from __future__ import annotations

from rules_core.browser.operations import Message
from rules_core.html.entries import view_html
from rules_core.play.ruleset import RuleSet


def run(rules: RuleSet, message: Message) -> Message:
    return {"views": {name: view_html(rules, name) for name in message["views"]}}
