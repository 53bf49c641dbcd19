"""The roster: for each fighter, what is left and one button for each thing they can do now."""

from __future__ import annotations

from rules_core import Cell, Context
from rules_core.asking.boards import Member, Roster
from rules_core.results.blocks import Tone
from rules_core.systems.soltherra import movement
from rules_core.systems.soltherra.movement import Payment
from rules_core.systems.soltherra.tracker import prompts
from rules_core.systems.soltherra.tracker.fight import Fight, Fighter
from rules_core.systems.soltherra.tracker.taps import Taps
from rules_core.text import count

_QUICK_COSTS = (1, 2, 3)  # as many as fit in a row; dearer actions are in a fighter's details


def roster(ctx: Context, taps: Taps, steps: int) -> Roster:
    members = []
    for fighter in taps.fight.fighters:
        picked = fighter is taps.fighter
        aim = taps.aim_at(fighter)
        tap = aim or taps.pick(fighter, "place" if taps.intent == "place" else "details")
        members.append(
            Member(
                Cell(
                    fighter.name, _pools(fighter), tone="quiet" if fighter.out else "", action=tap
                ),
                [Cell("Target", action=aim)] if aim else choices(ctx, taps, fighter, steps),
                status=_status(taps.fight, fighter, steps),
                current=picked,
                details=prompts.details(ctx, taps, fighter)
                if picked and taps.intent == "details"
                else (),
            )
        )
    return Roster("Fighters", members)


def watched(fight: Fight, steps: int) -> Roster:
    """The roster with nothing to tap."""
    members = [
        Member(
            Cell(fighter.name, _pools(fighter)),
            [done] if (done := _done(fight, fighter, steps)) else [],
            status=_status(fight, fighter, steps),
        )
        for fighter in fight.fighters
    ]
    return Roster("Fighters", members)


def _pools(fighter: Fighter) -> str:
    return f"FM {fighter.fm_left}/{fighter.pool} · AP {fighter.ap_left}/{fighter.ap}"


def _due(fight: Fight, steps_left: int, steps: int) -> str:
    if not steps_left:
        return "this step"
    step = fight.step + steps_left
    return f"step {step}" if step <= steps else f"in {count(steps_left, 'step')}"


def _status(fight: Fight, fighter: Fighter, steps: int) -> Cell | None:
    """While moving, a coming attack matters most; while acting, it is beside the name instead."""
    action = fighter.pending
    if action and fight.tier is not None:
        target = f" → {action.target.name}" if action.target else ""
        return Cell(f"Lands {_due(fight, action.steps_left, steps)}{target}", tone="fair")
    return Cell(fighter.condition.label, tone="bad") if fighter.condition.fm_lost else None


def _done(fight: Fight, fighter: Fighter, steps: int) -> Cell | None:
    """What the fighter has declared for this part of the step, if anything."""
    if fighter.out:
        return Cell("Out", tone="quiet")
    if fight.tier is None:
        if not (action := fighter.pending):
            return fighter.landed
        what = f"→ {action.target.name}" if action.target else action.name
        return Cell(f"Lands {_due(fight, action.steps_left, steps)}", what, tone="fair")
    if not fighter.paid:
        return None
    done = f"Chasing {fighter.chasing.name}" if fighter.chasing else "Moved"
    return Cell(done, str(fighter.paid), tone="quiet")


def choices(ctx: Context, taps: Taps, fighter: Fighter, steps: int) -> list[Cell]:
    fight = taps.fight
    if done := _done(fight, fighter, steps):
        return [done]
    if taps.intent == "place":
        return []
    if fight.tier is None:
        return [_act(taps, fighter, ap) for ap in _QUICK_COSTS]
    ways = movement.payments(ctx, fight.tier)
    cells = [_move(taps, fighter, payment) for payment in ways]
    if ways and not ways[0].ap and len(fight.standing) > 1:
        chase = taps.pick(fighter, "chase")
        cells.append(Cell("Chase", tone="" if affords(fighter, ways[0]) else "quiet", action=chase))
    return cells


def affords(fighter: Fighter, payment: Payment) -> bool:
    return payment.fm <= fighter.fm_left and payment.ap <= fighter.ap_left


def _move(taps: Taps, fighter: Fighter, payment: Payment) -> Cell:
    if taps.fight.grid:
        action = taps.pick(fighter, "move", payment.ap)
    else:
        action = taps.declare("move", who=fighter.number, fm=payment.fm, ap=payment.ap or None)
    first, _, second = str(payment).partition(" + ")
    tone: Tone = "" if affords(fighter, payment) else "quiet"
    return Cell(first, second and f"+{second}", tone=tone, action=action)


def _act(taps: Taps, fighter: Fighter, ap: int) -> Cell:
    if taps.fight.grid:
        action = taps.pick(fighter, "act", ap)
    else:
        action = taps.declare("act", who=fighter.number, ap=ap)
    return Cell(f"{ap} AP", tone="" if ap <= fighter.ap_left else "quiet", action=action)
