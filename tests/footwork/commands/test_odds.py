import json

import pytest

from footwork.cli import main


@pytest.fixture
def odds(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # it needs no site

    def run(*words):
        status = main(["odds", *words])
        out, error = capsys.readouterr()
        return out if status == 0 else (status, error)

    return run


def test_json(odds):
    assert json.loads(odds("roll >= 6", "--json", "roll=d20")) == {"chance": "3/4", "exact": True}
    assert json.loads(odds("--json", "-highest(2d2)")) == {
        "mean": "-7/4",
        "distribution": {"-2": "3/4", "-1": "1/4"},
        "exact": True,
    }
    endless = json.loads(odds("d6!", "--json"))
    assert (endless["mean"], endless["exact"]) == (pytest.approx(4.2, abs=1e-9), False)


def test_the_chart(odds):
    assert odds("2d2").splitlines() == [
        "   Chance  At least",
        "2     25%      100%  " + "#" * 20,
        "3     50%       75%  " + "#" * 40,
        "4     25%       25%  " + "#" * 20,
        "",
        "Mean: 3",
    ]
    assert odds("d6 = 6").endswith("Chance: 16.7% (exactly 1/6)\n")


def test_a_wide_or_endless_roll_still_fits_a_screen(odds):
    assert len(odds("100d100").splitlines()) <= 45
    rows = odds("d6! - d6!").splitlines()[1:-2]
    assert "or less" in rows[0] and "or more" in rows[-1]


def test_refusals(odds):
    assert odds("2d6 + bonsu", "bonus=2") == (
        2,
        "There is no name “bonsu”. Did you mean “bonus”?\n  2d6 + bonsu\n        ^^^^^\n",
    )
    assert "in quotes" in odds("2d6", "+", "1")[1]
    assert "given twice" in odds("a", "a=1", "a=2")[1]
