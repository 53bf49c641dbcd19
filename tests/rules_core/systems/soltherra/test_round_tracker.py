import json
import random

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from rules_core import Context, InputError
from rules_core.html.answers import answer_html
from rules_core.systems.soltherra.tracker import referee
from rules_core.systems.soltherra.tracker.records import KINDS, Declaration, Recruit
from rules_core.systems.soltherra.tracker.replays import REPLAYS
from tests.support.cases import BOOK, outputs

RULES = BOOK.rules()
CALL, ACTIONS, STEP, ROUND, GRID, OVERRULE = (
    {"do": do} for do in ("call", "actions", "step", "round", "grid", "overrule")
)
TRIO = [
    {"name": name, "speed": speed, "ap": 3, "reach": reach, "x": x, "y": 0}
    for name, speed, reach, x in (("Ansa", 3, 2, 0), ("Borin", 0, 1, 1), ("Kesh", 5, 1, 2))
]


def say(do, who, **rest):
    return {"do": do, "who": who, **rest}


def play(*declarations, fighters=TRIO, **rulings):
    ctx = Context(RULES, {f"soltherra.{k.replace('_', '-')}": v for k, v in rulings.items()})
    recruits = list(Recruit.read_each(RULES, fighters))
    return referee.play(ctx, recruits, list(Declaration.read_each(RULES, declarations)))


def state(fight):
    fighters = [(f.fm_left, f.ap_left, f.spot, f.paid, bool(f.pending)) for f in fight.fighters]
    return fight.clock, fighters


def screen(**values):
    answer = BOOK.calculate("soltherra.round", values, [])
    return BeautifulSoup(answer_html(RULES, answer), "lxml")


@pytest.mark.parametrize(
    ("declarations", "rule"),
    [
        ([say("move", 2, fm=3)], "step-limit"),
        ([CALL, say("move", 2, ap=2)], "ap-limit"),
        ([CALL, say("move", 1, fm=2)], "free-movement"),
        ([CALL, say("move", 0, fm=1)], "calls"),
        ([say("move", 0, fm=2)], "calls"),
        ([say("move", 0, fm=1), CALL, say("move", 0, fm=2)], "calls"),
        ([ACTIONS, say("move", 0, fm=1)], "move-first"),
        ([ACTIONS, say("chase", 0, fm=1, target=1)], "move-first"),
        ([say("act", 0, ap=1)], "move-first"),
        ([ACTIONS, say("act", 0, ap=4)], "one-action"),
        ([ACTIONS, say("act", 0, ap=1), say("act", 0, ap=1)], "one-action"),
        ([ACTIONS, say("act", 0, ap=3), STEP, say("move", 0, ap=1)], "step-limit"),
        ([say("move", 0, fm=1, x=1, y=0)], "adjacent"),
        ([say("move", 0, fm=1, x=-2, y=0)], "step-limit"),
        ([say("chase", 0, fm=1, ap=1, target=1)], "give-chase"),
        ([ROUND], "steps"),
    ],
)
def test_a_refusal_names_its_rule_changes_nothing_and_can_be_overruled(declarations, rule):
    before, refused = play(*declarations[:-1]), play(*declarations)
    assert before.refusal is None
    assert refused.refusal.problem.rule == f"soltherra.{rule}"
    assert state(refused) == state(before)
    allowed = play(*declarations, OVERRULE)
    assert allowed.refusal is None
    assert state(allowed) != state(before)
    assert state(play(*declarations, OVERRULE, OVERRULE)) == state(allowed)


def test_a_tap_from_an_earlier_screen_changes_nothing():
    close = {"do": "call", "at": 0}
    for late in (close, {"do": "actions", "at": 0}, say("move", 0, fm=2, at=0)):
        assert state(play(close, late, OVERRULE)) == state(play(close))
    both = play(say("move", 0, fm=1, at=0), say("move", 2, fm=1, at=0))
    assert [fighter.fm_left for fighter in both.fighters] == [3, 1, 5]


def test_a_chaser_waits_for_a_later_call_and_gains_no_squares():
    start = [GRID, say("chase", 1, fm=1, target=2), CALL]
    assert play(*start).fighters[1].spot == (1, 0)
    chaser = play(*start, say("move", 2, fm=2, x=4, y=0), CALL).fighters[1]
    assert (chaser.spot, chaser.fm_left) == ((2, 0), 0)


def test_a_chaser_of_a_chaser_follows_too():
    chases = [say("chase", 0, fm=1, target=1), say("chase", 1, fm=1, target=2)]
    fight = play(GRID, *chases, say("move", 2, fm=1, x=3, y=1), CALL)
    assert [fighter.spot for fighter in fight.fighters] == [(1, 1), (2, 1), (3, 1)]


def test_chasing_someone_who_stays_put_wastes_the_fm():
    fight = play(GRID, say("chase", 0, fm=1, target=2), say("chase", 2, fm=1, target=0), ACTIONS)
    assert [(f.spot.x, f.fm_left) for f in fight.fighters] == [(0, 3), (1, 1), (2, 5)]


@pytest.mark.parametrize(("diagonal", "refused"), [("1", False), ("2", True)])
def test_the_cost_of_a_diagonal(diagonal, refused):
    fight = play(say("move", 0, fm=1, x=-1, y=-1), diagonal=diagonal)
    assert bool(fight.refusal) == refused


def test_a_slow_attack_carries_into_the_next_round_and_is_measured_there():
    begun = [GRID, STEP, STEP, ACTIONS, say("act", 0, ap=2, target=2), ROUND]
    assert play(*begun).fighters[0].landed is None
    assert play(*begun, ACTIONS).fighters[0].landed.text == "Hits Kesh"
    escaped = play(*begun, say("move", 2, fm=1, x=3, y=0), ACTIONS)
    assert escaped.fighters[0].landed.text == "Misses Kesh"


def test_injuries_shrink_the_pool_at_once_and_last():
    hurt = [say("move", 0, fm=1), say("condition", 0, condition="crippled")]
    assert play(*hurt).fighters[0].fm_left == 1
    assert play(*hurt, STEP, STEP, ROUND).fighters[0].fm_left == 2
    slow = say("condition", 1, condition="badly-hurt")
    assert [play(slow, injury_floor=floor).fighters[1].pool for floor in "10"] == [1, 0]


def test_every_fighter_gets_a_name_and_a_square_of_their_own():
    joins = [{"name": "Wolf", "copies": 2}, {"name": "Wolf"}, {"name": "Wolf"}, {}]
    fight = play(*({"do": "join", **each} for each in joins), fighters=[])
    assert [f.name for f in fight.fighters] == ["Wolf 1", "Wolf 2", "Wolf", "Wolf 3", "Fighter 1"]
    assert len(fight.taken()) == 5


def test_the_fifty_first_round_is_refused():
    found = outputs("soltherra.round", fighters=TRIO, declarations=[STEP, STEP, ROUND] * 50)
    assert (found["round"], found["refusal"][:31]) == (50, "The tracker stops at 50 rounds.")


def test_a_remembered_fight_is_the_one_that_would_be_played_afresh():
    slow = [STEP, STEP, ACTIONS, say("act", 0, ap=3, target=2), ROUND, say("move", 2, fm=1)]
    said = [GRID, say("condition", 1, condition="crippled"), *slow * 18]
    others = [{**fighter, "speed": 1} for fighter in TRIO]

    def drawn(length, **values):
        return str(screen(fighters=TRIO, declarations=said[:length], **values))

    def afresh(length, **values):
        screen(fighters=others, declarations=[CALL])
        return drawn(length, **values)

    lengths = [99, 100, 101, 102, 108, 107, 101, 100]
    assert [drawn(n) for n in lengths] == [afresh(n) for n in lengths]
    assert drawn(108) != drawn(108, injury_floor=0) == afresh(108, injury_floor=0)


def test_a_damaged_record_is_named():
    with pytest.raises(InputError, match="Declarations, entry 2: fm"):
        outputs("soltherra.round", declarations=[CALL, say("move", 0, fm="x")])


def test_the_marked_squares_are_just_the_legal_ones():
    said = [GRID, CALL]
    values = {"fighters": TRIO, "declarations": said, "picked": 0, "intent": "move"}
    marked = 0
    for square in screen(**values).select(".fw-square:has(i)"):
        move = json.loads(square["data-action"])["append"]["declarations"]
        assert ("fw-good" in square["class"]) == (play(*said, move).refusal is None)
        marked += "fw-good" in square["class"]
    assert marked == 15  # the ring two squares out, less the one that Kesh is on


ENDINGS = {
    "missed-call": "Ansa moves 2 east for 2 FM.",
    "chase": "Ansa follows Cutpurse, and ends 1 square away.",
    "greatsword": "Borin’s swing misses Kesh: 3 away, reach 2. The AP is spent.",
    "greatsword-follows": "Borin’s swing hits Kesh: 2 away, reach 2.",
    "greatsword-short": "Borin’s swing hits Kesh: 2 away, reach 2.",
}


@pytest.mark.parametrize("replay", REPLAYS)
def test_each_replay_ends_as_its_example_does(replay):
    beats = [
        outputs("soltherra.round", replay=replay, beat=n) for n in range(len(REPLAYS[replay].beats))
    ]
    assert beats[-1]["last_event"] == ENDINGS[replay]
    assert sum(bool(beat["refusal"]) for beat in beats) == (replay == "missed-call")


def test_any_run_of_taps_even_on_old_screens_gives_an_answer():
    chance = random.Random(1)
    values, buttons = {"fighters": TRIO, "declarations": []}, []
    for _ in range(150):
        drawn = screen(**values).select("[data-action]:not(details *)")
        buttons = drawn if chance.random() < 0.8 else buttons or drawn
        action = json.loads(chance.choice(buttons)["data-action"])
        values |= action.get("set", {})
        if "append" in action:
            values["declarations"].append(action["append"]["declarations"])
        elif "drop" in action:
            values["declarations"] = values["declarations"][:-1]
    assert {"move", "grid", "call"} <= {said["do"] for said in values["declarations"]}


SMALL = st.integers(0, 3)
ANYTHING = st.fixed_dictionaries(
    {"do": st.sampled_from(list(KINDS))},
    optional=dict.fromkeys(("who", "target", "fm", "ap", "x", "y"), SMALL),
)


@given(st.lists(ANYTHING, max_size=25))
def test_any_declarations_give_an_answer_that_can_be_undone(declarations):
    drawn = screen(fighters=TRIO, declarations=declarations)
    assert drawn.select('.fw-bar [data-action*="drop"]')


def test_a_new_party_member_joins_with_the_ap_that_a_new_fighter_would_have():
    rules = BOOK.rules()
    party, tracker = rules.entries["soltherra.party"], rules.entries["soltherra.round"]
    [way] = party.ways(rules, "character", {}, tracker)
    assert way.append["declarations"]["ap"] == 3
