"""What looks secret, and slips in the settings."""

import pytest
import yaml

from footwork.sources.options import Options
from footwork.sources.secrets.gate import Gate
from footwork.sources.secrets.python import secrets_in_python
from footwork.sources.secrets.review.advice import advice, summary, suspects
from rules_core import DataError
from tests.support.manual import write_files

PAGES = {
    "docs/Spoilers/End.md": "x",
    "docs/Inn.md": "# Inn\n\n## GM's notes: week 2\nx\n\n## Secretary\n> [!dm]\n> x\n\n"
    "**Secret:** x y\n\n| Who | For the GM |\n|--|--|\n| a | x |\n\n## The GM rolls",
    "docs/Duke.md": "x #spoiler %%y%%",
}


def gate_on(folder, **options):
    return Gate(Options(str(folder / "mkdocs.yml"), **options))


def test_the_advised_line_hides_all_that_it_names(tmp_path):
    gate = gate_on(write_files(tmp_path, PAGES), secret={"folders": ["Old"]})
    found = suspects(gate)
    names = {"Spoilers", "GM's notes: week 2", "dm", "Secret", "For the GM", "spoiler"}
    assert {suspect.name for suspect in found} == names
    lines = list(advice(found, gate.names))
    assert f"  the callout “dm”: {tmp_path / 'docs/Inn.md'}:7" in lines
    assert list(summary(gate)) == [
        "Withheld 1 passage. Published 6 things that may be secret. See: footwork secrets"
    ]
    advised = yaml.safe_load(lines[-1])["secret"]
    assert advised["folders"] == ["Old", "Spoilers"]
    after = gate_on(tmp_path, secret=advised)
    assert suspects(after) == {}
    assert list(after.pages) == ["Inn.md"]
    assert "x" not in after.pages["Inn.md"].text


@pytest.mark.parametrize(
    "text", ["---\nhide: true\n---", "```\n%%He lies%%\n```", "<!-- GM: he lies -->"]
)
def test_what_only_seems_hidden_is_named(tmp_path, text):
    assert len(suspects(gate_on(write_files(tmp_path, {"docs/a.md": text})))) == 1


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ("plugins:\n- footwork:\n    secrets: {folders: [GM]}", 3),
        ("plugins:\n- footwork:\n    secret:\n    folders: [GM]", 4),
        ("plugins:\n- footwork\nsecret: {folders: [GM]}", 3),
        ("plugins:\n- footwork:\n    secret: {tags: [a]}\n    secret: {folders: [GM]}", 4),
        ("plugins:\n  footwork:\n    secret:\n      tags: [a]\n      tags: [b]", 5),
    ],
)
def test_a_setting_that_would_be_ignored_stops(tmp_path, settings, line):
    with pytest.raises(DataError, match=f"mkdocs.yml:{line}: This"):
        gate_on(write_files(tmp_path, {"mkdocs.yml": settings}))


@pytest.mark.parametrize(
    ("name", "code", "faults"),
    [
        ("a.py", 'REASON = "Too fast. %%He lies.%%"', 1),
        ("a.py", "# publish: false\nX = 1", 1),
        ("GM/a.py", "X = 1", 1),
        ("a.py", 'X = "from %d%% up to %d%%" % (1, 2)  # %%He lies.%%', 0),
    ],
)
def test_python_can_hold_no_secret(tmp_path, name, code, faults):
    gate = gate_on(write_files(tmp_path, {name: code}), secret={"folders": ["GM"]})
    assert len(list(secrets_in_python(gate, tmp_path / name))) == faults
