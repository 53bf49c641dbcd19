"""One round's move: how far, what it costs, and what must be rolled."""

from __future__ import annotations

from fractions import Fraction

from rules_core import Context, DieCode, Rule, rule
from rules_core.systems.d6 import BASE, data, rulings
from rules_core.systems.d6.data import Level, Speed, Terrain
from rules_core.text import count, number, share, signed

MODES = {"ground": "Ground", "swim": "Swimming", "climb": "Climbing", "native": "Own swim or fly"}

MOVE = Rule(
    "d6.move-rating",
    "Move",
    "Your Move is how many metres you cover in a straight line, at an ordinary pace, in one round "
    "of {d6.round-seconds} seconds. You move once a round and cannot split the move up.",
)

WHO_MOVES = Rule(
    "d6.who-moves",
    "Who has a Move",
    "Anything that travels over a planet does. For a person, guess {d6.typical-move}. A droid is "
    "in single figures on legs, wheels or treads, and in the high teens if it floats. Vehicles run "
    "to the hundreds, except working machines, which may be little quicker than you are.",
)

SKILL = Rule(
    "d6.movement-skill",
    "What you roll",
    "Roll the skill for the way you are moving: running, swimming, climbing, or whichever one "
    "operates your vehicle.",
)

UNTRAINED = Rule(
    "d6.untrained",
    "Without the skill",
    "Fall back on the attribute, which is usually Dexterity. The GM may make the roll harder for "
    "it, and the base game suggests {d6.untrained-modifier:+}.",
    source=BASE,
)

PART_MOVE = Rule(
    "d6.part-move",
    "Stopping short",
    "A speed’s distance is the most you can cover. The least is {d6.least-share} of it.",
    source=BASE,
)


@rule(
    "d6.swim-climb",
    "Swimming, climbing and flying",
    "If you normally walk, you usually swim and climb with {d6.swim-climb-share} of your Move, "
    "rounded down. If your species lists a Move for swimming or flying, use that one in full.",
)
def move_for(
    ctx: Context, move: int | Fraction, mode: str, vehicle: bool = False
) -> int | Fraction:
    if mode == "ground":
        return move
    if mode == "native" or vehicle:
        return ctx.because(move, f"Move {number(move)} is the mover’s own, so it is not reduced.")
    part = ctx.value(data.SWIM_CLIMB_SHARE)
    reduced = int(move * part)
    why = f"{MODES[mode]} uses {share(part)} of Move {number(move)}, rounded down: {reduced}."
    return ctx.because(reduced, why)


@rule(
    "d6.distance",
    "Speed and distance",
    "Choose a speed each round. It multiplies your Move, by {d6.speeds.cautious.multiplier} "
    "when cautious and by up to {d6.speeds.all-out.multiplier} all-out.",
)
def distance(ctx: Context, move: int | Fraction, speed: Speed) -> Fraction:
    metres = move * speed.multiplier
    why = f"{speed.label}: {share(speed.multiplier)} × Move {number(move)} = {number(metres)} m."
    return ctx.because(metres, why)


def is_rough(ctx: Context, terrain: Terrain) -> bool:
    terrains = ctx.current(data.TERRAINS)
    return terrains.position(terrain.key) >= terrains.position(ctx.value(data.ROUGH_FROM))


@rule(
    "d6.action",
    "Moving as an action",
    "Moving is one of your actions for the round, even when there is nothing to roll. The one free "
    "move is a cautious one over ground that is not rough.",
)
def is_action(ctx: Context, speed: Speed, terrain: Terrain, complex_route: bool) -> bool:
    action = speed.rough_action if is_rough(ctx, terrain) else speed.action
    cost = "an action" if action else "free"
    return ctx.because(action, f"{speed.label} over {terrain.label} terrain is {cost}.")


@rule(
    "d6.nothing-else",
    "All-out is all you do",
    "In a round spent all-out you cannot shoot, dodge or parry. You cannot even talk, or make a "
    "Perception check.",
)
def check_alone(ctx: Context, speed: Speed, other_actions: int) -> None:
    if speed.alone and other_actions:
        slower = [each for each in reversed(ctx.current(data.SPEEDS).rows) if not each.alone]
        raise ctx.refuse(
            f"{speed.label} allows no other actions. Set them to 0, or pick a slower speed.",
            "other_actions",
            {"other_actions": 0},
            *({"speed": each.key} for each in slower),
        )
    if speed.alone:
        ctx.because(None, f"{speed.label} leaves room for nothing else this round.")


def level_shift(ctx: Context, speed: Speed, rough: bool) -> int | None:
    """How many levels harder than the terrain the roll is, or None if there is no roll."""
    if not rough:
        return speed.shift
    if speed.key != "all-out":
        return speed.rough_shift
    flat = ctx.ruling(rulings.ALL_OUT) == "flat"
    reading = "is no worse than on easy ground" if flat else "is worse again, as in the base game"
    ctx.cite(rulings.ALL_OUT, f"On rough terrain, all-out {reading}.")
    return speed.shift if flat else speed.rough_shift


def shift_in_words(shift: int) -> str:
    if shift == 0:
        return "at the terrain’s level"
    return f"{count(abs(shift), 'level')} {'harder' if shift > 0 else 'easier'}"


@rule(
    "d6.roll-level",
    "When to roll",
    "Terrain sets the difficulty level, and your speed moves it up or down, or waives the roll.",
)
def roll_level(ctx: Context, speed: Speed, terrain: Terrain) -> Level | None:
    shift = level_shift(ctx, speed, is_rough(ctx, terrain))
    going = f"{speed.label} over {terrain.label} terrain"
    if shift is None:
        return ctx.because(None, f"{going} needs no roll.")
    level = ctx.current(data.LEVELS).shifted(terrain.key, shift)
    ctx.because(level, f"{going} is rolled {shift_in_words(shift)}: {level.label}.")
    if level.key not in {row.key for row in ctx.current(data.TERRAINS)}:
        ctx.cite(rulings.ABOVE_HEROIC, f"{level.label} is {level.span}.")
    return level


def usual_number(level: Level) -> int:
    if level.usual is not None:
        return level.usual
    return level.low if level.high is None else (level.low + level.high) // 2


@rule(
    "d6.difficulty",
    "The GM’s modifier",
    "Terrain is only where the difficulty starts. The GM may add or subtract any amount for "
    "showing off, for tiredness, for who is looking on, or for damage you have taken.",
)
def difficulty(ctx: Context, level: Level, given: int | None = None, modifier: int = 0) -> int:
    if given is None:
        start = usual_number(level)
        ctx.cite(rulings.USUAL_NUMBER, f"{level.label} is {level.span}; we use {start}.")
    else:
        start = given
        ctx.cite(rulings.GM_NUMBER, f"The GM’s number is {start}.")
    if not modifier:
        return start
    total = start + modifier
    return ctx.because(total, f"A modifier of {signed(modifier)} makes it {number(total)}.")


@rule(
    "d6.maneuverability",
    "Vehicles",
    "Add the vehicle’s maneuverability to the pilot’s dice. A Force Point boosts the pilot only.",
    source=BASE,
)
def with_maneuverability(ctx: Context, code: DieCode, maneuverability: DieCode) -> DieCode:
    total = code + maneuverability
    return ctx.because(total, f"{code} with maneuverability {maneuverability} is {total}.")


@rule(
    "d6.changing-speed",
    "Speeding up and slowing down",
    "Count standing still as the step below cautious. From one round to the next you can go up or "
    "down {d6.steps-on-foot} steps on foot, and {d6.steps-in-vehicle} in a vehicle.",
    source=BASE,
)
def speed_steps(ctx: Context, vehicle: bool) -> int:
    steps = ctx.value(data.STEPS_IN_VEHICLE if vehicle else data.STEPS_ON_FOOT)
    return ctx.because(steps, f"Speed changes by at most {count(steps, 'step')} a round.")
