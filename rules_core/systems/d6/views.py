"""The tables on the pages, worked out from the rules in play."""

from __future__ import annotations

from functools import lru_cache

from rules_core import Action, Block, Cell, Context, Line, Note, Sheet, view
from rules_core.systems.d6 import BASE, catalog, data, failures, journeys, movement, rulings
from rules_core.systems.d6.catalog import Mover
from rules_core.systems.d6.data import Failure, Speed, Terrain
from rules_core.text import count, number, share, signed


@view("d6.terrain-table", "Terrain", shows=[data.TERRAINS])
def terrain_table(ctx: Context) -> list[Block]:
    levels = ctx.current(data.LEVELS)
    lines = [
        Line([Cell(terrain.label, levels[terrain.key].span), terrain.on_foot, terrain.in_water])
        for terrain in ctx.current(data.TERRAINS)
    ]
    return [
        Sheet("Terrain and its difficulty", ["Terrain", "On foot", "In water"], lines, stacked=True)
    ]


@view("d6.level-table", "Difficulty levels", shows=[data.LEVELS])
def level_table(ctx: Context) -> list[Block]:
    lines = [
        Line([level.label, level.span, str(movement.usual_number(level))])
        for level in ctx.current(data.LEVELS)
    ]
    return [Sheet("Difficulty levels", ["Level", "Band", "We use"], lines)]


def _cost(ctx: Context, speed: Speed, terrain: Terrain) -> str:
    if speed.alone:
        return "nothing else"
    return "an action" if movement.is_action(ctx, speed, terrain, False) else "free"


@view("d6.speed-table", "The four speeds", shows=[data.SPEEDS])
def speed_table(ctx: Context) -> list[Block]:
    terrains = ctx.current(data.TERRAINS)
    rough = [terrain for terrain in terrains if movement.is_rough(ctx, terrain)]
    easier = [terrain for terrain in terrains if terrain not in rough]
    groups = {f"{g[0].label} to {g[-1].label}": g[0] for g in (easier, rough) if g}

    def cell(speed: Speed, terrain: Terrain) -> Cell:
        shift = movement.level_shift(ctx, speed, terrain in rough)
        roll = "no roll" if shift is None else f"roll {movement.shift_in_words(shift)}"
        return Cell(_cost(ctx, speed, terrain).capitalize(), roll)

    lines = [
        Line(
            [
                Cell(speed.label, f"{share(speed.multiplier)} × Move, {speed.feels_like}"),
                *(cell(speed, terrain) for terrain in groups.values()),
            ]
        )
        for speed in ctx.current(data.SPEEDS)
    ]
    return [
        Sheet("What each speed costs", ["Speed", *groups], lines),
        Note(f"Terrain counts as rough from {rough[0].label} up.", tone="quiet"),
    ]


@view("d6.matrix", "Speed by terrain")
def matrix(ctx: Context) -> list[Block]:
    def cell(speed: Speed, terrain: Terrain) -> Cell:
        level = movement.roll_level(ctx, speed, terrain)
        pick = Action(set={"speed": speed.key, "terrain": terrain.key}, calculator="d6.move")
        if level:
            return Cell(str(movement.usual_number(level)), level.span, action=pick)
        action = movement.is_action(ctx, speed, terrain, False)
        return Cell("action" if action else "free", tone="" if action else "good", action=pick)

    speeds = ctx.current(data.SPEEDS)
    lines = [
        Line([terrain.label, *(cell(speed, terrain) for speed in speeds)])
        for terrain in ctx.current(data.TERRAINS)
    ]
    return [Sheet("The number to roll", ["Terrain", *(speed.label for speed in speeds)], lines)]


@view(
    "d6.failure-table",
    "The failure table",
    shows=[data.CHARACTER_FAILURES, data.VEHICLE_FAILURES],
    source=BASE,
)
def failure_table(ctx: Context) -> list[Block]:
    def line(failure: Failure, vehicle: bool) -> Line:
        part = "full" if failure.covered == 1 else share(failure.covered)
        words = [f"{part} distance", *failures.costs(failure, vehicle)]
        if failure.damage is not None:
            words.append(
                "collision damage" + (f" {signed(failure.damage)}D" if failure.damage else "")
            )
        return Line([failure.span, Cell(failure.label, "; ".join(words))])

    sheets = [
        Sheet(
            who,
            ["Missed by", "What happens"],
            [line(f, vehicle) for f in failures.failure_table(ctx, vehicle)],
        )
        for who, vehicle in (("Characters", False), ("Vehicles", True))
    ]
    ruled = "What a collision costs in distance and time is our ruling:"
    return [*sheets, Note(ruled, tone="quiet", rule=rulings.AFTER_COLLISION.id)]


@view("d6.atmosphere-table", "Space to atmosphere", shows=[data.ATMOSPHERE], source=BASE)
def atmosphere_table(ctx: Context) -> list[Block]:
    fastest = ctx.current(data.SPEEDS).rows[-1]
    lines = [
        Line(
            [
                row.label,
                str(row.move),
                number(journeys.km_per_hour(ctx, movement.distance(ctx, row.move, fastest)), 0),
            ],
            action=Action(set={"space": row.key}, calculator="d6.travel"),
        )
        for row in ctx.current(data.ATMOSPHERE)
    ]
    return [Sheet("A starship in the air", ["Rating", "Move", f"{fastest.label} km/h"], lines)]


@view("d6.catalog", "Move catalog", shows=[catalog.MOVERS])
def move_catalog(ctx: Context) -> list[Block]:
    lines = [_catalog_line(ctx, mover) for mover in ctx.current(catalog.MOVERS)]
    note = "† A base-game figure, read in fan editions rather than in print."
    if own := ctx.rules.book.listings.get(catalog.MOVERS.id):
        note += f" This site has added or changed {count(len(own), 'row')}."
    sheet = Sheet("Move catalog", ["Name", "Kind", "Move"], lines, catalog=True)
    return [sheet, Note(note, tone="quiet")]


_figure = lru_cache(maxsize=1024)(number)  # thousands of rows share a few Moves


def _catalog_line(ctx: Context, mover: Mover) -> Line:
    move, note = mover.move or 0, "" if mover.maximum is None else f"up to {_figure(mover.maximum)}"
    if mover.space is not None:
        move = journeys.move_in_air(ctx, ctx.current(data.ATMOSPHERE)[str(mover.space)])
        note = f"in air; Space {mover.space}"
    fill = {
        "move": move,
        "rolled": "",
        "mode": "native" if mover.way else "ground",
        "vehicle": mover.vehicle,
    }
    cells = [
        Cell(mover.label, "; ".join(filter(None, (mover.way, mover.notes, mover.source)))),
        Cell(f"{mover.kind}†" if mover.base else mover.kind, tone="quiet"),
        Cell(_figure(move), note, order=move),
    ]
    tap = Action(set=fill, calculator="d6.move")
    return Line(cells, action=tap, anchor=f"d6.catalog--{mover.key}")
