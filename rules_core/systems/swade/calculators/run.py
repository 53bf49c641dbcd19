"""`swade.run`: every number of Runs side by side."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import lcm

from rules_core import (
    Action,
    Axis,
    Block,
    Buttons,
    Cell,
    Context,
    Cup,
    Flag,
    Line,
    Lookup,
    Maybe,
    Note,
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
from rules_core.systems.swade import data, movement, rulings
from rules_core.systems.swade.inputs import MOST_COUNTED, MOST_TARGET, RunnerInputs, pace_field
from rules_core.systems.swade.movement import Plan, inches, span
from rules_core.systems.swade.traits import TraitRoll, success_chance
from rules_core.systems.swade.turns import (
    Played,
    Turn,
    actions_left,
    attack_roll,
    most_runs,
    play,
    take_turn,
)
from rules_core.text import count, listed, number, percent, signed

_WITH_AN_ACTION = ("other_actions", [str(actions) for actions in range(1, MOST_COUNTED + 1)])


class RunInputs(RunnerInputs):
    pace = pace_field()
    runs = Whole("Runs", 1, 0, MOST_COUNTED)
    other_actions = Whole("Other actions", 0, 0, MOST_COUNTED)
    attack = Maybe(
        RowChoice("Attack die", data.TRAIT_DICE, place="after", shown_if=_WITH_AN_ACTION)
    )
    attack_target = Whole(
        "Parry or target",
        data.USUAL_TARGET.value,
        1,
        MOST_TARGET,
        place="after",
        shown_if=_WITH_AN_ACTION,
    )
    charge = Flag("End on a melee blow", place="after")
    prone = Flag("Prone", place="after")
    seed = Seed("covered_in", "fell", "attack_outcome")

    @property
    def plan(self) -> Plan:
        return Plan(self.runs, self.other_actions, self.charge, self.difficult, self.prone)


@calculator(
    "swade.run", "Run", RunInputs, chances={"attack_chance": "To hit", "chance": "Staying up"}
)
def run(ctx: Context, inputs: RunInputs) -> Result:
    turn = take_turn(ctx, inputs.runner, inputs.plan)
    hit = _hit_chance(ctx, inputs, turn)
    farthest = max(turn.distances)
    outputs: dict[str, Output] = {
        "min_in": float(min(turn.distances)),
        "max_in": float(farthest),
        "max_yards": float(farthest * ctx.value(data.YARDS)),
        "action_penalty": turn.action_penalty,
        "athletics_modifier": turn.footing.roll.modifier if turn.footing else None,
        "chance": turn.upright_chance,
        "charge_bonus": turn.charge_bonus,
    }
    if hit is not None:
        outputs["attack_chance"] = hit
    sheet, due = _sheet(ctx.aside(), inputs), _rolls_due(ctx.aside(), inputs, turn)
    blocks = list(_advice(ctx.aside(), inputs, turn))
    if due:
        prompt = f"Roll {listed(due, 'and then')}."
        blocks = [RollIt(prompt, partial(_roll, ctx, inputs, turn), blocks)]
    return Result(_summary(ctx, turn, hit), outputs, [sheet, *blocks])


def _roll(ctx: Context, inputs: RunInputs, turn: Turn, cup: Cup) -> RollResult:
    played = play(ctx, cup, inputs.runner, turn, _attack(ctx.aside(), inputs, turn))
    outputs: dict[str, Output] = {
        "covered_in": float(played.covered),
        "fell": played.fall is not None,
        "attack_outcome": played.attack.outcome if played.attack else None,
    }
    failed = played.fall or (played.attack and played.attack.raises is None)
    still_prone = Buttons([Action("Next turn, still prone", set={"prone": True})])
    return RollResult(
        _how_it_went(played, turn),
        played.throws,
        outputs,
        tone="bad" if failed else "good",
        blocks=[still_prone] if played.fall else [],
    )


def _attack(ctx: Context, inputs: RunInputs, turn: Turn) -> TraitRoll | None:
    if inputs.attack is None or not inputs.other_actions:
        return None
    return attack_roll(ctx, inputs.runner, turn, inputs.attack, inputs.attack_target)


def _rolls_due(ctx: Context, inputs: RunInputs, turn: Turn) -> list[str]:
    due = []
    if len(turn.distances) > 1:
        sides = lcm(*(chance.denominator for chance in turn.distances.values()))
        due.append(f"a d{sides} for the run (no aces)")
    if turn.footing:
        due.append("Athletics")
    if _attack(ctx, inputs, turn):
        due.append("the attack")
    return due


def _how_it_went(played: Played, turn: Turn) -> str:
    if played.fall:
        return f"{played.fall.told()}: prone and Shaken after {inches(played.covered)}"
    parts = [f"You {'stay up and ' if turn.footing else ''}cover {inches(played.covered)}"]
    if played.attack:
        charged = turn.charge_bonus and played.attack.raises is not None
        damage = f", {signed(turn.charge_bonus)} damage" if charged else ""
        parts.append(played.attack.told("hits", "misses") + damage)
    return "; ".join(parts)


def _hit_chance(ctx: Context, inputs: RunInputs, turn: Turn) -> Fraction | None:
    if inputs.attack is None:
        return None
    if not inputs.other_actions:
        ctx.cite(
            movement.multi_action_penalty,
            "No other action is declared, so the attack is not counted in the penalty.",
        )
    roll = attack_roll(ctx, inputs.runner, turn, inputs.attack, inputs.attack_target)
    return success_chance(ctx, roll)


def _name(ctx: Context, runs: int) -> str:
    return "No run" if not runs else count(runs, "Run") if most_runs(ctx) > 1 else "Run"


def _summary(ctx: Context, turn: Turn, hit: Fraction | None) -> str:
    parts = [f"{_name(ctx, turn.plan.runs)}: {span(turn.distances)}"]
    if turn.action_penalty:
        parts.append(f"actions at {signed(turn.action_penalty)}")
    if turn.footing:
        parts.append(f"{percent(turn.footing.chance)} to stay up")
    if hit is not None and turn.plan.other_actions:
        parts.append(f"{percent(hit)} to hit")
    if turn.charge_bonus:
        parts.append(f"{signed(turn.charge_bonus)} damage")
    return ", ".join(parts)


def _sheet(ctx: Context, inputs: RunInputs) -> Sheet:
    turns = [_if_tapped(ctx, inputs, runs) for runs in range(most_runs(ctx) + 1)]
    columns = {
        "Runs": [_runs_cell(ctx, inputs, turn) for turn in turns],
        "Move": [Cell(span(t.distances), output=_shown(inputs, t, "max_in")) for t in turns],
        "Penalty": [_penalty_cell(inputs, turn) for turn in turns],
    }
    if any(turn.footing for turn in turns):
        columns["Stay up"] = [_footing_cell(inputs, turn) for turn in turns]
    if inputs.attack and inputs.other_actions:
        columns["To hit"] = [_hit_cell(ctx, inputs, turn) for turn in turns]
    lines = [
        Line(cells, action=_tap(turn.plan), current=turn.plan.runs == inputs.runs)
        for turn, *cells in zip(turns, *columns.values(), strict=True)
    ]
    return Sheet("", list(columns), lines)


def _if_tapped(ctx: Context, inputs: RunInputs, runs: int) -> Turn:
    """The turn with this many Runs, giving up any other actions that no longer fit."""
    others = min(inputs.other_actions, actions_left(ctx, runs))
    tapped = inputs.but(runs=runs, other_actions=others, charge=inputs.charge and others > 0)
    return take_turn(ctx, inputs.runner, tapped.plan)


def _tap(plan: Plan) -> Action:
    return Action(
        set={"runs": plan.runs, "other_actions": plan.other_actions, "charge": plan.charge}
    )


def _shown(inputs: RunInputs, turn: Turn, output: str) -> str:
    return output if turn.plan.runs == inputs.runs else ""


def _runs_cell(ctx: Context, inputs: RunInputs, turn: Turn) -> Cell:
    others, note = turn.plan.other_actions, ""
    if others < inputs.other_actions:
        note = f"only {count(others, 'other')}" if others else "nothing else"
    elif turn.charge_bonus:
        note = f"{signed(turn.charge_bonus)} damage"
    return Cell(_name(ctx, turn.plan.runs), note)


def _penalty_cell(inputs: RunInputs, turn: Turn) -> Cell:
    penalty, output = turn.action_penalty, _shown(inputs, turn, "action_penalty")
    return Cell(number(penalty), tone="" if penalty else "quiet", output=output)


def _footing_cell(inputs: RunInputs, turn: Turn) -> Cell:
    if not turn.footing:
        return Cell("no roll", tone="quiet")
    roll, checks = turn.footing.roll, turn.footing.checks
    note = f"{roll} ×{checks}" if checks > 1 else str(roll)
    return chance_cell(turn.footing.chance, note, output=_shown(inputs, turn, "chance"))


def _hit_cell(ctx: Context, inputs: RunInputs, turn: Turn) -> Cell:
    if inputs.attack is None or not turn.plan.other_actions:
        return Cell("—", tone="quiet")
    roll = attack_roll(ctx, inputs.runner, turn, inputs.attack, inputs.attack_target)
    output = _shown(inputs, turn, "attack_chance")
    return chance_cell(success_chance(ctx, roll), str(roll), output=output)


def _advice(ctx: Context, inputs: RunInputs, turn: Turn) -> Iterator[Block]:
    if turn.footing:
        yield Note(
            f"Fail Athletics and you are prone and Shaken after {inches(turn.free_move)}.",
            tone="quiet",
            rule=rulings.WHERE_YOU_FALL.id,
        )
    if not (inputs.attack and inputs.other_actions) and actions_left(ctx, inputs.runs):
        die = inputs.attack.key if inputs.attack else RunInputs.athletics.start(ctx.rules)
        attack = {"attack": die, "other_actions": max(1, inputs.other_actions)}
        yield Buttons([Action("Add an attack", set=attack)])


_RUNS = Axis("runs", range(data.MOST_ACTIONS.value + 1))

DISTANCES = Lookup(
    "swade.distance-lookup",
    "Most inches in a turn, on normal ground",
    run.id,
    "max_in",
    Axis("pace", range(3, 11)),
    _RUNS,
)
HITTING = Lookup(
    "swade.attack-lookup",
    "A Wild Card’s chance to hit the usual target after running",
    run.id,
    "attack_chance",
    Axis("attack", [die.key for die in data.TRAIT_DICE]),
    Axis("runs", range(data.MOST_ACTIONS.value)),
    {"other_actions": 1},
)
STAYING_UP = Lookup(
    "swade.footing-lookup",
    "A Wild Card’s chance to stay up on Difficult Ground, with no other action",
    run.id,
    "chance",
    Axis("athletics"),
    Axis("runs", range(1, data.MOST_ACTIONS.value + 1)),
    {"ground": "difficult"},
    only_if={"running-action": True},
)
