"""The grid: everyone at a glance, or the squares around whoever is about to move."""

from __future__ import annotations

from collections.abc import Iterable

from rules_core import Action, Context
from rules_core.asking.boards import Grid, Square
from rules_core.results.blocks import Tone
from rules_core.systems.soltherra import movement
from rules_core.systems.soltherra.movement import Payment
from rules_core.systems.soltherra.tracker.fight import Fight, Fighter
from rules_core.systems.soltherra.tracker.rows import affords
from rules_core.systems.soltherra.tracker.squares import Spot, distance
from rules_core.systems.soltherra.tracker.taps import Taps

_SIDE = 7  # the most squares across a phone that are each as wide as a thumb
_WIDEST_TO_ARRANGE = 15
_HOME = Spot(-1, -2)  # the corner that puts new fighters in the middle


def battle_map(ctx: Context, taps: Taps) -> Grid:
    fight, picked = taps.fight, taps.fighter
    spots = [fighter.spot for fighter in fight.standing]
    corner, side = _frame(spots, _HOME, margin=int(taps.intent == "place"))
    squares: dict[Spot, Square] = {}
    if picked and taps.intent in ("move", "place"):
        if taps.intent == "move":
            corner, side = _frame([picked.spot], corner, margin=fight.tier or 0)
        elif side > _WIDEST_TO_ARRANGE:
            corner, side = _frame([picked.spot], corner, margin=_WIDEST_TO_ARRANGE // 2)
        in_view = (spot for spot in picked.spot.around(side) if _inside(spot, corner, side))
        squares = {spot: _destination(ctx, taps, picked, spot) for spot in in_view}
    for fighter in fight.standing:
        squares[fighter.spot] = _token(fight, fighter, _tap(ctx, taps, fighter), fighter is picked)
    return _grid(squares, corner, side)


def watched(fight: Fight, stage: Iterable[Spot]) -> Grid:
    """The grid with nothing to tap, framed once for all the squares that a replay will use."""
    corner, side = _frame(list(stage), Spot(_HOME.x, -(_SIDE // 2)))
    squares = {fighter.spot: _token(fight, fighter, None, False) for fighter in fight.standing}
    return _grid(squares, corner, side, rows=3)


def _frame(spots: list[Spot], corner: Spot, margin: int = 0) -> tuple[Spot, int]:
    """The corner and side of a square view of these spots, moved from `corner` only if it must."""
    xs, ys = [spot.x for spot in spots] or [0], [spot.y for spot in spots] or [0]
    side = max(_SIDE, max(max(xs) - min(xs), max(ys) - min(ys)) + 1 + 2 * margin)

    def start(wanted: int, along: list[int]) -> int:
        return max(min(wanted, min(along) - margin), max(along) + margin + 1 - side)

    return Spot(start(corner.x, xs), start(corner.y, ys)), side


def _inside(spot: Spot, corner: Spot, side: int) -> bool:
    return 0 <= spot.x - corner.x < side and 0 <= spot.y - corner.y < side


def _grid(squares: dict[Spot, Square], corner: Spot, side: int, rows: int = 0) -> Grid:
    """`rows` keeps only that many, across the middle."""
    rows = rows or side
    top = corner.y + (side - rows) // 2
    shown = {
        (spot.x - corner.x, spot.y - top): square
        for spot, square in squares.items()
        if _inside(spot, corner, side) and 0 <= spot.y - top < rows
    }
    return Grid("The grid, with north at the top", side, rows, shown)


def _destination(ctx: Context, taps: Taps, fighter: Fighter, spot: Spot) -> Square:
    label, where = fighter.spot.bearing(spot), {"who": fighter.number, "x": spot.x, "y": spot.y}
    if taps.intent == "place":
        return Square(label, action=taps.declare("place", primary=False, **where))
    # A square at the wrong distance can be tapped too, to hear why not and perhaps be overruled.
    away = distance(ctx, fighter.spot, spot)
    ap = min(away, taps.spend) if away == taps.fight.tier else _usual(ctx, fighter, away).ap
    legal = away == taps.fight.tier and affords(fighter, Payment(away - ap, ap))
    action = taps.declare("move", primary=False, fm=away - ap, ap=ap or None, **where)
    return Square(
        label if legal else f"{label}: not legal", tone="good" if legal else "", action=action
    )


def _usual(ctx: Context, fighter: Fighter, squares: int) -> Payment:
    """FM if there is enough, since AP has other uses."""
    ways = movement.payments(ctx, squares) or [Payment(squares, 0)]
    return next((way for way in ways if affords(fighter, way)), ways[0])


def _tap(ctx: Context, taps: Taps, fighter: Fighter) -> Action:
    if aim := taps.aim_at(fighter):
        return aim
    if fighter is taps.fighter and taps.intent:
        return taps.pick(fighter, taps.intent, taps.spend)
    if taps.intent == "place":
        return taps.pick(fighter, "place")
    if taps.fight.tier is None:
        return taps.pick(fighter, "act", 1)
    return taps.pick(fighter, "move", _usual(ctx, fighter, taps.fight.tier).ap)


def _token(fight: Fight, fighter: Fighter, action: Action | None, picked: bool) -> Square:
    sharing = [each for each in fight.standing if each.spot == fighter.spot]
    done = fighter.landed if fight.tier is None else fighter.paid
    tone: Tone = "quiet" if done else "fair" if fighter.pending else ""
    return Square(
        " and ".join(each.name for each in sharing),
        token=_initials(fighter.name) + ("+" if len(sharing) > 1 else ""),
        tone=tone,
        current=picked,
        action=action,
    )


def _initials(name: str) -> str:
    """`An` for Ansa, `G2` for Goblin 2, `OT` for Old Tam."""
    first, *rest = name.split()
    if not rest:
        return first[:2]
    return first[0] + (rest[-1][:2] if rest[-1].isdigit() else rest[-1][0])
