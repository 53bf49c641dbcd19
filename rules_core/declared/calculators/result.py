"""What a declared calculator shows: its figures, its roll and its charts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rules_core.asking.calculators import Result
from rules_core.asking.rolls import RollIt, RollResult
from rules_core.declared.calculators.question import Question, Shown
from rules_core.declared.calculators.working import Working
from rules_core.declared.naming import capitalised, in_a_sentence
from rules_core.formulas import FormulaError
from rules_core.formulas.showing import odds_cell, odds_details, value_text
from rules_core.formulas.syntax.reader import key_of
from rules_core.results.blocks import Block, Cell, Figures, Fold, Line, Sheet, Tone
from rules_core.results.throws import Cup, Throw

_MOST_SUMMED_UP = 4
_NAMED_DICE = re.compile(r"(\w+) \((.*)\)")


def result_of(question: Question) -> Result:
    shown = question.shown()
    outcomes = [each for each in shown if each.is_outcome]
    figures = [each for each in shown if not each.is_outcome]
    summary = capitalised(question.said()) or _summary(outcomes, figures)
    Working(question).tell(shown)
    blocks = [*_headline(outcomes, figures), *_roll(question, shown), *_details(figures)]
    return Result(summary, {each.key: each.output for each in shown}, blocks)


def _cell(shown: Shown, leading: bool = False) -> Cell:
    """Only the leading chance is coloured: nothing says whether the others are hoped for."""
    cell = odds_cell(shown.odds, output=shown.key, unit=shown.unit)
    coloured = leading and (shown.step is None or shown.step.wanted)
    return cell if coloured else replace(cell, tone="")


def _summary(outcomes: Sequence[Shown], figures: Sequence[Shown]) -> str:
    likeliest = sorted(outcomes, key=lambda each: -each.odds.chance)[:_MOST_SUMMED_UP]
    told = [each for each in outcomes if each in likeliest and each.odds.chance]
    words = [in_a_sentence(each.label) + f" {_cell(each).text}" * each.odds.rolled for each in told]
    for each in figures[: max(1, _MOST_SUMMED_UP - len(told))]:
        cell = _cell(each)
        mean = " on average" * (each.odds.sort == "number" and each.odds.certain is None)
        joint = " " if each.odds.sort == "number" or cell.meter is not None else ": "
        likely = f" ({cell.note})" if cell.note and not mean else ""
        words.append(f"{in_a_sentence(each.label)}{joint}{cell.text}{mean}{likely}")
    return capitalised(", ".join(words))


def _headline(outcomes: Sequence[Shown], figures: Sequence[Shown]) -> list[Block]:
    blocks: list[Block] = []
    cells: dict[str, Cell | str] = {}
    if outcomes and outcomes[0].odds.rolled:
        lines = [Line([each.label, _cell(each)]) for each in outcomes]
        blocks.append(Sheet("", ["Outcome", "Chance"], lines))
    elif outcomes:
        cells["Outcome"] = next(each.label for each in outcomes if each.odds.chance)
    for each in figures:
        label = f"{each.label} ({each.key})" if each.label in cells else each.label
        cells[label] = _cell(each, leading=each is figures[0])
    return [*blocks, Figures(cells)] if cells else blocks


def _roll(question: Question, shown: Sequence[Shown]) -> list[Block]:
    rolled = [each for each in shown if each.odds.rolled]
    return [RollIt("Or let the dice decide.", partial(_rolled, question, rolled))] if rolled else []


def _rolled(question: Question, shown: Sequence[Shown], cup: Cup) -> RollResult:
    figures = [each for each in shown if not each.is_outcome]
    which = [question.which_outcome] if len(figures) < len(shown) else []
    try:
        values, throws = question.scope.roll(cup, *which, *(each.key for each in figures))
    except FormulaError as error:
        raise question.refusal(error) from error
    sentences = [question.outcomes[str(values.pop(0))].title] if which else []
    for each, value in zip(figures, values, strict=True):
        unit = f" {each.unit}" if each.unit and each.odds.sort == "number" else ""
        if not (sentences and isinstance(value, bool)):
            sentences.append(f"{each.label}: {value_text(value)}{unit}")
        elif value:  # a lesser test is news only when it comes true
            sentences.append(each.label)
    tone: Tone = ""
    if not which and isinstance(values[0], bool):
        wanted = figures[0].step is None or figures[0].step.wanted
        tone = "good" if values[0] == wanted else "bad"
    return RollResult(" · ".join(sentences), [_named(question, each) for each in throws], tone=tone)


def _named(question: Question, throw: Throw) -> Throw:
    """With the label that readers know, in place of the name that formulas use."""
    found = _NAMED_DICE.fullmatch(throw.label)
    if found is None:
        return throw
    key = key_of(found[1])
    field, entry = question.calculator.asked.get(key), question.glossary.entries.get(key)
    label = field["label"] if field else entry.title if entry else found[1]
    return replace(throw, label=f"{label} ({found[2]})")


def _details(figures: Sequence[Shown]) -> list[Block]:
    """The first chart is in view, and any more are folded away."""
    charted = [each for each in figures if each.step is None or each.step.chart]
    details = [each for each in charted if each.odds.sort != "test" and each.odds.certain is None]
    blocks = [block for each in details[:1] for block in odds_details(each.label, each.odds)]
    for each in details[1:]:
        inside = odds_details(each.label, each.odds, folded=False)
        blocks.append(Fold(f"{each.label}: every result", inside))
    return blocks
