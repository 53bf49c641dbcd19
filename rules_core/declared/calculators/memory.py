"""Odds that a build has worked out already. Checks, pages, embeds and lookups ask much the same."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from weakref import WeakKeyDictionary

from rules_core.declared.glossary import Glossary, head_of
from rules_core.formulas import Meaning, Odds
from rules_core.play.ruleset import RuleSet

_kept: WeakKeyDictionary[RuleSet, dict[Hashable, Odds]] = WeakKeyDictionary()


def kept_under(rules: RuleSet) -> dict[Hashable, Odds]:
    """Only checks and lookups add to it, so a reader's taps never make it grow."""
    return _kept.setdefault(rules, {})


def key_for(formula: str, glossary: Glossary, meanings: Mapping[str, Meaning]) -> Hashable:
    """All that its odds depend on, so calculators that were copied from each other share them."""
    entries = glossary.entries
    heads = (head_of(w, entries[w]) if w in entries else w for w in glossary.behind(formula))
    # Types too, since yes equals 1.
    return formula, *((h, type(meanings[h]), meanings[h]) for h in heads if h in meanings)
