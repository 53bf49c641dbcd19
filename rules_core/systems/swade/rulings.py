"""Where the sources leave a gap, and how we read them."""

from rules_core import Ruling

_RUN_IS_AN_ACTION = {"running-action": True}

CHECKS = Ruling(
    "swade.checks",
    "Athletics checks",
    "The house rule does not say whether several Runs over Difficult Ground mean several checks. "
    "One check can cover the turn, or each Run can have its own, and then you must pass them all.",
    options={"turn": "One a turn", "run": "One for each Run"},
    only_if=_RUN_IS_AN_ACTION,
)

SLOW_FREE_MOVE = Ruling(
    "swade.slow-free-move",
    "The free move on Difficult Ground",
    "Under the house rule only the Runs go at full Pace. The inches you get for free are still "
    "cut to {swade.slow-rate}.",
    only_if=_RUN_IS_AN_ACTION,
)

HALF_INCHES = Ruling(
    "swade.half-inches",
    "Half inches",
    "When slow going leaves you with half an inch, you get to move it. Nothing is rounded.",
)

PRONE_RUNS = Ruling(
    "swade.prone-runs",
    "Running while prone",
    "Under the house rule you can Run at a crawl, for {swade.slow-rate} of your Pace each time. "
    "You are already down, so there is no Athletics check, and there is no Charging In either.",
    only_if=_RUN_IS_AN_ACTION,
)

ONE_PENALTY = Ruling(
    "swade.one-penalty",
    "One penalty, not two",
    "Once Run is an action, you pay for it through the Multi-Action penalty alone. The printed "
    "{swade.running-modifier} for running is gone.",
    only_if=_RUN_IS_AN_ACTION,
)

WHERE_YOU_FALL = Ruling(
    "swade.where-you-fall",
    "Where you fall",
    "If you fail the check you keep your free move, and go down at the spot where your first Run "
    "would have begun.",
    only_if=_RUN_IS_AN_ACTION,
)

LARGEST_DIE = Ruling(
    "swade.largest-die",
    "The largest running die",
    "Our sources name no running die above a {swade.running-dice.d12.label}, so Fleet-Footed "
    "leaves that one as it is.",
    only_if={"running-action": False},
)

MISSPELT_EDGE = Ruling(
    "swade.fleet-foot",
    "Fleet Foot",
    "The house rule speaks of an Edge called Fleet Foot. We take it to mean Fleet-Footed.",
    erratum=True,
    only_if=_RUN_IS_AN_ACTION,
)

THE_CHASE = Ruling(
    "swade.the-chase",
    "Who moves when",
    "The gap is how far you must move to be able to strike. You go first. An enemy who backs off "
    "then takes a free move straight away from you, over the same ground, and never runs. Nobody "
    "is hurt on the way.",
)

BEST_PLAY = Ruling(
    "swade.best-play",
    "How you close",
    "Each turn you take whatever number of Runs gives the best chance of striking in time. The "
    "blow is your only other action, and you declare it only on a turn when it could land.",
)

AFTER_A_FALL = Ruling(
    "swade.after-a-fall",
    "After a fall",
    "Getting up and recovering from Shaken are beyond these pages. Tell the calculator how many "
    "turns a fall costs you, after the one in which it happens. The enemy keeps moving meanwhile.",
    only_if=_RUN_IS_AN_ACTION,
)
