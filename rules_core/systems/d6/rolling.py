"""Rolling a die code: penalties, the Wild Die, Character Points and Force Points."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rules_core import Context, Cup, DieCode, Distribution, Luck, Rule, Throw, dice, rule
from rules_core.systems.d6 import BASE, data
from rules_core.text import count, exact, listed, percent

# Limits of the calculators, not of the game.
MOST_DICE = 60
MOST_DIFFICULTY = 500

WILD_MODES = {"add": "A 1 just counts", "drop": "A 1 costs a die", "off": "No Wild Die"}


@dataclass(frozen=True)
class Pool:
    """The dice as they are thrown: the code, the Wild Die's mode, and Character Point dice."""

    code: DieCode
    wild: str = "add"
    points: int = 0

    @property
    def can_roll(self) -> bool:
        return self.code.dice > 0

    def __str__(self) -> str:
        extra = f" and {count(self.points, 'Character Point')}" if self.points else ""
        return f"{self.code}{extra}" if self.can_roll else "no dice"


DIE_CODES = Rule(
    "d6.die-codes",
    "Die codes",
    "The number before the D is how many {d6.sides}-sided dice you throw. Any number after it, the "
    "pips, is added to their total.",
    source=BASE,
)


@rule(
    "d6.wild-die",
    "The Wild Die",
    "One of your dice is wild. Whenever it shows {d6.sides}, add that and throw it again, for as "
    "long as your luck holds. Tables differ over a {d6.bad-face} on its first throw: it may count "
    "like any other face, or it may vanish and take your best other die with it. Some play with no "
    "Wild Die at all.",
    source=BASE,
)
def totals(ctx: Context, pool: Pool) -> Distribution:
    """The chance of each total of a pool that can be rolled."""
    sides, bad = ctx.value(data.SIDES), ctx.value(data.BAD_FACE)
    why = {
        "add": f"One die is wild: a {sides} adds and rolls again, and a {bad} simply counts.",
        "drop": f"One die is wild: a {sides} adds and rolls again, and a first {bad} removes it "
        "and the highest other die.",
        "off": "No die is wild.",
    }
    return ctx.because(_totals(pool, sides, bad), why[pool.wild])


@lru_cache(maxsize=256)
def _totals(pool: Pool, sides: int, bad: int) -> Distribution:
    others = pool.code.dice - 1
    if pool.wild == "off":
        thrown = dice.pool(pool.code.dice, sides)
    elif pool.wild == "add":
        thrown = dice.exploding(sides, "Wild") + dice.pool(others, sides)
    else:
        spoilt = dice.without_highest(others, sides)
        thrown = dice.with_wild_die(dice.pool(others, sides), sides, bad, spoilt)
    return sum([dice.exploding(sides, "Point")] * pool.points, thrown + pool.code.pips)


def throw(ctx: Context, cup: Cup, pool: Pool, label: str = "") -> Throw:
    """A pool that can be rolled, as it falls."""
    thrown = totals(ctx.aside(), pool).throw(cup, label or str(pool))
    if lost := [str(die.total) for die in thrown.dice if not die.counts]:
        ctx.cite(totals, f"Left out of the total: {listed(lost)}.")
    ctx.cite(DIE_CODES, f"{pool} comes up {thrown.total}.")
    return thrown


@rule(
    "d6.force-point",
    "Force Points",
    "A Force Point multiplies your dice and your pips by {d6.force-multiplier}, before anything is "
    "taken off. You cannot spend Character Points along with it.",
    source=BASE,
)
def with_force_point(ctx: Context, code: DieCode, points: int) -> DieCode:
    if points:
        raise ctx.refuse(
            "Spend a Force Point or Character Points, not both.",
            "character_points",
            {"character_points": 0},
            {"force_point": False},
        )
    raised = code * ctx.value(data.FORCE_MULTIPLIER)
    return ctx.because(raised, f"A Force Point turns {code} into {raised}.")


@rule(
    "d6.character-points",
    "Character Points",
    "Each Character Point buys one more die. It rolls again on a {d6.sides} like the Wild Die, but "
    "its {d6.bad-face} is harmless and nothing can remove it. You may spend "
    "{d6.points-on-movement} on a movement roll, and at most {d6.points-on-a-roll} on any roll.",
    source=BASE,
)
def point_dice(ctx: Context, points: int, moving: bool) -> int:
    most = ctx.value(data.POINTS_ON_MOVEMENT if moving else data.POINTS_ON_A_ROLL)
    if points > most:
        kind = "a movement roll" if moving else "one roll"
        why = f"Spend from 0 to {most} Character Points on {kind}."
        raise ctx.refuse(why, "character_points", {"character_points": most})
    bought = count(points, "exploding die", "exploding dice")
    return ctx.because(points, f"Character Points add {bought}.")


@rule(
    "d6.multiple-actions",
    "More than one action",
    "Your first action in a round is at full strength. Every further one takes {d6.action-cost}D "
    "from all your rolls that round.",
    source=BASE,
)
def action_penalty(ctx: Context, actions: int) -> int:
    if actions <= 1:
        return 0
    lost = (actions - 1) * ctx.value(data.ACTION_COST)
    return ctx.because(lost, f"{actions} actions take {lost}D from every roll this round.")


@rule(
    "d6.losing-dice",
    "Losing dice",
    "Wounds and stuns take dice away just as extra actions do. Once you have no die left you "
    "cannot roll at all, whatever pips or Character Points you have.",
    source=BASE,
)
def less_dice(ctx: Context, code: DieCode, lost: int) -> DieCode:
    if lost >= code.dice:
        return ctx.because(DieCode(0), f"{code} less {lost}D leaves no die to roll.")
    left = DieCode(code.dice - lost, code.pips)
    return ctx.because(left, f"{code} less {lost}D leaves {left}.") if lost else code


@rule(
    "d6.success",
    "Meeting the difficulty",
    "You succeed when your total equals the difficulty or beats it.",
    source=BASE,
)
def chance_of(ctx: Context, pool: Pool, difficulty: int) -> Fraction:
    if not pool.can_roll:
        return ctx.because(Fraction(0), "With no die left, the roll cannot be made.")
    chance = totals(ctx, pool).at_least(difficulty)
    fraction = exact(chance)
    exactly = f" (exactly {fraction})" if 1 < len(fraction) < 30 else ""
    why = f"The chance of {difficulty} or more with {pool} is {percent(chance)}{exactly}."
    return ctx.because(chance, why)


def succeeds(ctx: Context, pool: Pool, total: int, difficulty: int, cup: Cup | None = None) -> bool:
    """Read from the chance, so that it follows a house rule. A typed total has no `cup`."""
    rolls, chance = totals(ctx.aside(), pool), chance_of(ctx.aside(), pool, difficulty)
    if cup:
        return Luck.of(cup, rolls, total).within(chance)
    as_printed = chance == rolls.at_least(difficulty)  # a typed total may be one that no dice make
    return total >= difficulty if as_printed else rolls.at_least(total) <= chance


def within_limit(ctx: Context, pool: Pool, field: str) -> Pool:
    thrown = pool.code.dice + pool.points
    if thrown > MOST_DICE:
        raise ctx.refuse(
            f"That makes {thrown} dice. The limit is {MOST_DICE}, counting Force and Character "
            "Points.",
            field,
        )
    return pool
