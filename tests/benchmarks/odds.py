"""Exact chances for 1D to 20D against 1 to 60, beside icepool's."""

import time
from concurrent.futures import ProcessPoolExecutor

import icepool

from rules_core import Context, DieCode, Rulebook
from rules_core.systems.d6.rolling import WILD_MODES, Pool, totals
from tests.benchmarks._harness import at_least

DICE, DIFFICULTIES = range(1, 21), range(1, 61)


def measure(bench):
    for wild in WILD_MODES:
        (ours, chances), (theirs, expected) = _best(wild)
        assert chances == expected
        name = f"Exact chances, Wild Die mode `{wild}`"
        detail = f"{ours * 1000:.1f} ms against {theirs * 1000:,.0f} ms"
        yield at_least(name, theirs / ours, 10, "× icepool's speed", detail)


def _best(wild):
    """Both sides cache, so each of five turns has a new process."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as processes:
        turns = [processes.submit(side, wild) for side in (_footwork, _icepool) * 5]
    return [min(turn.result() for turn in turns[side::2]) for side in (0, 1)]


def _footwork(wild):
    ctx = Context(Rulebook().rules(), {})
    began = time.perf_counter()
    rolls = [totals(ctx, Pool(DieCode(dice), wild)) for dice in DICE]
    chances = [roll.at_least(difficulty) for roll in rolls for difficulty in DIFFICULTIES]
    return time.perf_counter() - began, chances


def _icepool(wild):
    began = time.perf_counter()
    # Ten explosions pass every difficulty, so this depth is exact.
    exploding = icepool.d6.explode(depth=10)
    rolls = [_icepool_roll(dice, wild, exploding) for dice in DICE]
    chances = [roll.probability(">=", difficulty) for roll in rolls for difficulty in DIFFICULTIES]
    return time.perf_counter() - began, chances


def _icepool_roll(dice, wild, exploding):
    if wild == "off":
        return dice @ icepool.d6
    others = (dice - 1) @ icepool.d6
    if wild == "add":
        return others + exploding
    dropped = icepool.d6.lowest(dice - 1, dice - 2) if dice > 2 else icepool.Die([0])
    return icepool.Die([dropped, others + exploding.reroll([1], depth="inf")], times=[1, 5])
