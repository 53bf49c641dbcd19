"""A calculator's answer to the values in its form."""

from __future__ import annotations

from rules_core.asking.calculators import Calculator
from rules_core.asking.mends import mends_for
from rules_core.browser.operations import Message
from rules_core.errors import InputError
from rules_core.html.answers import answer_html, problems_data
from rules_core.html.forms import form_state
from rules_core.play.ruleset import RuleSet


def run(rules: RuleSet, message: Message) -> Message:
    calculator = rules.find(message["calculator"], Calculator)
    reply: Message = form_state(rules, calculator.inputs, message["values"])
    try:
        answer = calculator.answer(rules, message["values"])
    except InputError as error:
        mends = (mends_for(rules, calculator, message["values"], each) for each in error.problems)
        problems = [
            {**problem, "mends": [mend._asdict() for mend in its]}
            for problem, its in zip(problems_data(rules, error), mends, strict=True)
        ]
        return reply | {"problems": problems}
    return reply | {
        "summary": answer.summary,
        "html": answer_html(rules, answer),
        "outputs": answer.to_data()["outputs"],
    }
