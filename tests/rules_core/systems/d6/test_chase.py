import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules_core import Buttons, InputError, Roll
from tests.rules_core.systems.d6 import by_hand as by_hand
from tests.support.cases import BOOK, outputs


class Mover:
    def __init__(self, move, dice, speed, vehicle=False):
        self.move, self.dice, self.speed, self.vehicle = move, dice, speed, vehicle

    def fields(self, role):
        return {
            f"{role}_move": self.move,
            f"{role}_skill": f"{self.dice}D",
            f"{role}_speed": by_hand.SPEEDS[self.speed],
            f"{role}_vehicle": self.vehicle,
        }

    def round(self, state, terrain, total):
        """The metres covered and the next state, if the dice make `total(dice)`."""
        speed, lost, resting = state
        speed = min(self.speed, speed + (1 if self.vehicle else 2))
        needed = by_hand.difficulty(speed, terrain)
        if resting or (needed and self.dice <= lost):
            return 0, (0, 0, False)
        missed_by = needed - total(self.dice - lost) if needed else 0
        share, *after = by_hand.consequence(missed_by, speed, self.vehicle)
        return self.move * by_hand.MULTIPLIERS[speed] * share, tuple(after)

    def every_round(self, state, terrain):
        ways, dice = Counter(), max(1, self.dice - state[1])
        for total in range(56):
            ways[self.round(state, terrain, lambda _, t=total: t)] += by_hand.chance_of(
                total, dice - 1, 1
            )
        ways[self.round(state, terrain, lambda _: 56)] += 1 - sum(ways.values())
        return [(way, chance) for way, chance in ways.items() if chance]


def forecast(pursuer, quarry, terrain, gap, escape, rounds):
    found = outputs(
        "d6.chase",
        **pursuer.fields("pursuer"),
        **quarry.fields("quarry"),
        terrain=by_hand.TERRAINS[terrain],
        gap=gap,
        escape_gap=escape,
        rounds=rounds,
    )
    return [found[key] for key in ("chance", "escape_chance", "running_chance")]


@pytest.mark.parametrize(
    ("pursuer", "quarry", "terrain", "gap", "escape"),
    [
        (Mover(11, 4, 4), Mover(10, 3, 3), 2, 30, 60),
        (Mover(10, 2, 3), Mover(10, 1, 3), 1, 10, 20),
        (Mover(35, 5, 3, True), Mover(13, 4, 4), 3, 7.5, 1000),
        (Mover(10, 3, 2), Mover(10, 3, 2), 0, 5, 6),
        (Mover(0, 3, 2), Mover(0, 3, 2), 0, 5, 6),
    ],
)
def test_short_chases_match_exhaustive_search(pursuer, quarry, terrain, gap, escape):
    ends = [Fraction(0)] * 2
    spread = {(Fraction(gap), (pursuer.speed, 0, False), (quarry.speed, 0, False)): Fraction(1)}
    for rounds in (1, 2, 3):
        before, spread = spread, Counter()
        for (now, first, second), chance in before.items():
            ways = product(pursuer.every_round(first, terrain), quarry.every_round(second, terrain))
            for ((closed, a), p), ((opened, b), q) in ways:
                then = now - closed + opened
                if 0 < then < escape:
                    spread[then, a, b] += chance * p * q
                else:
                    ends[then > 0] += chance * p * q
        expected = [*ends, 1 - sum(ends)]
        found = forecast(pursuer, quarry, terrain, gap, escape, rounds)
        assert found == pytest.approx(expected, abs=1e-9)
        assert [chance == 0 for chance in found] == [chance == 0 for chance in expected]


def test_a_long_chase_matches_real_rolls():
    movers, rng, plays = (Mover(115, 5, 4, True), Mover(175, 4, 3, True)), random.Random(11), 3000
    tally = [0, 0, 0]
    for _ in range(plays):
        gap, states = 400, [(mover.speed, 0, False) for mover in movers]
        for _ in range(10):
            (closed, opened), states = zip(
                *(
                    mover.round(state, 2, lambda dice: by_hand.throw(rng, dice - 1, 1))
                    for mover, state in zip(movers, states, strict=True)
                ),
                strict=True,
            )
            gap += opened - closed
            if not 0 < gap < 1000:
                break
        tally[2 if 0 < gap < 1000 else gap > 0] += 1
    assert min(tally) > plays / 50
    assert forecast(*movers, 2, 400, 1000, 10) == pytest.approx(
        [n / plays for n in tally], abs=0.03
    )


def end_round(played, **rolls):
    blocks = BOOK.calculate("d6.chase", {"played": played, **rolls}).blocks
    [action] = [a for b in blocks if isinstance(b, Buttons) for a in b.actions if a.append]
    return [*played, action.append["played"]]


def test_playing_carries_the_gap_speeds_and_penalties_on():
    # Both need 13. The quarry falls at half of 20 m, while the pursuer covers 22.
    played = end_round([], pursuer_rolled=13, quarry_rolled=5)
    found = outputs("d6.chase", played=played * 2)
    assert (found["gap_m"], found["rounds_played"]) == (3, 1)
    assert (played[0]["quarry_step"], played[0]["quarry_dice_lost"]) == (0, 2)
    # It can only get back up to cruising, which needs no roll.
    found = outputs("d6.chase", played=end_round(played, pursuer_rolled=20))
    assert (found["chance"], found["gap_m"], found["rounds_played"]) == (1, 0, 2)


def test_too_much_is_refused_with_the_limit():
    with pytest.raises(InputError, match="limit is 200,000"):
        outputs("d6.chase", pursuer_move=99_999, gap=500_000, escape_gap=900_000)


def test_a_total_typed_for_one_side_leaves_the_other_sides_dice_alone():
    def throws(**typed):
        answer = BOOK.calculate("d6.chase", {"seed": 5, **typed})
        return next(block.throws for block in answer.blocks if isinstance(block, Roll))

    pursuer, quarry = throws()
    assert (throws(pursuer_rolled=9), throws(quarry_rolled=9)) == ([quarry], [pursuer])
