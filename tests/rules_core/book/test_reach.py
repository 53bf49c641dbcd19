from contextlib import suppress
from dataclasses import replace
from functools import cache
from types import ModuleType

import pytest

from rules_core import (
    Calculator,
    Game,
    HouseRule,
    InputError,
    Inputs,
    Result,
    Rulebook,
    Set,
    Settings,
    Source,
    Value,
    Whole,
    instead_of,
    rule,
)
from rules_core.asking.fields import Flag, OneOf, bare
from rules_core.book.discovery import Contents
from rules_core.book.reach import idle_switches
from rules_core.html.calculators import calculator_html
from rules_core.play.dependence import watching
from tests.support.cases import BOOK

GAME = Game("hike", "Hike", Source("Hike"))
PACE = Value("hike.pace", "Pace", 4)
SLOW = HouseRule("slow", "Slow", "We dawdle.", [Set(PACE.id, 3)])
data = ModuleType("hike_data")
data.STRIDE = PACE


class HikeInputs(Inputs):
    hours = Whole("Hours", 1, 0, 999)


class Walker:
    def far(self, ctx):
        return ctx.value(PACE)


@rule("hike.rest", "Rest", "Rest after {hike.pace} km.")
def rest(ctx):
    return 1


@cache
def kept():
    return PACE


def book_with(work, *house):
    walk = Calculator("hike.walk", "Walk", HikeInputs, lambda *given: Result(str(work(*given)), {}))
    return Rulebook(Settings([]), Contents([GAME], [PACE, rest, walk], [SLOW, *house]))


@pytest.mark.parametrize(
    "work",
    [
        lambda ctx, inputs: ctx.value(PACE) if inputs.hours == 731 else 0,
        lambda ctx, inputs: ctx.value(data.STRIDE),
        lambda ctx, inputs: ctx.value(getattr(data, "stride".upper())),
        lambda ctx, inputs: Walker().far(ctx),
        lambda ctx, inputs: ctx.value(kept()),
        lambda ctx, inputs, paces=({"usual": PACE},): ctx.value(paces[0]["usual"]),
        lambda ctx, inputs: ctx.rules.quote(f"{GAME.id}.pace"),
        lambda ctx, inputs: "slow" in ctx.rules.house,
    ],
)
def test_a_switch_stays_however_the_calculator_comes_by_the_entry(work):
    assert idle_switches(book_with(work)) == {}


def test_a_switch_goes_from_a_calculator_that_it_cannot_change():
    book = book_with(lambda ctx, inputs: rest(ctx))
    assert idle_switches(book) == {"hike.walk": ["slow"]}
    sent = replace(book.settings, idle_switches=idle_switches(book)).to_json()
    walk = book.entries["hike.walk"]
    in_browser = Rulebook(Settings.from_json(sent), Contents([GAME], [PACE, rest, walk], [SLOW]))
    assert "data-house-rule" in calculator_html(book.rules(), walk, {}, "x")
    assert "data-house-rule" not in calculator_html(in_browser.rules(), walk, {}, "x")


def test_a_switch_stays_if_another_house_rule_makes_it_matter():
    paced = instead_of(rest, "Rest by the pace.")(lambda ctx: ctx.value(PACE))
    other = HouseRule("paced", "Paced", "It suits us.", [paced])
    assert idle_switches(book_with(lambda ctx, inputs: rest(ctx), other)) == {}


def test_no_built_in_calculator_is_seen_to_use_an_entry_said_to_be_out_of_its_reach():
    book = Rulebook()
    book.house_rules |= {
        id: HouseRule(id.replace(".", "-"), id, "", [Set(id, 0)]) for id in book.entries
    }
    idle = idle_switches(book)
    assert "d6-speeds" in idle["d6.roll"]
    for calculator in BOOK.every(Calculator):
        rules, asked = watching(BOOK.rules(list(BOOK.house_rules)))
        tries = [{}]
        for name, field in calculator.inputs.fields.items():
            if isinstance(kind := bare(field), OneOf | Flag):
                tries.append(
                    {name: "true" if isinstance(kind, Flag) else [*kind.options(rules)][-1]}
                )
        for values in tries:
            with suppress(InputError):
                calculator.answer(rules, values)
        assert asked
        assert {id.replace(".", "-") for id in asked}.isdisjoint(idle.get(calculator.id, ()))
