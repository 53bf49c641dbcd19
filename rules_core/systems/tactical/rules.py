"""Using Tactical Movement: how far, whether it works, and who is attacked."""

from __future__ import annotations

from fractions import Fraction
from itertools import product
from math import ceil

from rules_core import Context, Cup, Distribution, Luck, Rule, Throw, dice, rule
from rules_core.systems.tactical import BASE, data, rulings
from rules_core.systems.tactical.data import Grade, Mind
from rules_core.text import count, number, percent, share, signed

INTENTS = {"avoid": "Avoid attacks", "draw": "Draw attacks"}

ROUND_UP = Rule("tactical.round-up", "Fractions", "This game rounds fractions up.", source=BASE)


@rule(
    "tactical.use",
    "Using the skill",
    "Melt in among your companions, or step out where the enemy cannot miss you. It takes the "
    "place of your movement for the turn, and carries you up to {tactical.move-share} of your "
    "movement speed, in metres.",
)
def distance(ctx: Context, speed: int) -> int:
    part = ctx.value(data.MOVE_SHARE)
    ctx.because(speed * part, f"{share(part)} of {speed} m is {number(speed * part)} m.")
    if ceil(speed * part) != speed * part:
        ctx.cite(ROUND_UP, f"That rounds up to {ceil(speed * part)} m.")
    return ceil(speed * part)


@rule(
    "tactical.allies",
    "Not on your own",
    "There must be someone else for the enemy to choose: at least {tactical.fewest-allies} ally "
    "has to be there with you.",
)
def check_allies(ctx: Context, allies: int) -> None:
    fewest = ctx.value(data.FEWEST_ALLIES)
    if allies < fewest:
        needed = count(fewest, "ally", "allies")
        raise ctx.refuse(
            f"Tactical Movement needs at least {needed} present.", "allies", {"allies": fewest}
        )


@rule(
    "tactical.score",
    "Your score",
    "The movement check adds your intelligence focus, your adventurer level and your grade’s "
    "bonus.",
)
def check_score(ctx: Context, focus: int, level: int, grade: Grade) -> int:
    score = focus + level + grade.bonus
    why = f"Focus {focus}, level {level} and {signed(grade.bonus)} for {grade.label} make {score}."
    return ctx.because(score, why)


@rule(
    "tactical.who-is-fooled",
    "Who falls for it",
    "Anything dimmer than a person is always taken in. Against a mind as good as a human’s, or "
    "better, make a movement check against the score it has for intelligence.",
)
def needs_check(ctx: Context, mind: Mind) -> bool:
    outcome = "takes a check" if mind.needs_check else "is always taken in"
    return ctx.because(mind.needs_check, f"{mind.label} intelligence {outcome}.")


def standing(ctx: Context, roll: int, score: int) -> tuple[int, int]:
    """A result to compare with others. The two natural rolls lie above and below any total."""
    natural = (roll == ctx.value(data.SURE_ROLL)) - (roll == ctx.value(data.DOOMED_ROLL))
    return natural, 0 if natural else roll + score


def _dice(ctx: Context) -> Distribution:
    return dice.pool(ctx.value(data.DICE), ctx.value(data.SIDES))


def _lead(yours: tuple[int, int], theirs: tuple[int, int]) -> tuple[int, int]:
    return yours[0] - theirs[0], yours[1] - theirs[1]


def _leads(
    ctx: Context, score: int, against: int, monster_rolls: bool
) -> list[tuple[tuple[int, int], Fraction]]:
    """How far ahead of the monster you can come out, with the chance of each."""
    rolls = list(_dice(ctx).outcomes())
    yours = [(standing(ctx, roll, score), chance) for roll, chance in rolls]
    theirs = [((0, against), Fraction(1))]
    if monster_rolls:
        theirs = [(standing(ctx, roll, against), chance) for roll, chance in rolls]
    return [(_lead(a, b), p * q) for (a, p), (b, q) in product(yours, theirs)]


@rule(
    "tactical.check",
    "Making a check",
    "Roll {tactical.dice}d{tactical.sides} and add your score. A natural {tactical.sure-roll} "
    "cannot fail, and a natural {tactical.doomed-roll} cannot succeed. An ordinary monster sets a "
    "fixed score against you; a boss rolls and adds, as you do. The GM has its score.",
    source=BASE,
)
def check_chance(ctx: Context, score: int, against: int, monster_rolls: bool) -> Fraction:
    leads = _leads(ctx, score, against, monster_rolls)
    wins = sum((chance for lead, chance in leads if lead > (0, 0)), Fraction(0))
    ctx.cite(rulings.TIES, "The monster wins a tie.")
    thrown = f"{ctx.value(data.DICE)}d{ctx.value(data.SIDES)}"
    target = f"{thrown} + {against}" if monster_rolls else str(against)
    return ctx.because(wins, f"{thrown} + {score} beats {target} with a chance of {percent(wins)}.")


def check(
    ctx: Context, cup: Cup, score: int, against: int, monster_rolls: bool
) -> tuple[bool, list[Throw]]:
    """Whether the monster is taken in, read from the chance of it."""
    throws = []

    def roll(label: str, bonus: int) -> tuple[int, int]:
        thrown = _dice(ctx).throw(cup)
        result = standing(ctx, thrown.total, bonus)
        label = f"{label}: a natural {thrown.total}" if result[0] else label
        throws.append(Throw(label, thrown.dice, bonus))
        return result

    yours = roll("Your check" if monster_rolls else f"Your check, to beat {against}", score)
    lead = _lead(yours, roll("Its check", against) if monster_rolls else (0, against))
    leads = _leads(ctx, score, against, monster_rolls)
    better = sum((chance for each, chance in leads if each > lead), Fraction(0))
    luck = Luck(cup, better, better + sum(chance for each, chance in leads if each == lead))
    won = luck.within(check_chance(ctx.aside(), score, against, monster_rolls))
    ctx.cite(check_chance, f"You {'win' if won else 'lose'} the check.")
    return won, throws


def unaffected_chance(ctx: Context, allies: int) -> Fraction:
    ctx.cite(rulings.EVEN_ODDS, f"Left alone, it picks you 1 time in {allies + 1}.")
    return Fraction(1, allies + 1)


@rule(
    "tactical.effect",
    "What it does",
    "An enemy who is taken in becomes less likely to aim its attacks and spells at you, or more "
    "likely, as you choose. Your grade says by how much.",
)
def affected_target_chance(ctx: Context, grade: Grade, intent: str, allies: int) -> Fraction:
    factor = grade.avoid if intent == "avoid" else grade.draw
    if intent == "avoid":
        ctx.cite(rulings.AMOUNT_LEFT, f"{grade.label} leaves {share(factor)} of the attention.")
    if ctx.ruling(rulings.METHOD) == "weight":
        chance = factor / (factor + allies)
        ctx.cite(
            rulings.METHOD, f"Your share is {share(factor)}, against {allies} for your allies."
        )
    else:
        chance = min(Fraction(1), factor * unaffected_chance(ctx, allies))
        ctx.cite(rulings.METHOD, f"That chance is multiplied by {share(factor)}.")
    return ctx.because(chance, f"Taken in, it picks you with a chance of {chance}.")
