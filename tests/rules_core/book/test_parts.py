import json
import subprocess
import sys
from dataclasses import replace

from rules_core import Calculator, Rulebook
from rules_core.book.parts import narrowed, with_parts
from rules_core.book.settings import Part
from rules_core.browser.bridge import Bridge, reply_to
from tests.support.cases import BOOK
from tests.support.declared import block, book_of

SETTINGS = with_parts(BOOK)
IMPORTED = """
import sys
from rules_core.browser.bridge import Bridge
bridge = Bridge(sys.stdin.read())
assert "summary" in bridge.handle('{"op": "answer", "calculator": "swade.roll", "values": {}}')
print(*{name.split(".")[2] for name in sys.modules if name.startswith("rules_core.systems.")})
"""


def question(id):
    return {"op": "answer", "calculator": id, "values": {}}


def test_a_first_answer_imports_only_its_own_game():
    command = [sys.executable, "-c", IMPORTED]
    done = subprocess.run(
        command, input=SETTINGS.to_json(), capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["swade"]


def test_each_part_answers_as_the_whole_book_does():
    assert SETTINGS.parts["evasion"]["games"] == ["evasion", "d6"]
    for game, part in SETTINGS.parts.items():
        book = Rulebook(narrowed(SETTINGS, part))
        for calculator in BOOK.every(Calculator, game):
            asked = question(calculator.id) | {"house": [h.id for h in BOOK.house_rules_for(game)]}
            assert reply_to(book, asked) == reply_to(BOOK, asked)
            assert "summary" in reply_to(book, asked)


def test_a_declared_game_brings_those_that_it_quotes(tmp_path):
    page = block(
        "title: Dash\nask:\n  move: 10\nwork:\n  far: move * 2\nsay: '{d6.speeds.high.label}'"
    )
    book = book_of(tmp_path, {"docs/index.md": page}, games=["d6", "swade"])
    parts = with_parts(book).parts
    assert (parts["our"]["games"], parts["d6"]["games"]) == (["our", "d6"], ["d6"])


def test_the_whole_book_answers_where_a_part_cannot():
    too_small = replace(SETTINGS, parts={"d6": Part(games=[], modules=[], house=[])})
    assert "summary" in json.loads(
        Bridge(too_small.to_json()).handle(json.dumps(question("d6.roll")))
    )
