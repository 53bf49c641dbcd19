"""`d6.chase`: the odds of a chase, and the chase itself, a round at a time."""

from __future__ import annotations

from fractions import Fraction

from rules_core import (
    Axis,
    Chart,
    Context,
    Figures,
    InputError,
    Lookup,
    Note,
    Output,
    Result,
    Series,
    calculator,
    chance_cell,
)
from rules_core.systems.d6 import failures
from rules_core.systems.d6.tactics import rulings
from rules_core.systems.d6.tactics.chase_inputs import ChaseInputs, Played
from rules_core.systems.d6.tactics.chase_round import log_blocks, play_round
from rules_core.systems.d6.tactics.forecast import Forecast, Side, Standing
from rules_core.systems.d6.tactics.runners import Momentum, Runner
from rules_core.text import count, number, percent

MOST_WORK = 200_000


def _side(ctx: Context, inputs: ChaseInputs, role: str) -> Side:
    names = ("move", "skill", "vehicle", "maneuverability", "penalty_dice")
    runner = Runner(ctx, wild=inputs.wild, **{n: getattr(inputs, f"{role}_{n}") for n in names})
    side = Side(runner, runner.step_of(getattr(inputs, f"{role}_speed").key), inputs.terrain)
    try:
        runner.stride(side.wanted, side.terrain, 0)
    except InputError as error:
        raise InputError(error.message, f"{role}_skill", error.rule) from None
    return side


@calculator("d6.chase", "Chase", ChaseInputs)
def chase(ctx: Context, inputs: ChaseInputs) -> Result:
    if not inputs.played and not 0 < inputs.gap < inputs.escape_gap:
        why = "A chase starts at a gap above 0, and below the one at which the quarry escapes."
        farther = [{"escape_gap": 2 * inputs.gap}]
        raise InputError(
            why, "escape_gap" if inputs.gap else "gap", rulings.CHASE_ORDER.id, farther
        )
    pursuer, quarry = sides = _side(ctx, inputs, "pursuer"), _side(ctx, inputs, "quarry")
    # A quick second tap records the same round twice.
    log = list({record.round: record for record in inputs.played}.values())
    gap = log[-1].gap if log else inputs.gap
    if log:
        starts = _momentum(pursuer, log[-1], "pursuer"), _momentum(quarry, log[-1], "quarry")
    elif inputs.standing_start:
        starts = Momentum(), Momentum()
    else:
        starts = Momentum(pursuer.wanted), Momentum(quarry.wanted)
    if not 0 < gap < inputs.escape_gap:
        return _finished(ctx, log)

    forecast = Forecast(sides, starts, gap, inputs.escape_gap, inputs.rounds)
    if forecast.work > MOST_WORK:
        raise ctx.refuse(
            f"Too much to forecast: possible gaps × rounds comes to {number(forecast.work)}, "
            f"and the limit is {number(MOST_WORK)}. Ask for fewer rounds or a nearer escape.",
            "rounds",
        )
    standings = forecast.standings()
    end = standings[-1]
    playing = play_round(ctx, inputs, sides, starts, gap, len(log) + 1)
    ctx.cite(failures.failure_for, "Every row of the failure table was followed, for both sides.")
    ctx.cite(rulings.AFTER_A_MISHAP, "Lost speed, dice and rounds carry into the next round.")
    within = f"within {count(inputs.rounds, 'round')}"
    ctx.cite(
        rulings.CHASE_ORDER, f"From {number(gap)} m, it is caught {within}: {percent(end.caught)}."
    )
    figures = {
        "Caught": chance_cell(end.caught, output="chance", wanted=False),
        "Escaped": chance_cell(end.escaped, output="escape_chance", wanted=False),
        "Running": chance_cell(end.running, output="running_chance", wanted=False),
    }
    blocks = [Figures(figures), _chart(standings, len(log)), *playing, *log_blocks(log)]
    return Result(
        f"Gap {number(gap)} m: {percent(end.caught)} caught", _outputs(end, gap, log), blocks
    )


def _momentum(side: Side, record: Played, role: str) -> Momentum:
    now = record.momentum(role)
    return now._replace(step=min(now.step, len(side.runner.speeds)))


def _outputs(end: Standing, gap: Fraction, log: list[Played]) -> dict[str, Output]:
    return {
        "chance": float(end.caught),
        "escape_chance": float(end.escaped),
        "running_chance": float(end.running),
        "gap_m": float(max(gap, Fraction(0))),
        "rounds_played": len(log),
    }


def _finished(ctx: Context, log: list[Played]) -> Result:
    gap = log[-1].gap
    end = Standing(Fraction(gap <= 0), Fraction(gap > 0), Fraction(0))
    summary = f"{'Caught' if end.caught else 'Escaped'} in round {len(log)}"
    ctx.cite(
        rulings.CHASE_ORDER, f"The round ended with a gap of {number(max(gap, Fraction(0)))} m."
    )
    return Result(
        summary, _outputs(end, gap, log), [Note(f"{summary}.", tone="fair"), *log_blocks(log)]
    )


def _chart(standings: list[Standing], played: int) -> Chart:
    series = [
        Series("Caught", [each.caught for each in standings], "bad"),
        Series("Still running", [each.running for each in standings], "quiet"),
        Series("Escaped", [each.escaped for each in standings], "good"),
    ]
    labels = [str(played + n) for n in range(1, len(standings) + 1)]
    return Chart("How it stands after each round", "Round", labels, series)


BY_SKILL = Lookup(
    "d6.chase-lookup",
    "Caught within 5 rounds: 15 m behind a quarry with 4D, both Move 10 at high speed",
    chase.id,
    "chance",
    Axis("pursuer_skill", ["3D", "4D", "5D", "7D"]),
    Axis("terrain", ["easy", "moderate", "difficult"]),
    {"pursuer_move": 10, "quarry_move": 10, "quarry_skill": "4D", "gap": 15, "rounds": 5},
)
