"""The expected answers in cases.json, for both CPython and the browser."""

import json

from rules_core import Rulebook
from tests.support.sites import FIXTURES

BOOK = Rulebook()
CASES = json.loads((FIXTURES / "cases.json").read_text(encoding="utf-8"))


def outputs(id, house=(), **values):
    """A calculator's outputs as they stand in JSON."""
    return BOOK.calculate(id, values, house).to_data()["outputs"]
