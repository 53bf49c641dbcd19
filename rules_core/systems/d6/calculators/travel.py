"""`d6.travel`: how long a trip takes at each speed, and whether the mover lasts."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from rules_core import (
    Action,
    Axis,
    Block,
    Cell,
    Choice,
    Context,
    Cup,
    Line,
    Lookup,
    Maybe,
    Note,
    Number,
    Output,
    Result,
    RollIt,
    RollResult,
    RowChoice,
    Seed,
    Sheet,
    Whole,
    calculator,
    chance_cell,
)
from rules_core.systems.d6 import data, journeys, movement, rolling, rulings
from rules_core.systems.d6.data import Speed
from rules_core.systems.d6.inputs import MoveRating, PipDice, WildInputs, vehicle_field
from rules_core.systems.d6.journeys import duration
from rules_core.systems.d6.rolling import throw
from rules_core.text import count, number, percent


class TravelInputs(WildInputs):
    move = MoveRating("Move", data.TYPICAL_MOVE.value, shown_if=("space", [""]))
    stamina = PipDice("Stamina or body", "3D", rolling.MOST_DICE)
    distance = Number("Distance", 2, 0, 1_000_000)
    unit = Choice("In", {"km": "kilometres", "m": "metres"})
    speed = RowChoice("Speed", data.SPEEDS, "all-out")
    space = Maybe(RowChoice("Starship in air", data.ATMOSPHERE))
    mode = Choice("Way of moving", movement.MODES, place="folded")
    vehicle = vehicle_field()
    penalty_dice = Whole("Dice lost to wounds", 0, 0, rolling.MOST_DICE, place="folded")
    seed = Seed("checks_passed")

    @property
    def driven(self) -> bool:
        return self.vehicle or self.space is not None


@dataclass(frozen=True)
class Trip:
    metres_a_round: Fraction
    kmh: Fraction
    seconds: Fraction
    interval: int | None
    checks: int


def _trip(ctx: Context, inputs: TravelInputs, move: int | Fraction, speed: Speed) -> Trip:
    metres = movement.distance(ctx, move, speed)
    if metres <= 0:
        raise ctx.refuse("That Move covers no ground. Enter a higher one.", "move")
    kmh = journeys.km_per_hour(ctx, metres)
    length = inputs.distance * (journeys.KILOMETRE if inputs.unit == "km" else 1)
    seconds = length / metres * ctx.value(data.ROUND_SECONDS)
    ctx.cite(movement.MOVE, f"{number(length)} m at that rate takes {duration(seconds)}.")
    interval = journeys.check_interval(ctx, speed, inputs.driven)
    return Trip(metres, kmh, seconds, interval, journeys.checks_due(ctx, seconds, interval))


@calculator("d6.travel", "Travel", TravelInputs, chances={"chance": "Lasting the trip"})
def travel(ctx: Context, inputs: TravelInputs) -> Result:
    move: int | Fraction
    if inputs.space:
        move = journeys.move_in_air(ctx, inputs.space)
    else:
        move = movement.move_for(ctx, inputs.move, inputs.mode, inputs.vehicle)
    trip = _trip(ctx, inputs, move, inputs.speed)
    speeds = ctx.current(data.SPEEDS)
    lines = [_line(s, _trip(ctx.aside(), inputs, move, s), s == inputs.speed) for s in speeds]
    build_up = ceil(
        (speeds.position(inputs.speed.key) + 1) / max(1, movement.speed_steps(ctx, inputs.driven))
    )
    chance, checks = _checks(ctx, inputs, trip)
    blocks: list[Block] = [
        Sheet("", ["Speed", "Rate", "Time", "Checks"], lines),
        Note(
            f"Times are for an unbroken run at full speed. From a standstill you reach this one in "
            f"round {build_up}.",
            tone="quiet",
        ),
        *checks,
    ]
    round_seconds = ctx.value(data.ROUND_SECONDS)
    outputs: dict[str, Output] = {
        "move": move if isinstance(move, int) else float(move),
        "distance_m": float(trip.metres_a_round),
        "metres_per_second": float(trip.metres_a_round / round_seconds),
        "kmh": float(trip.kmh),
        "seconds": float(trip.seconds),
        "time": duration(trip.seconds),
        "rounds": ceil(trip.seconds / round_seconds),
        "checks": trip.checks,
        "chance": chance,
    }
    summary = f"{inputs.speed.label}: {duration(trip.seconds)}"
    if trip.checks:
        lasting = "" if chance is None else f", {percent(chance)} to last"
        summary += f", {count(trip.checks, 'check')}{lasting}"
    return Result(summary, outputs, [*blocks, *_roll_checks(ctx, inputs, trip)])


def _line(speed: Speed, trip: Trip, chosen: bool) -> Line:
    cells = [
        Cell(speed.label, f"{number(trip.metres_a_round)} m a round"),
        Cell(number(trip.kmh, 1), "km/h", output="kmh" if chosen else ""),
        Cell(duration(trip.seconds), output="time" if chosen else ""),
        Cell(number(trip.checks), output="checks" if chosen else ""),
    ]
    return Line(cells, action=Action(set={"speed": speed.key}), current=chosen)


def _pool(ctx: Context, inputs: TravelInputs) -> rolling.Pool:
    return rolling.Pool(rolling.less_dice(ctx, inputs.stamina, inputs.penalty_dice), inputs.wild)


def _checks(ctx: Context, inputs: TravelInputs, trip: Trip) -> tuple[Fraction | None, list[Block]]:
    """The chance of passing every check (None if they run off the scale), and their table."""
    lasting, lines = Fraction(1), []
    if not trip.interval or not trip.checks:
        return lasting, []
    pool = _pool(ctx, inputs)
    for nth, level in enumerate(ctx.current(data.LEVELS).rows[: trip.checks], 1):
        difficulty = movement.difficulty(ctx, level)
        lasting *= rolling.chance_of(ctx, pool, difficulty)
        run = nth * trip.interval
        rest = f"fail: rest {duration(run * ctx.value(data.REST_MULTIPLIER))}"
        cells = [
            Cell(duration(run), rest),
            Cell(str(difficulty), level.label),
            chance_cell(lasting),
        ]
        lines.append(Line(cells))
    caption = "Body strength checks" if inputs.driven else "Stamina checks"
    blocks: list[Block] = [Sheet(caption, ["After", "Roll", "Still going"], lines)]
    if trip.checks > len(lines):
        left = f"That leaves {count(trip.checks - len(lines), 'check')} off the top of the scale."
        return None, [*blocks, Note(left, rule=rulings.COUNTING_CHECKS.id)]
    return lasting, blocks


def _roll_checks(ctx: Context, inputs: TravelInputs, trip: Trip) -> list[Block]:
    """The checks in turn until one fails."""
    pool, interval = _pool(ctx.aside(), inputs), trip.interval
    levels = ctx.current(data.LEVELS).rows[: trip.checks]
    if not (interval and levels and pool.can_roll):
        return []

    def roll(cup: Cup) -> RollResult:
        throws = []
        for nth, level in enumerate(levels, 1):
            difficulty, run = movement.difficulty(ctx.aside(), level), nth * interval
            throws.append(throw(ctx, cup, pool, f"After {duration(run)}, against {difficulty}"))
            if not rolling.succeeds(ctx, pool, throws[-1].total, difficulty, cup):
                rest = duration(run * ctx.value(data.REST_MULTIPLIER))
                spent = f"Spent after {duration(run)}: rest {rest}."
                return RollResult(spent, throws, {"checks_passed": nth - 1}, tone="bad")
        going = f"Still going after {count(len(levels), 'check')}."
        return RollResult(going, throws, {"checks_passed": len(levels)}, tone="good")

    return [RollIt(f"Roll {pool} for each check in turn.", roll)]


ONE_KILOMETRE = Lookup(
    "d6.travel-lookup",
    "Time to cover a kilometre",
    travel.id,
    "time",
    Axis("move", [5, 8, 10, 12, 15, 20, 35, 115, 225]),
    Axis("speed"),
    {"distance": 1, "unit": "km"},
)
