"""The expected answers in cases.json and fifth-cases.json, for both CPython and the browser."""

import json

from footwork.sources.games import built_in_rulebook
from tests.support.sites import FIXTURES

BOOK = built_in_rulebook()
CASES = [
    case
    for name in ("cases.json", "fifth-cases.json")
    for case in json.loads((FIXTURES / name).read_text(encoding="utf-8"))
]


def outputs(id, house=(), **values):
    """A calculator's outputs as they stand in JSON."""
    return BOOK.calculate(id, values, house).to_data()["outputs"]
