"""A chart of one chance against one field, marking the values that reach a goal."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from rules_core.asking.backwards import Goal, Sweep, Trial, chances_in, variable_fields
from rules_core.asking.calculators import Calculator
from rules_core.asking.fields import Number, OneOf, bare
from rules_core.browser.operations import Message
from rules_core.errors import InputError
from rules_core.html.blocks import blocks_html
from rules_core.html.canvas import Canvas
from rules_core.play.ruleset import RuleSet
from rules_core.results.blocks import Action, Block, Buttons, Cell, Chart, Line, Note, Series, Sheet
from rules_core.text import listed, percent

_GOAL = Number("Goal", 70, 0, 100)
_SHORT_LABEL = 6


def run(rules: RuleSet, message: Message) -> Message:
    calculator = rules.find(message["calculator"], Calculator)
    texts = calculator.inputs.texts(rules, message["values"])
    outputs = list(chances_in(calculator.answer(rules, texts).outputs))
    fields = variable_fields(calculator, texts)
    if not outputs or not fields:
        raise InputError("This answer has no chance to work back from.")
    output = next(key for key in (message.get("output"), "chance", *outputs) if key in outputs)
    named = [field for field in fields if field.name == message.get("field")]
    sweeps = [Sweep(rules, calculator, texts, field, output) for field in named or fields]
    sweep = sweeps[0] if named else next((each for each in sweeps if each.matters()), sweeps[0])
    wanted = _GOAL.read(message["goal"].strip().removesuffix("%"), rules)
    goal = Goal(wanted / 100, bool(message.get("at_most")))
    return {
        "fields": [(field.name, field.label) for field in fields],
        "outputs": [(key, key.replace("_", " ").capitalize()) for key in outputs],
        "field": sweep.field.name,
        "output": output,
        "html": blocks_html(_blocks(sweep, goal), Canvas(rules)),
    }


def _blocks(sweep: Sweep, goal: Goal) -> list[Block]:
    trials, field = sweep.trials(goal), sweep.field
    is_choice = isinstance(bare(field), OneOf)
    blocks: list[Block] = [_verdict(field.label, trials, goal, is_choice)]
    if is_choice and max(len(trial.label) for trial in trials) > _SHORT_LABEL:
        lines = [_bar(field.name, trial, goal) for trial in trials]
        return [*blocks, Sheet("", [field.label, "Chance"], lines)]
    best = _first_edge(trials, goal)
    series = [
        Series(
            "Falls short", [None if goal.met_by(t.chance) else t.chance for t in trials], "quiet"
        ),
        Series(
            "Meets the goal", [t.chance if goal.met_by(t.chance) else None for t in trials], "good"
        ),
    ]
    labels = [trial.label for trial in trials]
    blocks.append(Chart(f"Chance by {field.label.lower()}", field.label, labels, series, mark=best))
    if best is not None and not trials[best].current:
        blocks.append(Buttons([Action(f"Use {labels[best]}", set={field.name: trials[best].text})]))
    return blocks


def _bar(name: str, trial: Trial, goal: Goal) -> Line:
    if trial.chance is None:
        return Line([trial.label, Cell("not allowed", tone="quiet")])
    met = goal.met_by(trial.chance)
    text = percent(trial.chance) + (" ✓" if met else "")
    cell = Cell(text, tone="good" if met else "quiet", meter=float(trial.chance))
    return Line([trial.label, cell], action=Action(set={name: trial.text}), current=trial.current)


def _verdict(label: str, trials: Sequence[Trial], goal: Goal, is_choice: bool) -> Note:
    aim = f"{'At most' if goal.at_most else 'At least'} {percent(goal.chance)}"
    span = "" if is_choice else f" from {trials[0].label} to {trials[-1].label}"
    runs = [list(run) for met, run in groupby(trials, lambda t: goal.met_by(t.chance)) if met]
    chances = {trial.chance for trial in trials} - {None}
    if len(chances) == 1:
        return Note(f"{label} makes no difference{span}.", tone="good" if runs else "bad")
    if not runs:
        return Note(f"{aim}: no value{span} gives it.", tone="bad")
    if is_choice:
        words = [trial.label for run in runs for trial in run]
    else:
        words = [run[0].label + (f" to {run[-1].label}" if run[1:] else "") for run in runs]
    charted = "" if is_choice else ", of those charted"
    return Note(f"{aim}: {label} {listed(words, 'or')}{charted}.", tone="good")


def _first_edge(trials: Sequence[Trial], goal: Goal) -> int | None:
    """The value that only just meets the goal: the first of those next to one that does not."""
    met = [goal.met_by(trial.chance) for trial in trials]
    edges = (n for n in range(len(met)) if met[n] and not all(met[max(0, n - 1) : n + 2]))
    return next(edges, None)
