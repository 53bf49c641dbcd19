"""The whole party's answers in one scene."""

from __future__ import annotations

from rules_core.asking.calculators import Calculator
from rules_core.asking.overview import overview
from rules_core.asking.party import Party
from rules_core.browser.operations import Message
from rules_core.errors import InputError
from rules_core.html.answers import problems_data
from rules_core.html.blocks import blocks_html
from rules_core.html.canvas import Canvas
from rules_core.html.forms import form_state
from rules_core.play.ruleset import RuleSet


def run(rules: RuleSet, message: Message) -> Message:
    party = rules.find(message["party"], Party)
    calculator = rules.find(party.overview.calculator, Calculator)
    reply: Message = form_state(rules, calculator.inputs, message["scene"])
    try:
        blocks = overview(rules, party, message["members"], message["scene"])
    except InputError as error:
        return reply | {"problems": problems_data(rules, error)}
    return reply | {"html": blocks_html(blocks, Canvas(rules))}
