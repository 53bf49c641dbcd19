"""The answers to several questions about one pool, worked out face by face.

Taking the faces from one end, all that matters of the dice so far is how many there are and what
each answer has come to. The answers are packed into one whole number, so a step is one addition.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from math import comb, inf
from typing import Any, NamedTuple

from rules_core.formulas.exact.arithmetic import repeated
from rules_core.formulas.exact.weights import Weights
from rules_core.formulas.faults import Steps
from rules_core.formulas.functions import OPERATIONS
from rules_core.formulas.pools import Question
from rules_core.formulas.spans import EndlessError, Span

_BITS = 60
_OPEN = 1 << 46  # added for each die that is still exploding, far above any total


class Group(NamedTuple):
    """Some dice that are alike. No face is in two groups."""

    dice: int
    ways: Weights


class _Face(NamedTuple):
    group: int
    worths: tuple[int, ...]
    ways: int


def answers(
    groups: Sequence[Group], kept: range, questions: Sequence[Question], steps: Steps
) -> Weights:
    """The ways in which each tuple of answers comes up. `kept` are places, from the highest."""
    groups = [group for group in groups if group.dice]
    dice = sum(group.dice for group in groups)
    windows = [question.among(kept) for question in questions]
    matching = [n for n, question in enumerate(questions) if question.kind == "matches"]
    ordered = any(len(window) < dice for window in windows)
    faces = _faces(groups, questions, ordered, bool(matching), steps)
    if len(questions) == len(groups) == 1 and not (ordered or matching):
        packed = repeated({face.worths[0]: face.ways for face in faces}, dice, steps)
    else:
        # From whichever end the questions are done with sooner.
        if max(w.stop for w in windows) > dice - min(w.start for w in windows):
            faces.reverse()
            windows = [range(dice - window.stop, dice - window.start) for window in windows]
        packed = _walk(groups, faces, windows, matching, steps)
    steps.take(len(packed) * 3 * len(questions))
    found: Weights = {}
    for number, ways in packed.items():
        key = _unpacked(number, len(questions))
        found[key] = found.get(key, 0) + ways
    return found


def _faces(
    groups: Sequence[Group],
    questions: Sequence[Question],
    ordered: bool,
    matching: bool,
    steps: Steps,
) -> list[_Face]:
    """Highest first, with faces that no question tells apart taken as one."""
    listed = [
        (face, n, ways) for n, group in enumerate(groups) for face, ways in group.ways.items()
    ]
    steps.take(len(listed) * 4 * len(questions))
    listed.sort(key=lambda each: -inf if type(each[0]) is Span else -each[0])
    faces = [
        _Face(n, tuple([_worth(q, face) for q in questions]), ways) for face, n, ways in listed
    ]
    if matching:
        return faces
    alike = groupby(faces if ordered else sorted(faces), key=lambda face: face[:2])
    return [_Face(n, worths, sum(face.ways for face in same)) for (n, worths), same in alike]


def _worth(question: Question, face: Any) -> int:
    if type(face) is not Span:
        return question.worth(face)
    if question.kind == "matches":
        raise EndlessError
    if question.test:
        return int(OPERATIONS[question.test.sign](face, question.test.number))
    return int(face.low) + _OPEN


def _unpacked(number: int, digits: int) -> tuple[Any, ...]:
    found = []
    for _ in range(digits):
        number, digit = divmod(number + (1 << _BITS - 1), 1 << _BITS)
        still_open, total = divmod(digit - (1 << _BITS - 1) + _OPEN // 2, _OPEN)
        found.append(Span(total - _OPEN // 2, inf) if still_open else total - _OPEN // 2)
    return tuple(found)


def _walk(
    groups: Sequence[Group],
    faces: list[_Face],
    windows: list[range],
    matching: list[int],
    steps: Steps,
) -> Weights:
    dice, enough = sum(group.dice for group in groups), max(window.stop for window in windows)
    unseen = [sum(group.ways.values()) for group in groups]
    longest = 1 << sum(n.bit_length() * group.dice for n, group in zip(unseen, groups, strict=True))
    done: Weights = {} if faces else {0: 1}
    states: dict[tuple[int, ...], Weights] = {tuple(group.dice for group in groups): {0: 1}}
    for group, worths, ways in faces:
        unseen[group] -= ways
        after: dict[tuple[int, ...], Weights] = {}
        for left, so_far in states.items():
            place = dice - sum(left)
            for taken, often in _takings(left[group], ways, unseen[group], enough - place):
                steps.take(6 * len(windows) + len(so_far) * (1 + 2 * len(matching)), longest)
                sizes = [max(0, min(w.stop, place + taken) - max(w.start, place)) for w in windows]
                if place + taken >= enough:
                    into = done
                    for other, count in enumerate(left):
                        often *= unseen[other] ** count if other != group else 1
                else:
                    rest = (*left[:group], left[group] - taken, *left[group + 1 :])
                    into = after.setdefault(rest, {})
                _add(so_far, into, often, sizes, worths, matching)
        states = after
    return done


def _takings(left: int, ways: int, unseen: int, needed: int) -> list[tuple[int, int]]:
    """How many of the dice left show this face, and in how many ways.

    Once `needed` do, no question looks further. Those cases are one, with the other dice thrown.
    """
    fewest = 0 if unseen else left
    found = [(n, comb(left, n) * ways**n) for n in range(fewest, min(left + 1, needed))]
    if left >= needed:
        short = sum(often * unseen ** (left - n) for n, often in found)
        found.append((needed, (ways + unseen) ** left - short))
    return found


def _add(
    so_far: Weights,
    into: Weights,
    often: int,
    sizes: list[int],
    worths: tuple[int, ...],
    matching: list[int],
) -> None:
    gain = sum(size * worths[n] << n * _BITS for n, size in enumerate(sizes) if n not in matching)
    get = into.get
    if not matching:
        for packed, ways in so_far.items():
            packed += gain
            into[packed] = get(packed, 0) + ways * often
        return
    size, shift = sizes[matching[0]], matching[0] * _BITS
    for packed, ways in so_far.items():
        largest = (packed + (1 << shift >> 1)) >> shift & 0xFFFF
        packed += gain + (max(0, size - largest) << shift)
        into[packed] = get(packed, 0) + ways * often
