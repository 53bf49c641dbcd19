"""Chances as whole numbers: each value with the number of ways in which it comes up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import gcd, lcm
from typing import Any

from rules_core.formulas.faults import Steps
from rules_core.formulas.functions import add
from rules_core.formulas.spans import Span

Weights = dict[Any, int]
_STEPS_A_FRACTION = 12
_QUICK = (int, bool)


def _effort(weights: Weights) -> int:
    """Steps for one operation on such values."""
    slow = sum(type(value) not in _QUICK for value in weights)
    return 1 + -(-slow * _STEPS_A_FRACTION // len(weights))


def spans_first(weights: Weights) -> Weights:
    """Two spans that meet show at once that a formula is endless, before any work is spent."""
    spans = {value: ways for value, ways in weights.items() if type(value) is Span}
    return spans | weights if spans else weights


def combine(function: Callable[..., Any], parts: Sequence[Weights], steps: Steps) -> Weights:
    """A function of independent rolls."""
    *firsts, last = parts
    starts: list[tuple[tuple[Any, ...], int]] = [((), 1)]
    for part in firsts:
        steps.take(len(starts) * len(part))
        starts = [((*vs, value), n * ways) for vs, n in starts for value, ways in part.items()]
    effort = max(map(_effort, parts))
    summing = function is add and effort == 1  # by far the commonest, so it has no call to make
    longest = max(n for _, n in starts) * max(last.values())
    steps.take(len(starts) * len(last) * (effort + (not summing)), longest)
    found: Weights = {}
    get, others = found.get, last.items()
    for values, often in starts:
        for other, ways in others:
            value = values[0] + other if summing else function(*values, other)
            found[value] = get(value, 0) + often * ways
    return found


def mix(branches: Sequence[tuple[int, Weights]], steps: Steps) -> Weights:
    """A roll that goes one of several ways, each as often as its number says."""
    if len(branches) == 1:
        return branches[0][1]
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


def repeated(weights: Weights, tries: int, steps: Steps) -> Weights:
    """The sum of that many separate tries."""
    if tries > 1 and _effort(weights) == 1:
        low, width = min(weights), max(weights) - min(weights)
        if width < 20 * len(weights):
            ways = _power([weights.get(low + n, 0) for n in range(width + 1)], tries, steps)
            return {low * tries + n: each for n, each in enumerate(ways) if each}
    found: Weights = {0: 1}
    for _ in range(tries):
        found = combine(add, (weights, found), steps)
    return found


def _power(terms: list[int], power: int, steps: Steps) -> list[int]:
    """A polynomial's power. P·A′ = power·P′·A gives each term of A from those before it."""
    size, width = power * (len(terms) - 1) + 1, len(terms)
    if set(terms) == {1}:
        return _fair_power(width, power, size, steps)
    later = [(n, term) for n, term in enumerate(terms) if n and term]
    steps.take(size * (len(later) + 2), 1 << sum(terms).bit_length() * power)
    found = [0] * width + [terms[0] ** power]
    for k in range(1, size):
        total, here = 0, width + k
        for n, term in later:
            total += (n * (power + 1) - k) * term * found[here - n]
        found.append(total // (k * terms[0]))
    return found[width:]


def _fair_power(sides: int, dice: int, size: int, steps: Steps) -> list[int]:
    """With P = (1 − x^sides) / (1 − x), only three earlier terms are needed."""
    steps.take(size * 3, sides**dice)
    found = [0] * sides + [1]
    for k in range(size - 1):
        total = (k + dice) * found[-1] + (k + 1 - sides * (dice + 1)) * found[-sides]
        found.append((total + (size - 1 + sides - k) * found[-sides - 1]) // (k + 1))
    return found[sides:]
