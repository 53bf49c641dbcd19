from fractions import Fraction

import pytest

from rules_core import (
    Axis,
    Choice,
    DataError,
    Example,
    Flag,
    Game,
    HouseRule,
    Inputs,
    Lookup,
    Number,
    Quantity,
    Remove,
    Result,
    Row,
    Rule,
    Rulebook,
    Settings,
    Source,
    Table,
    calculator,
    view,
)
from rules_core.asking.backwards import Goal, Sweep
from rules_core.book.checks import faults
from rules_core.book.discovery import Contents
from rules_core.html.calculators import calculator_html

GAME = Game("haul", "Haul", Source("Haul"))
ANSWERED = []


class CarryInputs(Inputs):
    load = Number("Load", 1.5, 0.5, 5)
    grip = Number("Grip", Fraction(1, 10), 0.1, Fraction(1, 2))
    uphill = Flag("Uphill")
    pack = Choice("Pack", {"sack": "Sack", "frame": "Frame"})


@calculator("haul.carry", "Carry", CarryInputs)
def carry(ctx, inputs):
    ANSWERED.append(inputs)
    chance = 1 - inputs.load / (5 if inputs.uphill else 10)
    return Result("Carried", {"chance": chance, "mean": Quantity(inputs.load / 3)})


def book_of(*entries, house=()):
    return Rulebook(Settings([__name__]), Contents([GAME], [carry, *entries], list(house)))


def lookup(id="haul.lookup", **changes):
    axes = {"rows": Axis("load", [1, 2]), "columns": Axis("uphill")}
    return Lookup(id, "Loads", **{"calculator": carry.id, "output": "chance", **axes, **changes})


def test_an_axis_on_a_flag_tries_both():
    sheet = lookup().sheet(book_of().rules())
    assert sheet.headings[1:] == ["No", "Yes"]
    assert [line.cells for line in sheet.lines] == [["1", "90%", "80%"], ["2", "80%", "60%"]]


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ({"output": "chanse"}, "no output “chanse”. Did you mean “chance”?"),
        ({"calculator": "haul.cary"}, "no calculator “haul.cary”"),
        ({"rows": Axis("lode", [1])}, "no field “lode”"),
        ({"rows": Axis("load")}, "List the values to try"),
        ({"rows": Axis("pack", ["sack", "fram"])}, "“fram” will not do"),
        ({"rows": Axis("uphill")}, "both vary uphill"),
        ({"fixed": {"pak": "sack"}}, "no field “pak”"),
        ({"fixed": {"pack": "box"}}, "“box” will not do"),
        ({"output": "chanse", "rows": Axis("load", [99, 1])}, "no output “chanse”"),
    ],
)
def test_a_slip_in_a_lookup_is_found_on_its_line(slip, said):
    entry = lookup(**slip)
    (fault,) = faults(book_of(entry))
    assert said in fault.message
    assert fault.where == entry.where
    assert fault.where.startswith(f"{__file__}:")


def test_a_lookup_costs_the_checks_one_answer():
    ANSWERED.clear()
    assert faults(book_of()) == []
    without = len(ANSWERED)
    assert faults(book_of(lookup())) == []
    assert len(ANSWERED) == 2 * without + 1


def test_a_lookup_that_fails_as_it_is_drawn_says_where_it_is():
    entry = lookup(output="chanse")
    with pytest.raises(DataError) as raised:
        entry.sheet(book_of().rules())
    assert raised.value.where == entry.where


def test_slips_in_python_come_at_once_each_on_its_line():
    first = view("haul.first", "First")(lambda ctx: [1 / 0])
    second = view("haul.second", "Second")(lambda ctx: [{}["x"]])
    found = faults(book_of(first, second, lookup(output="chanse")))
    assert [fault.where for fault in found[:2]] == [first.where, second.where]
    assert [f.message.split(":")[0] for f in found] == [
        "ZeroDivisionError",
        "KeyError",
        "haul.lookup",
    ]


def test_all_that_cites_a_removed_row_is_reported_at_once():
    roads = Table("haul.roads", "Roads", [Row("paved", "Paved"), Row("mud", "Mud")])
    citing = [Rule(f"haul.{id}", id, "Mind the {haul.roads.mud.label}.") for id in ("a", "b")]
    removal = Remove("haul.roads.mud")
    found = faults(book_of(roads, *citing, house=[HouseRule("dry", "Dry", "No rain.", [removal])]))
    assert [fault.message.split(" (")[0] for fault in found] == [
        "House rule dry breaks haul.a",
        "House rule dry breaks haul.b",
    ]
    assert {fault.where for fault in found} == {removal.where}


@pytest.mark.parametrize("expected", [0.5, "1/2"])
def test_an_example_expects_an_amount_as_a_number_or_a_fraction(expected):
    example = Example("haul.example", "A load", "It is {mean}.", carry.id, {}, {"mean": expected})
    rules = (book := book_of(example)).rules()
    assert faults(book) == []
    assert example.told(rules, example.answer(rules)) == "It is 0.5."


def test_a_number_with_decimal_limits_is_asked_backwards():
    rules = book_of().rules()
    sweep = Sweep(rules, carry, CarryInputs.texts(rules, {}), CarryInputs.load, "chance")
    trials = sweep.trials(Goal(Fraction(7, 10)))
    assert " ".join(trial.text for trial in trials) == "0.5 1 1.5 2 2.5 3 3.5 4 4.5 5"
    assert [(t.text, t.chance) for t in trials if t.current] == [("1.5", Fraction(17, 20))]


def test_decimal_limits_are_exact_and_reach_the_form_as_decimals():
    rules = book_of().rules()
    assert CarryInputs.read(rules, {"grip": "0.1"}).grip == Fraction(1, 10)
    assert 'data-low="0.1" data-high="0.5"' in calculator_html(rules, carry, {}, "x")


def test_a_lookup_for_an_unknown_house_rule_is_refused_on_its_line():
    entry = lookup(only_if={"heavy-going": True})
    with pytest.raises(DataError, match="no house rule “heavy-going”") as raised:
        book_of(entry)
    assert raised.value.where == entry.where
