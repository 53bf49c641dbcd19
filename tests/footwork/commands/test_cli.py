import json

import pytest

from tests.support.sites import footwork, write_site


def test_calc_prints_json_with_no_site_at_all(tmp_path):
    done = footwork("calc", "d6.roll", "dice=4d", "--json", "difficulty=13", cwd=tmp_path)
    answer = json.loads(done.stdout)
    assert answer["outputs"]["chance"] == "1757/2592"
    assert answer["steps"][-1]["rule"] == "d6.success"


def test_calc_lists_calculators(tmp_path):
    assert "d6.travel" in footwork("calc", cwd=tmp_path).stdout


@pytest.mark.parametrize(("flags", "action"), [([], False), (["--house-rule", "none"], True)])
def test_calc_follows_the_sites_house_rules_unless_told(tmp_path, flags, action):
    write_site(tmp_path, {"index.md": ""}, "{house_rules: [shards]}")
    done = footwork("calc", "d6.move", "speed=cruising", "--json", *flags, cwd=tmp_path)
    assert json.loads(done.stdout)["outputs"]["is_action"] is action


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("calc d6.mvoe", "Did you mean “d6.move”"),
        ("calc d6.move speed=warp", "speed: “warp” will not do. Enter cautious, cruising, high or"),
        ("calc d6.move skil=4D", "Did you mean “skill”"),
        ("calc d6.move 11", "FIELD=VALUE"),
        ("calc d6.move --house-rule shard", "Did you mean “shards”"),
        ("build", "mkdocs.yml"),
        ("frobnicate", "invalid choice"),
    ],
)
def test_bad_input_exits_2_with_one_message(tmp_path, words, message):
    done = footwork(*words.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_check_is_quiet():
    done = footwork("check")
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (0, "", 1)


def test_a_windows_pipe_gets_every_character(tmp_path):
    done = footwork("calc", "swade.run", cwd=tmp_path, PYTHONUTF8="0", PYTHONIOENCODING="cp1252")
    assert "″" in done.stdout
