import lxml.html
import pytest

from tests.support.sites import footwork, write_site

NOTES = """\
---
title: Marsh
---

# Marsh
%%
A comment, so that lines move.
%%
A bite does {{ roll("2d6*2 + d4*2") }} or {{ roll("d(n)", "<i>a die</i>", n=8) }}.

You escape on {{ odds("2d6+1 >= 10") }}. A fall does {{ odds("3d6") }} or {{ odds("d4") }}.

{{ odds("4d6kh3") }}

{{ odds("max(d(die)!, d6!) >= target", die=[4, 6], target="2..12") }}

Vault: `dice: 2d6r`, [[1d20+5]], [[d20]], [[D4]], [[d20 System]], `dice: 1d6!`, [[2d6r]].

![[Inner]]

| `dice: 1d6` | Who |
|---|---|
| 1–2 | 1d4 goblins |
| 3-5 | Nobody |

| d6 | Means |
|---|---|
| low | a small die |

```
`dice: 9d9` [[9d9]]
```
"""
PAGES = {"index.md": NOTES, "d20.md": "A note.", "Inner.md": "Inside, [[7d7]] and `dice: 8d8`."}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = write_site(tmp_path_factory.mktemp("dice"), PAGES, "{games: [], obsidian: true}")
    done = footwork("build", cwd=folder)
    assert done.returncode == 0, done.stderr
    page = lxml.html.fromstring((folder / "site/index.html").read_text("utf-8"))
    return folder, page.find(".//article"), done.stdout + done.stderr


def test_rolls_read_as_they_were_written(built):
    assert [(roll.get("data-formula"), roll.text) for roll in built[1].iter("rules-roll")] == [
        ("2d6*2 + d4*2", "2d6*2 + d4*2"),
        ("d(n)", "<i>a die</i>"),
        ("2d6ro=1", "2d6r"),
        ("1d20+5", "1d20+5"),
        ("7d7", "7d7"),
        ("8d8", "8d8"),
        ("1d6", "1d6"),
        ("1d4", "1d4"),
    ]


def test_a_chart_follows_the_sentence_that_gives_its_mean(built):
    (sentence,) = built[1].xpath("p[starts-with(., 'You escape')]")
    assert sentence.text_content() == "You escape on 27.8%. A fall does 10.5 or 2.5."
    blocks = list(sentence.itersiblings())[:3]
    assert [b.findtext(".//figcaption").partition(":")[0] for b in blocks] == [
        "3d6",
        "d4",
        "4d6kh3",
    ]
    assert "12.24" in blocks[2].text_content()


def test_the_author_is_told_the_line_of_whatever_does_not_roll(built):
    told = [line for line in built[2].splitlines() if "index.md" in line]
    assert len(told) == 3
    assert "index.md:17: “[[2d6r]]” is left as it is" in told[0]
    assert "index.md:17: “dice: 1d6!” is left as it is" in told[1]
    assert "index.md:21: This random table has no row for 6." in told[2]


def test_it_all_goes_into_a_wiki(built):
    assert footwork("export", "markdown", "-o", "wiki", cwd=built[0]).returncode == 0
    (text,) = (
        t for p in (built[0] / "wiki").rglob("*.md") if "bite" in (t := p.read_text("utf-8"))
    )
    for words in ("1d20+5", "27.8%", "12.24", "| 4 | 62.5% | 75% |", "(33.3%) | 1d4 goblins |"):
        assert words in text.replace("\\", "").replace("**", "")


def test_a_bad_formula_names_its_line_and_marks_its_place(tmp_path):
    calls = [
        'roll("2d6 + 4d6r1")',
        'roll("6 / (d6 - 1)")',
        'odds("d(n)", n="0..3")',
        'odds("a + b + c", a=[1], b=[1], c=[1])',
        'odds("d6 > n", n="1..999999999")',
        'odds("d6 > 3", n=[1, 2])',
    ]
    pages = {f"{n}.md": f"# Page\n\n{{{{ {call} }}}}\n" for n, call in enumerate(calls)}
    pages["fine.md"] = '{{ roll("100d1000kh50") }}'
    done = footwork("check", cwd=write_site(tmp_path, pages, "{games: []}"))
    assert done.returncode == 2
    assert "  2d6 + 4d6r1\n        ^^^^^" in done.stderr
    assert [f"{n}.md:3: " in done.stderr for n in range(len(calls))] == [True] * len(calls)
    assert "With n=0" in done.stderr
    assert "fine.md" not in done.stderr


def test_a_sites_own_roll_and_odds_win(tmp_path):
    page = '{{ roll("x y") }} {{ odds("z z") }} {{ footwork.roll("d6") }}'
    write_site(tmp_path, {"index.md": page}, "{games: []}", plugins="  - macros\n")
    (tmp_path / "main.py").write_text(
        "def define_env(env):\n"
        "    env.macro(lambda text: f'ours {text}', 'roll')\n"
        "    env.macro(lambda text: f'long {text}', 'odds')\n"
    )
    assert footwork("build", cwd=tmp_path).returncode == 0
    assert "ours x y long z z <rules-roll" in (tmp_path / "site/index.html").read_text("utf-8")
