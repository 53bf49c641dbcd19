"""`soltherra.round`: a tracker for playing the calls, steps and rounds of a fight."""

from __future__ import annotations

from rules_core import (
    Action,
    Block,
    Buttons,
    Choice,
    Context,
    Inputs,
    Maybe,
    Note,
    Output,
    Records,
    Result,
    RulingChoice,
    Whole,
    calculator,
    view,
)
from rules_core.asking.boards import Bar
from rules_core.systems.soltherra import data, movement, rulings
from rules_core.systems.soltherra.tracker import battle_map, controls, records, referee, rows
from rules_core.systems.soltherra.tracker.fight import Fight
from rules_core.systems.soltherra.tracker.records import Declaration, Recruit
from rules_core.systems.soltherra.tracker.replays import REPLAYS, Replay
from rules_core.systems.soltherra.tracker.roster import spot_of
from rules_core.systems.soltherra.tracker.taps import INTENTS, Taps

MOST_STEPS = 20


class RoundInputs(Inputs):
    fighters = Records("Fighters", Recruit, most=records.MOST_FIGHTERS)
    declarations = Records("Declarations", Declaration, most=records.MOST_RECORDS)
    steps = Whole("Steps a round", data.LEAST_STEPS.value, 1, MOST_STEPS, place="folded")
    injury_floor = RulingChoice(rulings.INJURY_FLOOR)
    diagonal = RulingChoice(rulings.DIAGONAL)
    # What is on the screen, as against what has happened:
    picked = Maybe(Whole("Fighter picked", "", 0, records.MOST_FIGHTERS, place="hidden"))
    intent = Maybe(Choice("Picked for", {"": "Nothing", **INTENTS}, place="hidden"))
    spend = Whole("AP to spend", 0, 0, records.MOST_POINTS, place="hidden")
    log_round = Maybe(Whole("Log from round", "", 1, records.MOST_ROUNDS, place="hidden"))
    replay = Maybe(
        Choice("Replay", {"": "None"} | {k: r.title for k, r in REPLAYS.items()}, place="hidden")
    )
    beat = Whole("Point in the replay", 0, 0, MOST_STEPS, place="hidden")


@calculator("soltherra.round", "Round tracker", RoundInputs)
def track(ctx: Context, inputs: RoundInputs) -> Result:
    least = ctx.value(data.LEAST_STEPS)
    if inputs.replay:
        return _replay(ctx, REPLAYS[inputs.replay], inputs.beat, least)
    if inputs.steps < least:
        raise ctx.under(movement.STEPS).refuse(
            f"A round has at least {least} steps.", "steps", {"steps": least}
        )
    fight = referee.play(ctx, inputs.fighters, inputs.declarations)
    taps = _taps(fight, inputs)
    if not fight.fighters:
        blocks = controls.first_screen(ctx, taps, bool(inputs.declarations))
        return Result("Add the fighters to begin", _outputs(fight), blocks)
    just_added = bool(inputs.declarations) and inputs.declarations[-1].do == "join"
    blocks = [
        *([battle_map.battle_map(ctx, taps)] if fight.grid else []),
        rows.roster(ctx, taps, inputs.steps),
        controls.bar(ctx, taps, inputs.steps),
        *controls.setting_up(ctx, taps, just_added),
        controls.log(fight, inputs.log_round),
        controls.new_fight(fight),
    ]
    return Result(_moment(fight), _outputs(fight), blocks)


def _taps(fight: Fight, inputs: RoundInputs) -> Taps:
    """The pick, unless a late tap or a link has left one that makes no sense now."""
    moving = fight.tier is not None
    fits = {"move": fight.grid and moving, "chase": moving, "act": not moving, "place": fight.grid}
    if not inputs.intent or not fits.get(inputs.intent, True):
        return Taps(fight)
    able = fight.fighters if inputs.intent == "details" else fight.standing
    fighter = next((each for each in able if each.number == inputs.picked), None)
    return Taps(fight, fighter, inputs.intent, inputs.spend)


def _moment(fight: Fight) -> str:
    call = "actions" if fight.tier is None else f"{fight.tier}-square call"
    return f"Round {fight.round}, step {fight.step}: {call}"


def _outputs(fight: Fight) -> dict[str, Output]:
    return {
        "round": fight.round,
        "step": fight.step,
        "tier": fight.tier,
        "fighters": len(fight.standing),
        "refusal": fight.refusal.problem.message if fight.refusal else None,
        "last_event": fight.log[-1].text if fight.log else None,
    }


def _replay(ctx: Context, replay: Replay, beat: int, steps: int) -> Result:
    """It is played apart from `fighters` and `declarations`, so the reader's own fight is safe."""
    beat = min(beat, len(replay.beats) - 1)
    recruits = list(Recruit.read_each(ctx.rules, replay.fighters))
    script = [list(Declaration.read_each(ctx.rules, each.declarations)) for each in replay.beats]
    fight = referee.play(ctx, recruits, [said for each in script[: beat + 1] for said in each])
    stage = map(spot_of, [*recruits, *(said for each in script for said in each)])
    leave = {"replay": "", "beat": 0}
    actions = [Action("Back", set={"beat": max(0, beat - 1)})]
    if beat + 1 < len(script):
        actions += [
            Action("Leave", set=leave),
            Action("Next", set={"beat": beat + 1}, primary=True),
        ]
    else:
        actions.append(Action("Leave the replay", set=leave))
    outcome = controls.news(fight) or Note("")
    if fight.refusal:
        outcome = Note(fight.refusal.problem.message, tone="bad", rule=fight.refusal.problem.rule)
    blocks: list[Block] = [
        Note(f"{replay.title}, {beat + 1} of {len(script)}", tone="quiet"),
        battle_map.watched(fight, filter(None, stage)),
        rows.watched(fight, steps),
        Bar(Note(replay.beats[beat].caption), actions),
        outcome,
        controls.log(fight, None),
    ]
    return Result(_moment(fight), _outputs(fight), blocks)


@view("soltherra.replays", "Examples to replay")
def replays(ctx: Context) -> list[Block]:
    actions = [
        Action(replay.title, set={"replay": key, "beat": 0}, calculator=track.id)
        for key, replay in REPLAYS.items()
    ]
    return [Buttons(actions)]
