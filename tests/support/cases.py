"""The expected answers in cases.json, for both CPython and the browser."""

import json

from footwork.sources.games import built_in_rulebook
from tests.support.sites import FIXTURES

BOOK = built_in_rulebook()
CASES = json.loads((FIXTURES / "cases.json").read_text(encoding="utf-8"))


def outputs(id, house=(), **values):
    """A calculator's outputs as they stand in JSON."""
    return BOOK.calculate(id, values, house).to_data()["outputs"]
