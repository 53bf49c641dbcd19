"""The checks a build runs over a rulebook, so that faults stop it instead of reaching a phone."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from traceback import walk_tb

from rules_core.asking.calculators import Calculator
from rules_core.asking.examples import Example
from rules_core.asking.fields import Flag, OneOf, bare
from rules_core.asking.lookups import Lookup
from rules_core.asking.overview import overview
from rules_core.asking.party import Party
from rules_core.book.discovery import BUILT_IN, Contents, read_modules
from rules_core.book.rulebook import Rulebook
from rules_core.book.settings import Settings
from rules_core.declared.calculators.calculator import DeclaredCalculator
from rules_core.declared.checks import formula_faults, starting_fault, starting_faults
from rules_core.errors import DataError, FootworkError, InputError
from rules_core.html.answers import answer_html
from rules_core.html.entries import entry_html
from rules_core.model.entries import Entry
from rules_core.model.rules import Rule
from rules_core.model.tables import Table
from rules_core.play.dependence import watching
from rules_core.play.house_rules import HouseRule
from rules_core.play.ruleset import RuleSet
from rules_core.play.views import View, blocks_of

_MOST_TRIED = 20  # options of one field, which may be a whole catalog


def faults(book: Rulebook) -> list[DataError]:
    """Everything wrong with the data, as printed, under each house rule, and as the site has it."""
    if slips := faults_in_formulas(book):
        return slips  # all that uses a faulty formula would fail with it, and be blamed
    found = list(_stale_examples(book))
    trials = _Trials(book)
    for house in _houses(book):
        try:
            found += trials.under(book.rules(house))
        except DataError as error:
            found.append(error)
    return list({str(fault): fault for fault in found}.values())


def faults_in_formulas(book: Rulebook, doomed: bool = False) -> list[DataError]:
    """Those that no roll or input is needed to find.

    With any, or if the build is `doomed` already, also whatever else can be told in the same go.
    """
    found: dict[str, DataError] = {}
    refused = []
    for house in _houses(book):
        try:
            slips = formula_faults(book.rules(house))
        except DataError as error:
            refused.append(error)
            continue
        blame = f"With the house rule {' and '.join(house)}: " * bool(house)
        for slip in slips:
            found.setdefault(str(slip), DataError(blame + slip.message, slip.where))
    if not (found or doomed):
        return []
    # A house rule may be refused only because what it changes could not be read.
    return [*found.values(), *starting_faults(book.rules([])), *(() if doomed else refused)]


def _houses(book: Rulebook) -> list[tuple[str, ...]]:
    """None, each house rule alone, and the site's own."""
    each = ((id,) for id in book.house_rules)
    return list(dict.fromkeys([(), *each, tuple(book.settings.house_rules)]))


def _stale_examples(book: Rulebook) -> Iterator[DataError]:
    # Examples record what the books say, so a campaign's own rulings must not fail them.
    contents = Contents(
        list(book.games.values()), list(book.printed.values()), list(book.house_rules.values())
    )
    printed = Rulebook(Settings(book.settings.modules), contents)
    for example in printed.every(Example):
        try:
            example.verify(printed.rules(example.house or []))
        except FootworkError as error:
            yield DataError(f"Example {example.id}: {error}", example.where)
        except Exception as error:
            yield _placed(book, example, error)


class _Trials:
    """Tries everything as printed first, so that what fails later is a house rule's doing."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        # The built-in games have tests. A site's own work has only this, so it gets more of it.
        self._tested = read_modules([m for m in book.settings.modules if m.startswith(BUILT_IN)])
        self._rests_on: dict[str, set[str]] = {}
        self._broken: set[str] = set()
        self._blamed: set[HouseRule] = set()

    def under(self, rules: RuleSet) -> Iterator[DataError]:
        if not rules.house_rules:
            yield from self._as_printed(rules)
        elif not self._blamed & set(rules.house_rules):
            for fault in self._house_faults(rules):
                self._blamed.update(rules.house_rules)
                yield fault

    def _as_printed(self, rules: RuleSet) -> Iterator[DataError]:
        for entry in rules.entries.values():
            watched = rules
            if isinstance(entry, Table | View):
                watched, self._rests_on[entry.id] = watching(rules)
            untested = self._book.games[entry.game] not in self._tested.games
            try:
                for values in _trial_values(rules, entry, untested):
                    _try_out(watched, entry, values)
                if untested and isinstance(entry, Lookup):
                    entry.verify(rules)
            except Exception as error:  # an author's code can raise anything
                self._broken.add(entry.id)
                yield _placed(self._book, entry, error)

    def _house_faults(self, rules: RuleSet) -> Iterator[DataError]:
        """One fault for each entry that the house rules break."""
        touched = {game for house_rule in rules.house_rules for game in house_rule.games}
        untested = any(each not in self._tested.house_rules for each in rules.house_rules)
        for entry in rules.entries.values():
            games = {entry.game, *self._book.games[entry.game].requires}
            if entry.id in self._broken or not touched & games or self._spared(rules, entry):
                continue
            values: dict[str, str] = {}
            try:
                for values in _trial_values(rules, entry, untested):
                    _try_out(rules, entry, values)
                if isinstance(entry, Lookup) and entry.id in rules.changed_by:
                    entry.verify(rules)
            except Exception as error:  # a number that no rule expected can raise anything
                yield _blame(rules, entry, values, error)

    def _spared(self, rules: RuleSet, entry: Entry) -> bool:
        if isinstance(entry, DeclaredCalculator):
            return set(rules.house) <= set(self._book.settings.idle_switches.get(entry.id, ()))
        rests_on = {entry.id, *self._rests_on.get(entry.id, ())}
        return isinstance(entry, Table | View) and not rests_on & rules.changed_by.keys()


def _trial_values(rules: RuleSet, entry: Entry, every_choice: bool) -> Iterator[dict[str, str]]:
    """A calculator's starting values and then, if asked, each other choice on its own."""
    yield {}
    if not every_choice or not isinstance(entry, Calculator):
        return
    for name, field in entry.inputs.fields.items():
        kind = bare(field)
        options = kind.options(rules) if isinstance(kind, OneOf) else ()
        for option in islice(("true", "false") if isinstance(kind, Flag) else options, _MOST_TRIED):
            if option != field.start(rules):
                yield {name: option}


def _try_out(rules: RuleSet, entry: Entry, values: dict[str, str]) -> None:
    if isinstance(entry, Calculator) and values:
        ask = entry.try_out if isinstance(entry, DeclaredCalculator) else entry.answer
        with suppress(InputError):  # not every choice goes with the other starting values
            ask(rules, values)
    elif isinstance(entry, DeclaredCalculator):
        entry.try_out(rules, {})
    elif isinstance(entry, Calculator):
        answer_html(rules, entry.answer(rules, {}))
    elif isinstance(entry, Table):
        blocks_of(rules, entry)  # plain cells, whose HTML cannot fail
    elif isinstance(entry, Rule | View | Example):
        entry_html(rules, entry.id)
    elif isinstance(entry, Lookup):
        entry.frame(rules)
    elif isinstance(entry, Party):
        overview(rules, entry, [], {})


def _placed(book: Rulebook, entry: Entry, error: Exception) -> DataError:
    """A slip in Python is put on the game's last line to run, and any other on its entry."""
    if in_a_formula := starting_fault(entry, error):
        return in_a_formula
    if isinstance(error, FootworkError):
        return DataError(f"{entry.id}: {error}", entry.where)
    games = tuple(f"{module}." for module in book.settings.modules)
    lines = [
        f"{frame.f_code.co_filename}:{line}"
        for frame, line in walk_tb(error.__traceback__)
        if f"{frame.f_globals.get('__name__')}.".startswith(games)
    ]
    message = f"{type(error).__name__}: {error}"
    return (
        DataError(message, lines[-1]) if lines else DataError(f"{entry.id}: {message}", entry.where)
    )


def _blame(rules: RuleSet, entry: Entry, values: dict[str, str], error: Exception) -> DataError:
    house_rule = rules.house_rules[-1]
    why = f"{type(error).__name__}: {error}"
    if isinstance(error, FootworkError):
        why = getattr(error.__cause__, "message", str(error))
    elif isinstance(error, ZeroDivisionError):
        why = "It would have to divide by zero."
    given = "".join(f" with {name}={value}" for name, value in values.items())
    culprits = [c for c in house_rule.changes if c.path == entry.id] or house_rule.changes
    return DataError(
        f"House rule {' with '.join(rules.house)} breaks {entry.id} ({entry.title}){given}. {why}",
        culprits[0].where if len(culprits) == 1 else house_rule.where,
    )
