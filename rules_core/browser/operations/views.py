"""A page's numbers, rules and tables under other house rules."""

from __future__ import annotations

from rules_core.browser.operations import Message
from rules_core.errors import DataError
from rules_core.html.entries import VIEWS, view_html
from rules_core.html.markup import Html, tag
from rules_core.play.ruleset import RuleSet


def run(rules: RuleSet, message: Message) -> Message:
    return {"views": {name: html_of(rules, name) for name in message["views"]}}


def html_of(rules: RuleSet, name: str) -> Html:
    if name.partition(":")[0] not in VIEWS:
        # Imported late, since most readers never print.
        from rules_core.paper.lookups import lookups_under
        from rules_core.paper.views import paper_html

        return paper_html(lookups_under(rules), name)
    try:
        return view_html(rules, name)
    except DataError:
        if name.partition(":")[0] not in ("value", "signed"):
            raise
        # A number from a row that is out of play must not cost the reader the rest of the page.
        return tag("span", "(not in play)")
