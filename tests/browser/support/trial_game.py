"""A game whose one rule does what a test asks of it."""

import random
import sys

from rules_core import Game, Inputs, Result, Source, Text, calculator

GAME = Game("trial", "Trial", Source("The tests"))


class Task(Inputs):
    task = Text("Task", "rest")


@calculator("trial.task", "Task", Task)
def perform(ctx, inputs):
    match inputs.task:
        case "raise":
            outcome = 1 // 0
        case "exit":
            sys.exit("enough")
        case "recurse":
            outcome = perform.work(ctx, inputs)
        case "loop":
            while True:
                pass
        case "roll":
            outcome = random.getrandbits(64)
        case "history":
            outcome = " ".join(_history)
        case _:
            outcome = inputs.task
    _history.append(inputs.task)
    return Result("Done", {"outcome": str(outcome)})


_history = []
