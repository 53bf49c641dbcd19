"""Chances as whole numbers: each value with the number of ways in which it comes up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import gcd, lcm
from typing import Any

from rules_core.formulas.faults import Steps
from rules_core.formulas.spans import Span

Weights = dict[Any, int]
_STEPS_A_FRACTION = 12
WHOLE = frozenset((int, bool))


def _effort(weights: Weights) -> int:
    """Steps for one operation on such values."""
    if WHOLE.issuperset(map(type, weights)):
        return 1
    slow = sum([type(value) not in WHOLE for value in weights])
    return 1 + -(-slow * _STEPS_A_FRACTION // len(weights))


def spans_first(weights: Weights) -> Weights:
    """Two spans that meet show at once that a formula is endless, before any work is spent."""
    if Span not in map(type, weights):
        return weights
    return {value: ways for value, ways in weights.items() if type(value) is Span} | weights


def combine(function: Callable[..., Any], parts: Sequence[Weights], steps: Steps) -> Weights:
    """A function of independent rolls."""
    *firsts, last = parts
    starts: list[tuple[tuple[Any, ...], int]] = [((), 1)]
    longest = max(last.values())
    for part in firsts:
        steps.take(len(starts) * len(part))
        starts = [((*vs, value), n * ways) for vs, n in starts for value, ways in part.items()]
        longest *= max(part.values())
    steps.take(len(starts) * len(last) * (max(map(_effort, parts)) + 1), longest)
    found: Weights = {}
    get, others = found.get, last.items()
    for values, often in starts:
        for other, ways in others:
            value = function(*values, other)
            found[value] = get(value, 0) + often * ways
    return found


def mix(branches: Sequence[tuple[int, Weights]], steps: Steps) -> Weights:
    """A roll that goes one of several ways, each as often as its number says."""
    alike: dict[int, tuple[int, Weights]] = {}
    for often, weights in branches:
        alike[id(weights)] = often + alike.get(id(weights), (0,))[0], weights
    if len(alike) == 1:
        return branches[0][1]
    branches = list(alike.values())
    totals = [sum(weights.values()) for _, weights in branches]
    scale = lcm(*set(totals))
    found: Weights = {}
    get = found.get
    for (often, weights), total in zip(branches, totals, strict=True):
        factor = often * (scale // total)
        steps.take(2 + len(weights), factor * total)
        for value, ways in weights.items():
            found[value] = get(value, 0) + factor * ways
    common = gcd(*found.values())
    return found if common == 1 else {value: ways // common for value, ways in found.items()}
