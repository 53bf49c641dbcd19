"""Trait rolls: acing, the Wild Die, raises and Critical Failures."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import prod

from rules_core import Context, Cup, Luck, Rule, Throw, dice, rule
from rules_core.systems.swade import BASE, data
from rules_core.systems.swade.data import Die
from rules_core.text import count, number, percent, signed

_acing = cache(dice.exploding)


@dataclass(frozen=True)
class TraitRoll:
    """`modifier` is the whole of it, with any for being untrained. Make one with `trait_roll`."""

    sides: int
    modifier: int
    target: int
    wild_card: bool

    def __str__(self) -> str:
        return f"d{self.sides}{signed(self.modifier) if self.modifier else ''}"


ACING = Rule(
    "swade.acing",
    "Acing",
    "When a Trait die or the Wild Die lands on its top face, throw it again and add. There is no "
    "end to this. Small dice ace more often, so against some numbers they do better than the next "
    "size up.",
    source=BASE,
)

UNTRAINED = Rule(
    "swade.untrained",
    "Without the skill",
    "Use a d{swade.trait-dice.untrained.sides}, and take {swade.trait-dice.untrained.modifier} on "
    "the total.",
    source=BASE,
)

MELEE = Rule(
    "swade.melee",
    "Striking in melee",
    "Roll Fighting. The number to reach is your enemy’s Parry.",
    source=BASE,
)


def trait_roll(ctx: Context, die: Die, modifier: int, target: int, wild_card: bool) -> TraitRoll:
    if die.modifier:
        ctx.cite(UNTRAINED, f"{die.label} is a d{die.sides} at {signed(die.modifier)}.")
    return TraitRoll(die.sides, modifier + die.modifier, target, wild_card)


@rule(
    "swade.wild-die",
    "The Wild Die",
    "A Wild Card throws a d{swade.wild-sides} beside the Trait die and uses whichever comes out "
    "higher. An Extra has the Trait die alone.",
    source=BASE,
)
def dice_thrown(ctx: Context, roll: TraitRoll) -> list[int]:
    """The sides of each die."""
    if not roll.wild_card:
        return ctx.because([roll.sides], "An Extra has no Wild Die.")
    wild = ctx.value(data.WILD_SIDES)
    return ctx.because([roll.sides, wild], f"A Wild Card also throws a d{wild}; the higher counts.")


@rule(
    "swade.critical-failure",
    "Critical Failure",
    "No modifier can save a Wild Card whose dice both come up one. An Extra who rolls a one throws "
    "a d{swade.confirm-sides} to find out: another one makes it a Critical Failure, and anything "
    "else leaves an ordinary total of one.",
    source=BASE,
)
def critical_chance(ctx: Context, roll: TraitRoll) -> Fraction:
    dice = dice_thrown(ctx.aside(), roll)
    dice = dice if dice[1:] else [*dice, ctx.value(data.CONFIRM_SIDES)]
    ways, others = prod(dice), " and ".join(f"a d{sides}" for sides in dice[1:])
    why = f"Ones on the d{dice[0]} and {others} always fail: 1 roll in {ways}."
    return ctx.because(Fraction(1, ways), why)


def _short_of(dice: list[int], best: int) -> Fraction:
    """The chance that none of these dice comes to `best`."""
    return prod((1 - _acing(sides).at_least(best) for sides in dice), start=Fraction(1))


def reaching(ctx: Context, roll: TraitRoll, total: int) -> Fraction:
    """The chance of `total` or more, with no Critical Failure."""
    short = _short_of(dice_thrown(ctx, roll), total - roll.modifier)
    # Critical Failures are the lowest throws, so they are among any that fall short.
    return 1 - max(short, critical_chance(ctx.aside() if short else ctx, roll))


@rule(
    "swade.trait-roll",
    "Trait rolls",
    "Each Trait is a single die, from {swade.trait-dice.d4.label} up to "
    "{swade.trait-dice.d12.label}. Throw it, apply your modifiers, and succeed on "
    "{swade.usual-target} or more unless another number is named.",
    source=BASE,
)
def success_chance(ctx: Context, roll: TraitRoll) -> Fraction:
    chance = reaching(ctx, roll, roll.target)
    return ctx.because(chance, f"With aces, {roll} reaches {roll.target} {_often(chance)}.")


@rule(
    "swade.raise",
    "Raises",
    "Every full {swade.raise-step} points by which you beat the target is a raise.",
    source=BASE,
)
def raise_chance(ctx: Context, roll: TraitRoll) -> Fraction:
    """The chance of at least one raise."""
    total = roll.target + ctx.value(data.RAISE_STEP)
    chance = reaching(ctx, roll, total)
    return ctx.because(chance, f"A raise takes {total}, which comes up {_often(chance)}.")


def _often(chance: Fraction) -> str:
    return f"{percent(chance)} of the time"


@dataclass(frozen=True)
class Rolled:
    """A Trait roll as it fell. Without `raises` it failed."""

    throw: Throw
    raises: int | None
    critical: bool = False

    @property
    def outcome(self) -> str:
        if self.raises is None:
            return "critical-failure" if self.critical else "failure"
        return "raise" if self.raises else "success"

    def told(self, success: str = "succeeds", failure: str = "fails") -> str:
        if self.critical:
            return "Critical Failure"
        raises = f" with {count(self.raises, 'raise')}" if self.raises else ""
        return f"{number(self.throw.total)} {failure if self.raises is None else success}{raises}"


def throw_trait(
    ctx: Context, cup: Cup, roll: TraitRoll, name: str = "", chance: Fraction | None = None
) -> Rolled:
    """The outcome is read from the roll's chances. `chance` stands in for that of success."""
    aside = ctx.aside()
    sides = dice_thrown(aside, roll)
    names = [f"d{sides[0]}", *["Wild"] * len(sides[1:])]
    thrown = [_acing(*each).throw(cup).dice[0] for each in zip(sides, names, strict=True)]
    best = max(thrown, key=lambda die: die.total)
    shown = [die if die is best else die.dropped() for die in thrown]
    better, as_good = (1 - _short_of(sides, best.total + more) for more in (1, 0))
    if best.total == 1 and not sides[1:]:  # a further die ranks the ones among themselves
        further = cup.die(ctx.value(data.CONFIRM_SIDES), "Critical?").dropped()
        a_face = (as_good - better) / further.sides
        better, as_good = (1 - a_face * faces for faces in (further.total, further.total - 1))
        shown.append(further)
    luck = Luck(cup, better, as_good)
    throw = Throw(f"{name} {roll} against {roll.target}".strip(), shown, roll.modifier)
    if not luck.within(success_chance(aside, roll) if chance is None else chance):
        rolled = Rolled(throw, None, not luck.within(1 - critical_chance(aside, roll)))
    elif luck.within(raise_chance(aside, roll)):
        rolled = Rolled(throw, max(1, (throw.total - roll.target) // ctx.value(data.RAISE_STEP)))
    else:
        rolled = Rolled(throw, 0)
    ctx.cite(
        critical_chance if rolled.critical else success_chance, f"{throw.label}: {rolled.told()}."
    )
    return rolled
