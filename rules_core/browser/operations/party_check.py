"""Whether members' values can be used, before any is saved or imported."""

from __future__ import annotations

from rules_core.asking.calculators import Calculator
from rules_core.asking.party import Member, party_of
from rules_core.browser.operations import Message
from rules_core.errors import InputError
from rules_core.html.answers import problems_data
from rules_core.play.ruleset import RuleSet


def run(rules: RuleSet, message: Message) -> Message:
    """The first member at fault, if any, and the games that this site cannot judge."""
    members: list[Member] = message["members"]
    parties = {member["game"]: party_of(rules, member["game"]) for member in members}
    for member in members:
        if party := parties[member["game"]]:
            calculator = rules.find(party.overview.calculator, Calculator)
            try:
                if party.shares:
                    raise InputError(f"{party.game} keeps its members under {party.shares}.")
                party.ways(rules, member["kind"], member["values"], calculator)
            except InputError as error:
                return {
                    "why": f"{member['name']}: {error}",
                    "problems": problems_data(rules, error),
                }
    return {"strangers": [game for game, party in parties.items() if party is None]}
