"""Which house rules cannot change a calculator, whatever is entered in it.

Trying inputs would miss what only other inputs reach. So this follows everything that the
calculator's code names, and errs towards "it can": a lost switch is worse than a needless one.
"""

from __future__ import annotations

import dis
import gc
import re
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType

from rules_core.asking.calculators import Calculator
from rules_core.book.discovery import BUILT_IN
from rules_core.book.rulebook import Rulebook
from rules_core.declared.calculators.calculator import DeclaredCalculator
from rules_core.declared.naming import words_in
from rules_core.model.entries import NAME, Entry
from rules_core.model.rules import Rule
from rules_core.play.house_rules import Add, HouseRule, Replace, Set, split_path
from rules_core.play.ruleset import RuleSet

_IMPORT = dis.opmap["IMPORT_NAME"]
_ID = re.compile(rf"{NAME}\.{NAME}")
# With one of these, code can come by an entry without naming it.
_ASKS_THE_RULES = {"book", "changed_by", "entries", "fill", "find", "house", "house_rules", "quote"}
_OPEN_ENDED = {
    "__import__",
    "entry_html",
    "eval",
    "exec",
    "globals",
    "import_module",
    "modules",
    "view_html",
}
_BY_COMPUTED_NAME = {"__dict__", "attrgetter", "getattr", "getmembers", "vars"}


def idle_switches(book: Rulebook) -> dict[str, list[str]]:
    """Under each calculator's id, the house rules with no `calculators` that cannot change it."""
    idle: dict[str, list[str]] = {}
    for calculator in book.every(Calculator):
        offered = [h for h in book.house_rules_for(calculator.game) if h.calculators is None]
        if isinstance(calculator, DeclaredCalculator):
            reached = _named_by(book, calculator, offered)
        else:
            reached = _Reach(book).of(calculator) if offered else set()
        if ids := [house.id for house in offered if reached.isdisjoint(house.targets)]:
            idle[calculator.id] = ids
    return idle


def _named_by(book: Rulebook, calculator: DeclaredCalculator, houses: list[HouseRule]) -> set[str]:
    """Formulas name all that they use, and so do those that house rules put in their place."""
    rules = book.rules([])
    games, glossary = (calculator.game, *calculator.uses), calculator.gathered(book.entries.get)
    tables = (getattr(field, "table", calculator) for field in calculator.inputs.fields.values())
    reached = {calculator.id, *(table.id for table in tables)}
    waiting = list(houses)
    while bearing := [h for h in waiting if not (reached | glossary.ids).isdisjoint(h.targets)]:
        waiting = [house for house in waiting if house not in bearing]
        for change in (change for house in bearing for change in house.changes):
            entry = rules.entries.get(split_path(change.path)[0], calculator)
            words = words_in(str(change.value)) if isinstance(change, Set) else ()
            glossary.add_words(words, (entry.game, *getattr(entry, "uses", ()), *games))
    return reached | glossary.ids


class _Reach:
    def __init__(self, book: Rulebook) -> None:
        self._versions: dict[str, list[Entry]] = {id: [e] for id, e in book.entries.items()}
        for house in book.house_rules.values():
            for change in house.changes:
                if isinstance(change, Add | Replace):
                    self._versions.setdefault(change.path, []).append(change.entry)
        self._seen: dict[int, object] = {}  # holding each thing keeps its id its own
        self._names: set[str] = set()
        self._modules: list[ModuleType] = []
        self._ids: set[str] = set()
        self._open_ended = False

    def of(self, entry: Entry) -> set[str]:
        """The ids of every entry that it might use, under any house rules."""
        waiting: list[object] = [entry]
        while waiting:
            thing = waiting.pop()
            if id(thing) not in self._seen:
                self._seen[id(thing)] = thing
                waiting += self._parts(thing)
            if self._open_ended:
                return set(self._versions)
            if not waiting:
                waiting += (each for each in self._members() if id(each) not in self._seen)
        return self._ids

    def _members(self) -> Iterator[object]:
        """A module may be handed about, so a name used anywhere counts as asked of each one."""
        everything = self._names & _BY_COMPUTED_NAME
        for module in self._modules:
            for name, member in vars(module).items():
                if name in self._names or (everything and not name.startswith("__")):
                    yield member

    def _parts(self, thing: object) -> Iterator[object]:
        if isinstance(thing, str):
            for id in self._versions.keys() & _ID.findall(thing):
                yield from self._versions[id]
        elif isinstance(thing, Entry):
            self._ids.add(thing.id)
            yield type(thing)
            # A calculator links to a rule, and never shows the numbers that its text quotes.
            unshown = "text" if isinstance(thing, Rule) else ""
            yield from (part for name, part in vars(thing).items() if name != unshown)
        elif isinstance(thing, ModuleType | type | FunctionType):
            yield from self._parts_of_code(thing)
        elif not isinstance(thing, RuleSet):  # one that was kept from an earlier answer
            cached = getattr(thing, "__wrapped__", None) if callable(thing) else None
            yield from [cached] if cached else gc.get_referents(thing)

    def _parts_of_code(self, thing: ModuleType | type | FunctionType) -> Iterator[object]:
        if isinstance(thing, ModuleType):
            if thing.__name__ == "rules_core" or _is_authored(thing.__name__):
                self._modules.append(thing)
        elif isinstance(thing, type):
            if _is_authored(thing.__module__):
                yield from (*thing.__bases__, *vars(thing).values())
        else:
            yield from (thing.__closure__, thing.__defaults__, thing.__kwdefaults__, vars(thing))
            if _is_authored(thing.__globals__.get("__name__", "")):
                yield from self._named_in(thing.__code__, thing.__globals__)

    def _named_in(self, code: CodeType, scope: dict[str, object]) -> Iterator[object]:
        self._names.update(code.co_names)
        self._open_ended |= _is_open_ended(code)
        yield from map(scope.get, code.co_names)
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                yield from self._named_in(constant, scope)
            else:
                yield constant


def _is_open_ended(code: CodeType) -> bool:
    if _IMPORT in code.co_code[::2] or not _OPEN_ENDED.isdisjoint(code.co_names):
        return True
    return not _ASKS_THE_RULES.isdisjoint(code.co_names) and any(
        step.opname != "LOAD_GLOBAL"
        and step.opcode in dis.hasname
        and step.argval in _ASKS_THE_RULES
        for step in dis.get_instructions(code)
    )


def _is_authored(module: str) -> bool:
    """Whether a module is a game's or a house rule's. Only those name entries."""
    top = module.partition(".")[0]
    if top == "rules_core":
        return module.startswith(BUILT_IN)
    return top not in sys.stdlib_module_names
