"""How each kind of Distribution is really thrown. Its odds and its dice are made together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules_core.results.throws import Cup, Die

Thrower = Callable[[Cup], tuple[list[Die], int]]
"""Gives the dice, and what is added to them."""


def plain(count: int, sides: int) -> Thrower:
    return lambda cup: (cup.pool(count, sides), 0)


def exploding(sides: int, name: str) -> Thrower:
    return lambda cup: ([cup.die(sides, name, explodes=True)], 0)


def less_highest(count: int, sides: int) -> Thrower:
    def throw(cup: Cup) -> tuple[list[Die], int]:
        dice = cup.pool(count, sides)
        best = max(dice, key=lambda die: die.total)
        return [die.dropped() if die is best else die for die in dice], 0

    return throw


def added(first: Thrower, second: Thrower | int) -> Thrower:
    def throw(cup: Cup) -> tuple[list[Die], int]:
        dice, bonus = first(cup)
        more, extra = ([], second) if isinstance(second, int) else second(cup)
        return dice + more, bonus + extra

    return throw


def negated(roll: Thrower) -> Thrower:
    def throw(cup: Cup) -> tuple[list[Die], int]:
        dice, bonus = roll(cup)
        return [replace(die, faces=(-die.total,), kind="listed") for die in dice], -bonus

    return throw


def branching(branches: Sequence[tuple[int, Thrower]]) -> Thrower:
    def throw(cup: Cup) -> tuple[list[Die], int]:
        which, die = cup.pick([often for often, _ in branches])
        dice, bonus = branches[which][1](cup)
        return [replace(die, name="Which?", counts=False), *dice], bonus

    return throw


def wild(sides: int, name: str, bad: int, others: Thrower, spoilt: Thrower) -> Thrower:
    def throw(cup: Cup) -> tuple[list[Die], int]:
        die = cup.die(sides, name, explodes=True)
        lost = die.faces[0] == bad
        dice, bonus = (spoilt if lost else others)(cup)
        return [die.dropped() if lost else die, *dice], bonus

    return throw
