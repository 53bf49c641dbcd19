"""The state of a fight at one moment."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules_core import Cell, InputError
from rules_core.results.blocks import Tone
from rules_core.systems.soltherra.data import Condition
from rules_core.systems.soltherra.movement import Payment
from rules_core.systems.soltherra.tracker.records import Declaration
from rules_core.systems.soltherra.tracker.squares import Spot


@dataclass
class Pending:
    """An action that has been paid for, and lands in `steps_left` more steps."""

    name: str
    target: Fighter | None
    steps_left: int


@dataclass(eq=False)
class Fighter:
    number: int
    name: str
    speed: int
    ap: int
    reach: int
    condition: Condition
    pool: int
    spot: Spot
    out: bool = False
    pending: Pending | None = None
    # This round:
    fm_spent: int = 0
    ap_spent: int = 0
    # This step:
    paid: Payment | None = None
    came_from: Spot | None = None
    chasing: Fighter | None = None
    landed: Cell | None = None

    @property
    def fm_left(self) -> int:
        return max(0, self.pool - self.fm_spent)

    @property
    def ap_left(self) -> int:
        return max(0, self.ap - self.ap_spent)


class Event(NamedTuple):
    round: int
    step: int
    text: str
    tone: Tone


class Refusal(NamedTuple):
    """`declaration` is there if the GM may allow it anyway."""

    problem: InputError
    declaration: Declaration | None


@dataclass
class Fight:
    """`tier` is the call now open, or None once actions are being named.

    `clock` counts the calls and steps gone by. `news` and `refusal` are from the last declaration.
    """

    fighters: list[Fighter] = field(default_factory=list)
    grid: bool = False
    round: int = 1
    step: int = 1
    tier: int | None = 1
    clock: int = 0
    log: list[Event] = field(default_factory=list)
    news: list[Event] = field(default_factory=list)
    refusal: Refusal | None = None

    @property
    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if not fighter.out]

    def copy(self) -> Fight:
        return replace(
            self, fighters=deepcopy(self.fighters), log=list(self.log), news=list(self.news)
        )

    def taken(self, but: Fighter | None = None) -> dict[Spot, Fighter]:
        return {fighter.spot: fighter for fighter in self.standing if fighter is not but}

    def note(self, text: str, tone: Tone = "") -> None:
        event = Event(self.round, self.step, text, tone)
        self.log.append(event)
        self.news.append(event)
