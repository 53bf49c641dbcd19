"""Whatever the rules in play can change on a page: a number, a rule, a table or an example."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from rules_core.asking.examples import Example
from rules_core.asking.lookups import Lookup
from rules_core.declared.tables import DataTable
from rules_core.errors import DataError, InputError, unknown
from rules_core.html.answers import problem_html, working_html
from rules_core.html.blocks import blocks_html
from rules_core.html.canvas import Canvas, button
from rules_core.html.markup import Html, classes, join, tag
from rules_core.html.tables import table_html
from rules_core.model.entries import Entry
from rules_core.model.rules import Rule, Ruling
from rules_core.model.tables import Table
from rules_core.play.views import View, blocks_of
from rules_core.results.blocks import Action, Sheet

if TYPE_CHECKING:
    from rules_core.play.ruleset import RuleSet

_BADGES = {"base": "Base game", "ruling": "Ruling", "house": "House rule"}


def entry_html(rules: RuleSet, id: str) -> Html:
    entry = rules.find(id, Entry)
    if isinstance(entry, Rule):
        return _rule(rules, entry)
    if isinstance(entry, Example):
        return _example(entry.rules_for(rules), entry)
    if isinstance(entry, Lookup):
        return blocks_html([entry.sheet(rules)], Canvas(rules))
    if isinstance(entry, DataTable):
        return join(table_html(rules, entry), credit_html(rules, entry))
    if isinstance(entry, Table | View):
        return join(blocks_html(blocks_of(rules, entry), Canvas(rules)), credit_html(rules, entry))
    raise DataError(f"{id} is not a rule, a table or an example.")


def _catalog(rules: RuleSet, target: str) -> Html:
    """`game.table`, or `game.table:column,column`, with a filter however short it is."""
    id, _, columns = target.partition(":")
    table = rules.find(id, Table)
    if isinstance(table, DataTable):
        names = [table.column_called(name) for name in columns.split(",") if name]
        return join(table_html(rules, table, names, catalog=True), credit_html(rules, table))
    sheets = [replace(s, catalog=True) for s in blocks_of(rules, table) if isinstance(s, Sheet)]
    return join(blocks_html(sheets, Canvas(rules)), credit_html(rules, table))


VIEWS: dict[str, Callable[[RuleSet, str], Html]] = {
    "entry": entry_html,
    "catalog": _catalog,
    "value": lambda rules, path: join(rules.quote(path)),
    "signed": lambda rules, path: join(rules.quote(path, sign=True)),
}


def view_html(rules: RuleSet, name: str) -> Html:
    """The content of an element whose `data-view` is `name`, such as `value:game.table.a.b`."""
    kind, _, target = name.partition(":")
    if kind not in VIEWS:
        raise DataError(unknown("kind of view", kind, VIEWS))
    return VIEWS[kind](rules, target)


def _badge(rules: RuleSet, entry: Entry) -> Html | None:
    kind = rules.source_of(entry).kind
    label = "Erratum" if isinstance(entry, Ruling) and entry.erratum else _BADGES.get(kind)
    return join(" ", tag("span", label, class_=f"fw-badge fw-{kind}")) if label else None


def credit_html(rules: RuleSet, entry: Entry) -> Html:
    return tag("p", rules.source_of(entry).title, _badge(rules, entry), class_="fw-source")


def _rule(rules: RuleSet, rule: Rule) -> Html:
    source = rules.source_of(rule)
    return tag(
        "div",
        tag("p", tag("strong", rule.title), _badge(rules, rule), class_="fw-title"),
        tag("p", rules.fill(rule.text)),
        _standing(rules, rule),
        None if source.kind == "ruling" else tag("p", source.title, class_="fw-source"),
        class_=classes(
            "fw-rule", f"fw-is-{source.kind}", rule.id not in rules.entries and "fw-off"
        ),
    )


def _standing(rules: RuleSet, rule: Rule) -> Html | None:
    """Say when a rule is out of play, or which option of a ruling is in force."""
    if rule.id not in rules.entries:
        if removed_by := rules.changed_by.get(rule.id):
            text = f"Not in play: the house rule “{removed_by.title}” sets it aside."
        else:
            text = f"Not in play: it needs the house rule “{rules.book.added_by[rule.id].title}”."
    elif isinstance(rule, Ruling) and rule.options:
        return _ruling_switch(rule, rules.default_option(rule))
    else:
        return None
    return tag("p", text, class_="fw-standing")


def _ruling_switch(ruling: Ruling, chosen: str) -> Html:
    """Chips on a screen, and a sentence for paper and copies."""
    marks = {"type": "radio", "data_ruling": ruling.id, "autocomplete": "off", "disabled": True}
    chips = (
        tag("label", tag("input", value=key, checked=key == chosen, **marks), tag("span", label))
        for key, label in ruling.options.items()
    )
    group = tag("div", chips, class_="fw-chips", role="radiogroup", aria_label=ruling.title)
    return join(
        tag("p", f"In play: {ruling.options[chosen]}.", class_="fw-standing"),
        tag("rules-switches", group, class_="fw-ruling-switch screen-only"),
    )


def _example(rules: RuleSet, example: Example) -> Html:
    title = tag("p", tag("strong", f"Example: {example.title}"), class_="fw-title")
    try:
        answer = example.answer(rules)
    except InputError as problem:
        refusal = tag("p", "These house rules do not allow it. ", problem_html(rules, problem))
        return tag("div", title, refusal, class_="fw-example")
    action = Action("Try it in the calculator", set=example.values, calculator=example.calculator)
    house = None if example.house is None else ",".join(example.house) or "none"
    return tag(
        "div",
        title,
        tag("p", example.told(rules, answer)),
        working_html(rules, answer),
        tag("div", button(action, data_afresh=True, data_house=house), class_="fw-buttons"),
        class_="fw-example",
    )
