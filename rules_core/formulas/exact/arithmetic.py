"""The operations on independent rolls, with quicker ways for the commonest."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from rules_core.formulas.exact.weights import WHOLE, Weights, combine
from rules_core.formulas.faults import Steps
from rules_core.formulas.functions import OPERATIONS
from rules_core.formulas.pools import COMPARISONS


def operated(operation: str, parts: Sequence[Weights], steps: Steps) -> Weights:
    """One of the operations, on independent rolls. The commonest have a quicker way."""
    quicker = _QUICKER.get(operation)
    if quicker is None:
        return combine(OPERATIONS[operation], parts, steps)
    first, second = parts
    if WHOLE.issuperset(map(type, chain(first, second))):
        return quicker(first, second, steps)
    (first_whole, first_rest), (second_whole, second_rest) = map(_whole_and_rest, parts)
    found: Weights = {}
    for pair in ((first_rest, second), (first_whole, second_rest), (first_whole, second_whole)):
        if all(pair):
            whole = pair[1] is second_whole
            more = quicker(*pair, steps) if whole else combine(OPERATIONS[operation], pair, steps)
            for value, ways in more.items():
                found[value] = found.get(value, 0) + ways
    return found


def _whole_and_rest(weights: Weights) -> tuple[Weights, Weights]:
    whole = {value: ways for value, ways in weights.items() if type(value) in WHOLE}
    return whole, {value: ways for value, ways in weights.items() if type(value) not in WHOLE}


def _sum(first: Weights, second: Weights, steps: Steps) -> Weights:
    steps.take(len(first) * len(second), max(first.values()) * max(second.values()))
    found: Weights = {}
    get, others = found.get, first.items()
    for value, often in second.items():
        for other, ways in others:
            other += value
            found[other] = get(other, 0) + often * ways
    return found


def _difference(first: Weights, second: Weights, steps: Steps) -> Weights:
    return _sum(first, {-value: ways for value, ways in second.items()}, steps)


def _furthest(first: Weights, second: Weights, steps: Steps, least: bool = False) -> Weights:
    """The greater or the lesser: both are this far at most, and not both are short of it."""
    steps.take(3 * (len(first) + len(second)), max(first.values()) * max(second.values()))
    found: Weights = {}
    one = other = short = 0
    for value in sorted(first.keys() | second.keys(), reverse=least):
        one, other = one + first.get(value, 0), other + second.get(value, 0)
        if (both := one * other) > short:
            found[value], short = both - short, both
    return found


def furthest_of(weights: Weights, tries: int, least: bool, steps: Steps) -> Weights:
    """The greatest or the least of that many tries."""
    steps.take(4 * len(weights), sum(weights.values()) ** tries)
    found: Weights = {}
    reached = short = 0
    for value in sorted(weights, reverse=least):
        reached += weights[value]
        every = reached**tries
        found[value], short = every - short, every
    return found


def _compared(signs: str, first: Weights, second: Weights, steps: Steps) -> Weights:
    steps.take(3 * (len(first) + len(second)), max(first.values()) * max(second.values()))
    ways = dict.fromkeys("<=>", 0)
    below, whole = 0, sum(first.values()) * sum(second.values())
    for value in sorted(first.keys() | second.keys()):
        one, other = first.get(value, 0), second.get(value, 0)
        ways[">"] += one * below
        ways["="] += one * other
        below += other
    ways["<"] = whole - ways["="] - ways[">"]
    passed = sum([ways[sign] for sign in signs])
    return {test: often for test, often in ((True, passed), (False, whole - passed)) if often}


_QUICKER: dict[str, Callable[[Weights, Weights, Steps], Weights]] = {
    "+": _sum,
    "-": _difference,
    "max": _furthest,
    "min": partial(_furthest, least=True),
    **{signs: partial(_compared, signs) for signs in COMPARISONS},
}


def repeated(weights: Weights, tries: int, steps: Steps) -> Weights:
    """The sum of that many separate tries."""
    if tries == 1:
        return weights
    if tries and WHOLE.issuperset(map(type, weights)):
        low, width = min(weights), max(weights) - min(weights)
        if width < 20 * len(weights):
            ways = _power([weights.get(low + n, 0) for n in range(width + 1)], tries, steps)
            return {low * tries + n: each for n, each in enumerate(ways) if each}
    found: Weights = {0: 1}
    for _ in range(tries):
        found = operated("+", (weights, found), steps)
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
