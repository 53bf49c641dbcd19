"""Using Tactical Movement: how far, whether it works, and who is attacked."""

from __future__ import annotations

from fractions import Fraction
from itertools import product
from math import ceil

from rules_core import Context, Rule, dice, rule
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


@rule(
    "tactical.check",
    "Making a check",
    "Roll {tactical.dice}d{tactical.sides} and add your score. A natural {tactical.sure-roll} "
    "cannot fail, and a natural {tactical.doomed-roll} cannot succeed. An ordinary monster sets a "
    "fixed score against you; a boss rolls and adds, as you do. The GM has its score.",
    source=BASE,
)
def check_chance(ctx: Context, score: int, against: int, monster_rolls: bool) -> Fraction:
    rolls = list(dice.pool(ctx.value(data.DICE), ctx.value(data.SIDES)).outcomes())
    yours = [(standing(ctx, roll, score), chance) for roll, chance in rolls]
    theirs = [((0, against), Fraction(1))]
    if monster_rolls:
        theirs = [(standing(ctx, roll, against), chance) for roll, chance in rolls]
    wins = sum((p * q for (a, p), (b, q) in product(yours, theirs) if a > b), Fraction(0))
    ctx.cite(rulings.TIES, "The monster wins a tie.")
    thrown = f"{ctx.value(data.DICE)}d{ctx.value(data.SIDES)}"
    target = f"{thrown} + {against}" if monster_rolls else str(against)
    return ctx.because(wins, f"{thrown} + {score} beats {target} with a chance of {percent(wins)}.")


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
