"""The best way over a route, by dynamic programming on exact roll odds.

A place's value is a table: the chance of arriving from there, for each number of rounds and of
Character Points in hand. One pass back from the finish therefore answers every deadline at once.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from rules_core import Context
from rules_core.systems.d6 import data, failures
from rules_core.systems.d6.tactics.chances import CERTAIN, Chances, weights_for
from rules_core.systems.d6.tactics.routes import Stretch
from rules_core.systems.d6.tactics.runners import Momentum, Runner, Stride

_ROUNDING = 1024  # in parts of CERTAIN: chances as close as this are equal

Place = tuple[int, int, int]
"""Position in units, speed step, and dice lost this round."""
Branch = tuple[float, Place | None, int]
"""A chance, where it leads (None is the finish), and how many rounds it takes."""
_Outcome = tuple[int, int, int, bool]
"""Units covered, then the step and dice lost that follow, and whether the next round is lost."""


class Option(NamedTuple):
    """One thing to do in a round. `branches` match the stride's endings, unless standing still."""

    step: int
    goal: int
    points: int
    stride: Stride | None
    branches: list[Branch]


class _Roll(NamedTuple):
    """A stride's chances, as a weight for each outcome of its leg."""

    points: int
    stride: Stride | None
    weights: list[int]
    outcome_of_ending: list[int]


class _Leg(NamedTuple):
    """A move to one goal. Each number of points has a roll, and all have the same outcomes."""

    goal: int
    rolls: list[_Roll]
    outcomes: list[tuple[Place | None, bool]]


_STANDING = _Roll(0, None, [CERTAIN], [0])


class Planner:
    """With `hold`, the only choice left is when to spend points: the speed is kept to that step.

    With `upright`, someone who falls across the finish must spend another round there.
    """

    def __init__(
        self,
        ctx: Context,
        runner: Runner,
        route: list[Stretch],
        start: Momentum,
        points: int,
        horizon: int,
        hold: int | None = None,
        upright: bool = False,
    ) -> None:
        self._runner, self._horizon, self._hold = runner, horizon, hold
        self._upright = upright
        self.start: Place = (0, start.step, start.dice_lost)
        self.points = points
        self._most_points = min(points, ctx.value(data.POINTS_ON_MOVEMENT))
        least = ctx.value(data.LEAST_SHARE)
        shares = [row.covered for row in failures.failure_table(ctx, runner.vehicle)]
        lengths = [m * share for m in runner.distances for share in {Fraction(1), least, *shares}]
        self.scale = lcm(*(each.denominator for each in [*lengths, *(s.metres for s in route)]))
        self._full = [self._units(metres) for metres in runner.distances]
        self._least = [self._units(metres * least) for metres in runner.distances]
        self._edges = list(accumulate(self._units(stretch.metres) for stretch in route))
        terrains = ctx.current(data.TERRAINS)
        self._ground = [terrains.position(stretch.terrain.key) for stretch in route]
        self._terrains = terrains.rows
        self._reach = [runner.within_reach(step) for step in range(len(self._full))]
        self._rolls: dict[tuple[int, int, int], tuple[list[_Roll], list[_Outcome]]] = {}
        # Keyed by the speed moved at, which many places share whatever speed they had.
        self._legs: dict[Place, list[_Leg]] = {}
        # The most rounds that can be left when a move is made. Longer deadlines are not worked out.
        self._most_rounds: dict[Place, int] = {}
        self._chances = Chances(horizon, points)
        self._tables: dict[Place | None, int] = {None: self._chances.certain}
        self._soonest = horizon + 1
        self._solve(self._explore())

    def chance(self, rounds: int) -> Fraction:
        """Of arriving from the start within so many rounds."""
        chance = self.chance_from(self.start, rounds, self.points)
        # A chance too small to hold is still a chance, unless it hangs on points not in hand.
        unaided = (rolls[0].stride for rolls, _ in self._rolls.values() if rolls[1:])
        needs_points = any(stride and not stride.move.chance for stride in unaided)
        possible = rounds >= self._soonest and not needs_points
        return max(chance, Fraction(1, CERTAIN)) if possible else chance

    def chance_from(self, place: Place | None, rounds: int, points: int) -> Fraction:
        table = self._tables.get(place, 0)
        return Fraction(self._chances.at(table, max(0, rounds), points), CERTAIN)

    def best(self, place: Place, rounds: int, points: int) -> Option | None:
        """Among equals: the fewest points, the safest roll, and then the likeliest to be early."""
        if not self.chance_from(place, rounds, points):
            return None
        at = self._chances.at
        moves = [
            (key[1], leg, roll, table)
            for key in self._choices(place)
            for leg in self._legs[key]
            for roll, table in zip(leg.rolls, self._tables_for(leg, rounds), strict=True)
        ]
        top = max(at(table, rounds, points) for *_, table in moves)
        enough = top if top == CERTAIN else top - min(_ROUNDING, top // _ROUNDING)

        def merit(move: tuple[int, _Leg, _Roll, int]) -> tuple[int, Fraction | int, int]:
            _, _, roll, table = move
            # Standing still is safest only while there is a penalty to wait out.
            safety = roll.stride.move.chance if roll.stride else 1 if place[2] else -1
            return -roll.points, safety, sum(at(table, left, points) for left in range(rounds))

        step, leg, roll, _ = max(
            (move for move in moves if at(move[3], rounds, points) >= enough), key=merit
        )
        chances = [float(each.chance) for each in roll.stride.endings] if roll.stride else [1.0]
        outcomes = [leg.outcomes[index] for index in roll.outcome_of_ending]
        branches = [(p, to, 1 + rests) for p, (to, rests) in zip(chances, outcomes, strict=True)]
        return Option(step, leg.goal, roll.points, roll.stride, branches)

    def _choices(self, place: Place) -> list[Place]:
        """The keys in `_legs` of all that can be done from a place."""
        position, step, lost = place
        if self._hold is None:
            keys = [(position, to, lost if to else 0) for to in self._reach[step]]
            return list(filter(self._legs_at, keys))
        held = (position, self._runner.towards(step, self._hold), lost)
        if self._legs_at(held):
            return [held]
        stop = (position, 0, 0)
        return [stop] if 0 in self._reach[step] and self._legs_at(stop) else []

    def _legs_at(self, key: Place) -> list[_Leg]:
        legs = self._legs.get(key)
        if legs is None:
            legs = self._legs[key] = self._find_legs(*key)
        return legs

    def _find_legs(self, position: int, step: int, lost: int) -> list[_Leg]:
        edges, farthest = self._edges, position + self._full[step]
        first, finish = bisect_right(edges, position), edges[-1]
        if step == 0:
            here = (position, 0, 0) if position < finish else None
            return [_Leg(position, [_STANDING], [(here, False)])]
        if position >= finish:
            return []
        arrives_stopped = not self._upright
        goals = [farthest]
        if self._hold is None:
            goals += [e for e in edges[first:-1] if position + self._least[step] <= e < farthest]
        legs = []
        for goal in goals:
            ground = max(self._ground[first : bisect_left(edges, goal) + 1])
            rolls, outcomes = self._rolls_for(step, ground, lost)
            places: list[tuple[Place | None, bool]] = []
            for units, to, then_lost, rests in outcomes:
                reached = position + units if position + units < goal else goal
                arrived = reached >= finish and (to or arrives_stopped)
                places.append((None, False) if arrived else ((reached, to, then_lost), rests))
            if rolls:
                legs.append(_Leg(goal, rolls, places))
        return legs

    def _rolls_for(self, step: int, ground: int, lost: int) -> tuple[list[_Roll], list[_Outcome]]:
        if (step, ground, lost) not in self._rolls:
            rolls: list[_Roll] = []
            outcomes: dict[_Outcome, int] = {}
            for spent in range(self._most_points + 1):
                stride = self._runner.stride(step, self._terrains[ground], lost, spent)
                if stride is None:
                    break
                ends = [(self._units(each.metres), *each.after) for each in stride.endings]
                indices = [outcomes.setdefault(end, len(outcomes)) for end in ends]
                weights = [0] * len(outcomes)  # outcomes found later are not this roll's
                chances = weights_for([ending.chance for ending in stride.endings])
                for index, chance in zip(indices, chances, strict=True):
                    weights[index] += chance
                rolls.append(_Roll(spent, stride, weights, indices))
                if stride.move.chance == 1:
                    break  # points would be wasted
            self._rolls[step, ground, lost] = rolls, list(outcomes)
        return self._rolls[step, ground, lost]

    def _units(self, metres: Fraction) -> int:
        return metres.numerator * self.scale // metres.denominator

    def _explore(self) -> dict[Place, list[Place]]:
        """Every place that can be reached with the finish still in range, and its choices."""
        found: dict[Place, list[Place]] = {}
        due: list[set[Place | None]] = [{self.start}, *(set() for _ in range(self._horizon + 1))]
        top_step = len(self._full) if self._hold is None else max(self._hold, self.start[1])
        finish, fastest = self._edges[-1], max(self._full[: top_step + 1])
        for played in range(self._horizon):
            hopeful = finish - fastest * (self._horizon - played)
            for place in due[played]:
                if place is None or place in found or place[0] < hopeful:
                    continue
                found[place] = self._choices(place)
                for key in found[place]:
                    if key not in self._most_rounds:
                        self._most_rounds[key] = self._horizon - played
                        for leg in self._legs[key]:
                            for after, rests in leg.outcomes:
                                due[played + 1 + rests].add(after)
        self._soonest = next((n for n, places in enumerate(due) if None in places), self._soonest)
        return found

    def _solve(self, found: dict[Place, list[Place]]) -> None:
        # Standing still leads to (position, 0, 0), which this order puts first at its position.
        order = sorted(found, key=lambda place: (-place[0], place[1], place[2]))
        stalls = any(not units for _, ends in self._rolls.values() for units, *_ in ends)
        best = self._chances.best
        for _ in range(self._horizon if stalls else 1):  # a mishap that gains nothing is a loop
            known: dict[Place, int] = {}
            for place in order:
                for key in found[place]:
                    if key not in known or not key[1]:
                        legs, most = self._legs[key], self._most_rounds[key]
                        known[key] = best([t for leg in legs for t in self._tables_for(leg, most)])
                self._tables[place] = best([known[key] for key in found[place]])

    def _tables_for(self, leg: _Leg, most_rounds: int) -> list[int]:
        """One for each of its rolls."""
        get, chances = self._tables.get, self._chances
        after = [
            get(to, 0) << chances.a_round if rests else get(to, 0) for to, rests in leg.outcomes
        ]
        return [chances.before(roll.weights, after, roll.points, most_rounds) for roll in leg.rolls]
