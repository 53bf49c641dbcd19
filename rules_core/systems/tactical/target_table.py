"""Turning the chances of being picked into a table for a die that a GM really owns."""

from __future__ import annotations

from fractions import Fraction
from math import lcm

from rules_core import Cup, Die, Line, Sheet, Throw

YOU = "You"

_COMMON_DICE = (4, 6, 8, 10, 12, 20)
_PERCENTILE = 100


def target_faces(you: Fraction, allies: int) -> tuple[int, dict[str, int]]:
    """A die, and how many of its faces each target has. Any that are left over are rolled again."""
    shares = {YOU: you} | {f"Ally {n}": (1 - you) / allies for n in range(1, allies + 1)}
    if _faces_needed(shares) > _PERCENTILE:
        shares = {YOU: you, "An ally, picked evenly": 1 - you}
    needed = _faces_needed(shares)
    sides = _best_die(needed)
    used = sides - sides % needed
    return sides, {who: int(share * used) for who, share in shares.items()}


def target_table(title: str, you: Fraction, allies: int) -> Sheet:
    """Exact, never rounded."""
    sides, faces = target_faces(you, allies)
    faces["Roll again"] = sides - sum(faces.values())
    lines, first = [], 1
    for who, many in faces.items():
        if many:
            lines.append(Line([str(first) if many == 1 else f"{first}–{first + many - 1}", who]))
        first += many
    how = ", a d10 for each digit" if sides > _PERCENTILE else ""
    return Sheet(f"{title}: roll a d{sides}{how}", [f"d{sides}", "It goes for"], lines)


def choose_target(cup: Cup, you: Fraction, allies: int) -> tuple[str, Throw]:
    """Whom it goes for, on the same die and table that the GM is offered."""
    sides, faces = target_faces(you, allies)
    dice: list[Die] = []
    while True:
        which, die = cup.pick([*faces.values(), sides - sum(faces.values())])
        if which < len(faces):
            return list(faces)[which], Throw(f"Its target, on a d{sides}", [*dice, die])
        dice.append(die.dropped())


def _faces_needed(shares: dict[str, Fraction]) -> int:
    return lcm(*(share.denominator for share in shares.values()))


def _best_die(needed: int) -> int:
    """The common die that is least often rolled again, or failing that, d10s read as digits."""
    fitting = [sides for sides in _COMMON_DICE if sides >= needed]
    if fitting:
        return min(fitting, key=lambda sides: Fraction(sides % needed, sides))
    return int(10 ** len(str(needed - 1)))
