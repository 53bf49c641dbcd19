"""Every expected answer, through the real form, the worker and the rendered page."""

import json

from rules_core.asking.fields import as_text
from tests.browser.support.player import Calculator, without_the_cache
from tests.support.cases import BOOK, CASES
from tests.support.formula_cases import FORMULA_CASES, check_odds
from tests.support.sites import footwork, write_site

ANSWER = """async ([element, values, house]) => {
  for (const box of element.querySelectorAll("[data-house-rule]")) {
    if (box.checked !== house.includes(box.dataset.houseRule)) box.click();
  }
  element.fill({ ...element.form.starts, ...values });
  while (element.dataset.state === "loading") await new Promise((done) => setTimeout(done));
  const outputs = [...element.querySelectorAll("[data-output]")];
  return {
    refused: element.querySelector(".fw-problem:not([hidden])") !== null,
    outputs: Object.fromEntries(outputs.map(({ dataset }) => [dataset.output, dataset.value])),
  };
}"""

# The Dice page shows odds rounded, so this game gives them in full. It also takes the empty
# formula, which that page answers with a prompt.
IN_FULL = """\
import json

from rules_core import FormulaError, Game, Inputs, Result, Scope, Source, Text, calculator

GAME = Game("full", "In full", Source("A test"))


class Asked(Inputs):
    formula = Text("Formula", "d6", 2000)
    names = Text("Names", "", 2000)


@calculator("full.odds", "Odds", Asked)
def odds(ctx, asked):
    names = dict(name.split("=", 1) for name in asked.names.split(";") if name)
    try:
        return Result("Odds", {"data": json.dumps(Scope(names).odds(asked.formula).to_data())})
    except FormulaError as fault:
        raise ctx.refuse(fault.message, "formula")
"""


def test_every_case_in_one_worker(page, server, tmp_path):
    ids = sorted({case["calculator"] for case in CASES} | {"footwork.dice", "full.odds"})
    text = "\n\n".join(f'{{{{ calculator("{id}") }}}}' for id in ids)
    write_site(tmp_path, {"index.md": text}, json.dumps({"games": [*BOOK.games, "full.py"]}))
    (tmp_path / "full.py").write_text(IN_FULL, encoding="utf-8")
    assert footwork("build", cwd=tmp_path).returncode == 0
    server.folder = tmp_path / "site"
    without_the_cache(page.context)
    page.goto(server.url)
    elements = {id: Calculator(page, id).wait().element.element_handle() for id in ids}
    for case in CASES:
        values = {name: as_text(value) for name, value in case["fields"].items()}
        shown = page.evaluate(
            ANSWER, [elements[case["calculator"]], values, case.get("house_rules", [])]
        )
        assert shown["refused"] == case.get("refused", False), case
        for key, expected in case.get("outputs", {}).items():
            value = shown["outputs"][key]
            assert (value if isinstance(expected, str) else json.loads(value)) == expected, case
    for case in FORMULA_CASES:
        values = {"formula": case["formula"], "names": ";".join(case["names"])}
        id = "footwork.dice" if case.get("refused") and case["formula"] else "full.odds"
        shown = page.evaluate(ANSWER, [elements[id], values, []])
        assert shown["refused"] == case.get("refused", False), case
        if not shown["refused"]:
            check_odds(case, json.loads(shown["outputs"]["data"]))
    assert sum(".wasm" in path for path in server.requests) == 1
