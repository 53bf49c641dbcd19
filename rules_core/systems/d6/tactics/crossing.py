"""`d6.crossing`: the speeds that give the best chance of arriving in time."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from rules_core import (
    Action,
    Axis,
    Block,
    Buttons,
    Chart,
    Choice,
    Context,
    Figures,
    Flag,
    Fold,
    Lookup,
    Note,
    Output,
    Result,
    RuleSet,
    RulingChoice,
    Series,
    Text,
    Whole,
    calculator,
    chance_cell,
)
from rules_core.systems.d6 import data, failures, movement
from rules_core.systems.d6 import rulings as move_rulings
from rules_core.systems.d6.inputs import MoveRating, PipDice, WildInputs, vehicle_field
from rules_core.systems.d6.rolling import MOST_DICE
from rules_core.systems.d6.tactics import routes, rulings
from rules_core.systems.d6.tactics.planner import Planner
from rules_core.systems.d6.tactics.plans import Crossing, PlannedRound, plan_sheet, stumble_sheet
from rules_core.systems.d6.tactics.routes import Stretch
from rules_core.systems.d6.tactics.runners import MOST_ROUNDS, STOPPED, Momentum, Runner
from rules_core.text import number, percent

MOST_POINTS = 4
MOST_WORK = 1000
_CHARTED_PAST_DEADLINE = 2
_METRES_A_TAP = 10


class SpeedOrStopped(Choice):
    def options(self, rules: RuleSet) -> Mapping[str, str]:
        return {STOPPED: "Stopped"} | {row.key: row.label for row in rules.current(data.SPEEDS)}


class CrossingInputs(WildInputs):
    route = Text("Route: metres and terrain", "40 easy, 15 difficult")
    move = MoveRating("Move", data.TYPICAL_MOVE.value)
    skill = PipDice("Skill", "4D", MOST_DICE)
    rounds = Whole("Rounds left", 4, 1, MOST_ROUNDS)
    character_points = Whole("Character Points", 0, 0, MOST_POINTS)
    upright = Flag("I must arrive on my feet", place="after")
    start_speed = SpeedOrStopped("Last round’s speed", {}, STOPPED, place="folded")
    start_dice = Whole("Lost this round (D)", 0, 0, MOST_DICE, place="folded")
    mode = Choice("Way of moving", movement.MODES, place="folded")
    penalty_dice = Whole("Dice lost to wounds", 0, 0, MOST_DICE, place="folded")
    other_actions = Whole("Other actions", 0, 0, MOST_DICE, place="folded")
    modifier = Whole("Difficulty modifier", 0, -100, 100, place="folded")
    complex_route = Flag("Tricky, unknown route", place="folded")
    vehicle = vehicle_field()
    maneuverability = PipDice(
        "Maneuverability", "0D", MOST_DICE, place="folded", shown_if=("vehicle", ["true"])
    )
    all_out = RulingChoice(move_rulings.ALL_OUT)


_MOVER_FIELDS = (
    *("move", "skill", "mode", "vehicle", "maneuverability", "wild"),
    *("penalty_dice", "other_actions", "modifier", "complex_route"),
)


@calculator("d6.crossing", "Crossing", CrossingInputs)
def crossing(ctx: Context, inputs: CrossingInputs) -> Result:
    route = routes.read_route(inputs.route, ctx.rules)
    runner = Runner(ctx, **{name: getattr(inputs, name) for name in _MOVER_FIELDS})
    _refuse_too_much(ctx, runner, route, inputs)
    start = Momentum(runner.step_of(inputs.start_speed), inputs.start_dice)
    horizon = min(MOST_ROUNDS, inputs.rounds + _CHARTED_PAST_DEADLINE)
    best, *held = (
        Planner(ctx, runner, route, start, inputs.character_points, horizon, hold, inputs.upright)
        for hold in (None, *range(1, len(runner.speeds) + 1))
    )
    solved = Crossing(inputs.rounds, route, runner, best)
    chance, plan = best.chance(inputs.rounds), list(solved.plan())
    steady_speed, steady = max(
        zip(runner.speeds, held, strict=True), key=lambda h: _rank(h[1].chance(inputs.rounds))
    )
    steady_chance = steady.chance(inputs.rounds)
    _explain(ctx, solved, plan, chance)
    outputs: dict[str, Output] = {
        "chance": float(chance),
        "fixed_speed_chance": float(steady_chance),
        "fixed_speed": steady_speed.key if steady_chance else None,
        "first_speed": runner.key(plan[0].option.step) if plan else None,
    }
    gain = f"{number((chance - steady_chance) * 100, 1)} points better"
    figures = {
        "Best plan": chance_cell(chance, gain if chance > steady_chance else "", output="chance"),
        "One speed": chance_cell(
            steady_chance, steady_speed.label if steady_chance else "", output="fixed_speed_chance"
        ),
    }
    blocks: list[Block] = [Figures(figures)]
    if plan:
        blocks.append(plan_sheet(solved, plan))
    elif chance:
        blocks.append(Note("The chance is too slim to plan for.", tone="bad"))
    else:
        blocks += _too_late(ctx, inputs, runner, route, start)
    if stumbles := [sheet for each in plan if (sheet := stumble_sheet(solved, each))]:
        blocks.append(Fold("If you stumble", [Note("Tap a row to plan on from there."), *stumbles]))
    blocks.append(_deadlines(best, held, inputs.rounds, horizon))
    blocks.append(_route_builder(ctx, route))
    opening = f". First: {solved.describe(plan[0].option)}" if plan else ""
    return Result(f"{percent(chance)} in time{opening}", outputs, blocks)


def _too_late(
    ctx: Context, inputs: CrossingInputs, runner: Runner, route: list[Stretch], start: Momentum
) -> list[Block]:
    """Last round's speed is folded away, so say when it is all that stands in the way."""
    for step in range(start.step + 1, len(runner.speeds) + 1):
        moving = start._replace(step=step)
        points, rounds = inputs.character_points, inputs.rounds
        plan = Planner(ctx.aside(), runner, route, moving, points, rounds, None, inputs.upright)
        if chance := plan.chance(rounds):
            cause = f"at {runner.label(start.step)}" if start.step else "from a standstill"
            why = (
                f"Starting {cause}, you cannot build up speed in time. Already moving at "
                f"{runner.label(step)}, your chance would be {percent(chance)}."
            )
            already = Action(
                f"Start at {runner.label(step)}", set={"start_speed": runner.key(step)}
            )
            return [Note(why, tone="bad", rule=movement.speed_steps.id), Buttons([already])]
    return [Note("No choice of speeds gets there in time.", tone="bad")]


def _rank(chance: Fraction) -> tuple[bool, Fraction, bool]:
    """So that rounding errors do not choose between speeds, and the slowest of equals wins."""
    return chance == 1, round(chance, 12), chance > 0


def _refuse_too_much(
    ctx: Context, runner: Runner, route: list[Stretch], inputs: CrossingInputs
) -> None:
    if not runner.move:
        raise ctx.refuse("That Move covers no ground. Enter a higher one.", "move")
    length = sum(stretch.metres for stretch in route)
    if length > max(runner.distances) * (inputs.rounds + _CHARTED_PAST_DEADLINE):
        return  # out of range, so there is nothing to search
    work = length / runner.move * len(route) * (inputs.character_points + 1)
    if work > MOST_WORK:
        raise ctx.refuse(
            f"That is too much to plan. Length ÷ Move × stretches × (points + 1) comes to "
            f"{number(work, 0)}, and the limit is {number(MOST_WORK)}.",
            "route",
        )


def _explain(ctx: Context, solved: Crossing, plan: list[PlannedRound], chance: Fraction) -> None:
    for round, option, *_ in plan:
        if option.stride and (check := option.stride.move.check):
            odds = f"{check.pool} against {check.difficulty}: {percent(option.stride.move.chance)}"
            going = solved.runner.label(option.step)
            ctx.cite(movement.roll_level, f"Round {round}: {going} is {check.level.label}, {odds}.")
    ctx.cite(rulings.WORST_TERRAIN, "Each roll is against the worst terrain of its round.")
    ctx.cite(rulings.WHERE_TO_STOP, "Every speed in reach was tried, and stopping at each edge.")
    ctx.cite(failures.failure_for, "Every row of the failure table was followed, for every roll.")
    if any(each.option.points for each in plan):
        ctx.cite(rulings.POINTS_FIRST, "Points go on the rolls where they help most.")
    ctx.cite(rulings.AFTER_A_MISHAP, f"With the best recovery from each: {percent(chance)}.")


def _deadlines(best: Planner, held: list[Planner], rounds: int, horizon: int) -> Chart:
    deadlines = range(1, horizon + 1)
    series = [
        Series("Best plan", [best.chance(n) for n in deadlines]),
        Series("Best single speed", [max(each.chance(n) for each in held) for n in deadlines]),
    ]
    labels = [str(n) for n in deadlines]
    return Chart("Chance by deadline", "Rounds", labels, series, kind="lines", mark=rounds - 1)


def _route_builder(ctx: Context, route: list[Stretch]) -> Fold:
    def leading_to(label: str, changed: list[Stretch]) -> Action:
        return Action(label, set={"route": routes.route_text(changed)})

    more = [Stretch(Fraction(_METRES_A_TAP), terrain) for terrain in ctx.current(data.TERRAINS)]
    actions = [leading_to(each.terrain.label, routes.extended(route, each)) for each in more]
    if route[1:]:
        actions.append(leading_to("Drop the last stretch", route[:-1]))
    so_far = ", ".join(f"{number(metres)} m {terrain.label}" for metres, terrain in route)
    return Fold(
        "Change the route by tapping",
        [Note(f"{so_far}. Add {_METRES_A_TAP} m of:"), Buttons(actions)],
    )


BY_DEADLINE = Lookup(
    "d6.crossing-lookup",
    "Best chance over 40 m of Easy and 15 m of Difficult, at Move 10",
    crossing.id,
    "chance",
    Axis("skill", ["2D", "3D", "4D", "5D", "7D"]),
    Axis("rounds", [3, 4, 5]),
    {"route": "40 easy, 15 difficult", "move": 10},
)
