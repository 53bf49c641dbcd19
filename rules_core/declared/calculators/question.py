"""One set of values put to a calculator: the names that it makes, and their odds."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from rules_core.asking.calculators import Estimate, Output, Quantity
from rules_core.asking.fields import as_text
from rules_core.declared.calculators.fields import MeaningfulChoice, meaning_in, shown_in
from rules_core.declared.calculators.memory import kept_under, key_for
from rules_core.declared.faults import placed, rolled_twice, static_faults
from rules_core.declared.glossary import HOLE, UNREADABLE, Glossary, formula_in, holes_in, name_in
from rules_core.declared.naming import as_a_noun, switch_words
from rules_core.declared.records import Written, where_of
from rules_core.declared.rules import FormulaRule
from rules_core.declared.tables.cells import whole_if_so
from rules_core.errors import DataError, FootworkError, InputError
from rules_core.formulas import FormulaError, Odds, Scope
from rules_core.formulas.showing import odds_cell
from rules_core.formulas.syntax.reader import key_of
from rules_core.model.rules import Ruling
from rules_core.play.context import Context

if TYPE_CHECKING:
    from rules_core.declared.calculators.calculator import DeclaredCalculator

_WORD = re.compile(r'"[^"]*"|\.?\w+')


class Shown(NamedTuple):
    """An output. `step` is None for a field that is shown as it was entered."""

    key: str
    label: str
    odds: Odds
    step: FormulaRule | None
    is_outcome: bool = False

    @property
    def unit(self) -> str:
        return self.step.unit if self.step else ""

    @property
    def output(self) -> Output:
        odds = self.odds
        if odds.sort == "test":
            return odds.chance if odds.exact else Estimate(odds.chance)
        if odds.sort == "text":
            return odds_cell(odds).text
        return int(odds.mean) if odds.mean.denominator == 1 else Quantity(odds.mean)


class Question:
    def __init__(
        self, calculator: DeclaredCalculator, ctx: Context, values: Mapping[str, Any]
    ) -> None:
        self.calculator, self.ctx = calculator, ctx
        self.glossary: Glossary = calculator.glossary(ctx.rules)
        self._fields = {name: calculator.inputs.fields[name] for name in calculator.asked}
        self._values = dict(values)
        self.outcomes: dict[str, FormulaRule] = {
            key: rule
            for key, step in calculator.outcomes.items()
            if isinstance(rule := self.glossary.entries[name_in(step.head)], FormulaRule)
        }
        self._meanings = self.glossary.meanings(self.option) | {
            name: meaning_in(field, values[name], ctx.rules) for name, field in self._fields.items()
        }
        self.scope = Scope(self._meanings)
        self._known: dict[str, Odds] = {}

    @property
    def which_outcome(self) -> str:
        """A formula for the key of the first outcome that holds."""
        *tested, last = self.outcomes
        tests = "".join(f'if({self.outcomes[key].head}, "{key}", ' for key in tested)
        return f'{tests}"{last}"{")" * len(tested)}'

    def renumber(self, name: str, value: int | Fraction) -> None:
        """Change a field that is a number, which costs far less than a new question."""
        self._values[name] = self._meanings[name] = whole_if_so(value)
        self.scope.renumber(name, whole_if_so(value))
        self._known.clear()

    def option(self, ruling: Ruling) -> str:
        return self.ctx.ruling(ruling) if self.ctx.has(ruling) else self.ctx.rules.option_of(ruling)

    def odds(self, formula: str) -> Odds:
        if formula not in self._known:
            self._work_out([formula])
        return self._known[formula]

    def _work_out(self, formulas: Sequence[str], keep: bool = False) -> None:
        kept = kept_under(self.ctx.rules)
        keys = {formula: key_for(formula, self.glossary, self._meanings) for formula in formulas}
        self._known |= {formula: kept[key] for formula, key in keys.items() if key in kept}
        if new := [formula for formula in formulas if formula not in self._known]:
            self._known |= zip(new, self.scope.all_odds(new), strict=True)
        if keep:
            kept |= {key: self._known[formula] for formula, key in keys.items()}

    def is_a_mean(self, key: str) -> bool:
        scope = self.scope
        return key not in self.outcomes and scope.is_rolled(key) and scope.sort(key) == "number"

    def entered(self, name: str) -> str:
        return shown_in(self._fields[name], self._values[name], self.ctx.rules)

    def held(self, names: Sequence[str], varied: Collection[str] = ()) -> str:
        """Those fields with their values, for a caption. One that the form hides is left out."""
        return ", ".join(
            self._held(name) for name in names if name not in varied and self._matters(name, varied)
        )

    def _held(self, name: str) -> str:
        label, value = self.calculator.asked[name]["label"], self._values[name]
        if isinstance(value, bool):
            return switch_words(label, value)
        unit = self.calculator.asked[name].get("unit", "")
        return f"{as_a_noun(label)} {self.entered(name)} {unit}".rstrip()

    def _matters(self, name: str, varied: Collection[str]) -> bool:
        other, values = self._fields[name].layout.get("shown_if", ("", ()))
        if not other or other in varied:
            return True
        value = self._values[other]
        return as_text(getattr(value, "key", value)) in values

    def shown(self, keys: Sequence[str] = (), keep: bool = False) -> list[Shown]:
        """Those outputs, or all. It refuses what the author's rules or the dice do not allow."""
        calculator = self.calculator
        keys = keys or calculator.outputs
        named = [key for key in keys if key not in self.outcomes]
        formulas = [*named, *([self.which_outcome] if len(named) < len(keys) else [])]
        try:
            self._refuse()
            self._work_out(formulas, keep)
        except FormulaError as error:
            raise self.refusal(error) from placed(error, self.glossary, calculator.where)
        return [self._outcome(k) if k in self.outcomes else self._named(k) for k in keys]

    def said(self) -> str:
        """The answer in its author's own line, if there is one."""
        try:
            return self.fill(self.calculator.say)
        except FormulaError as error:
            raise self.refusal(error) from placed(error, self.glossary, self.calculator.where)

    def _named(self, key: str) -> Shown:
        entry = self.glossary.entries.get(key)
        label = self.calculator.label_in(key, self.glossary)
        return Shown(
            key, label, self._known[key], entry if isinstance(entry, FormulaRule) else None
        )

    def _outcome(self, key: str) -> Shown:
        which, step = self._known[self.which_outcome], self.outcomes[key]
        ways, total = which.distribution.get(key, Fraction(0)).as_integer_ratio()
        weights = {truth: n for truth, n in ((True, ways), (False, total - ways)) if n}
        return Shown(key, step.title, Odds("test", weights, which.exact, which.rolled), step, True)

    def _refuse(self) -> None:
        for message, formula in self.calculator.refusals:
            if self.odds(formula).certain is True:
                raise InputError(self.fill(message), self._field_behind(formula))

    def refusal(self, error: FormulaError) -> FootworkError:
        """A slip in a formula is its author's. Anything else, a reader can mend with a field."""
        if faults := self.faults():
            return faults[0]
        entry = self.glossary.entries.get(name_in(error.place.name))
        about = f"{entry.title}: " if entry else ""
        return InputError(about + error.message, self._field_behind(error.place.text))

    def _field_behind(self, formula: str) -> str:
        return next((word for word in self.glossary.behind(formula) if word in self._fields), "")

    def fill(self, sentence: str, arguments: Mapping[str, str] | None = None) -> str:
        """With each `{formula}` as one figure. `arguments` are the formulas given to a rule."""
        return HOLE.sub(lambda hole: self._figure(formula_in(hole[1]), arguments or {}), sentence)

    def _figure(self, formula: str, arguments: Mapping[str, str]) -> str:
        if self._is_quote(formula):
            return self.ctx.rules.fill(f"{{{formula}}}")
        formula = with_arguments(formula, arguments)
        field = self._fields.get(key_of(formula))
        if isinstance(field, MeaningfulChoice):  # its button's capital would spoil a sentence
            return field.written[self._values[key_of(formula)]]
        return self.entered(key_of(formula)) if field else odds_cell(self.odds(formula)).text

    def _is_quote(self, hole: str) -> bool:
        """`{game.value}` quotes by id, as in any rule's text."""
        game, dot, _ = hole.partition(".")
        taken = game in self._fields or game in self.glossary.entries
        return bool(dot) and game in self.ctx.rules.book.games and not taken

    @property
    def unreadable(self) -> list[str]:
        """The names whose faults have been reported already."""
        return [name for name, meaning in self._meanings.items() if meaning == UNREADABLE]

    def faults(self) -> list[DataError]:
        """All that is wrong whatever is entered or rolled."""
        calculator = self.calculator
        steps = [e for e in self.glossary.entries.values() if isinstance(e, FormulaRule)]
        sentences = [calculator.say, *(message for message, _ in calculator.refusals)]
        sentences += (step.say for step in steps if "(" not in step.head)
        tests = [formula for _, formula in calculator.refusals]
        outcomes = [name_in(each.head) for each in self.outcomes.values()]
        return rolled_twice(self.scope, self.glossary, outcomes) + static_faults(
            self.scope,
            self.glossary,
            calculator.where,
            formulas=[*calculator.show, *self._holes(sentences)],
            tests=[Written(o.head, where_of(o.formula)) for o in list(self.outcomes.values())[:-1]],
            settled=tests,
            unreadable=self.unreadable,
        )

    def _holes(self, sentences: Iterable[str]) -> list[str]:
        return [hole for each in sentences for hole in holes_in(each) if not self._is_quote(hole)]


def with_arguments(formula: str, arguments: Mapping[str, str]) -> str:
    """A part of a rule's formula, with what was given to the rule in place of its arguments."""
    if not arguments:
        return formula
    return _WORD.sub(lambda word: arguments.get(key_of(word[0]), word[0]), formula)
