"""A page's copies for wikis, under the reader's rules."""

from __future__ import annotations

from functools import partial

from rules_core.browser.operations import Message
from rules_core.browser.operations.views import html_of
from rules_core.play.ruleset import RuleSet
from rules_core.wikis.copies import Filler, copies
from rules_core.wikis.writers import WRITERS


def run(rules: RuleSet, message: Message) -> Message:
    template = message["template"]
    addresses = {
        id: template["site"] + address.removeprefix("./")
        for id, address in message["addresses"].items()
    }
    filler = Filler(partial(html_of, rules), addresses, rules.names)
    writers = [writer() for writer in WRITERS.values()]
    return copies(filler.filled(template["body"]), filler.filled(template["foot"]), writers)
