"""A table of anything at 10,000 rows, against the Move catalog."""

import time

from footwork.sources.catalogs.records import Wishes, table_from_file
from footwork.sources.secrets.gate import Gate
from rules_core import Rulebook
from rules_core.declared.tables import table_of
from rules_core.html.tables import table_html
from tests.benchmarks._harness import Figure, at_most
from tests.benchmarks._host import Host
from tests.benchmarks._play import p95
from tests.benchmarks.catalog import MANY, SLOWDOWN, USE, _cost, _site
from tests.browser.support.player import PHONE, Calculator
from tests.support.armoury import ATTACK, WEAPONS, weapons_csv
from tests.support.manual import write_files
from tests.support.sites import footwork, write_site

# From a catalog's HTML entering the page to the end of its layout.
SET_UP = """async (shown) => {
  const page = new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
  const fresh = document.adoptNode(page.querySelector("rules-catalog")), start = performance.now();
  shown.replaceWith(fresh);
  fresh.querySelector("tbody").getBoundingClientRect();
  return performance.now() - start;
}"""


def measure(bench):
    moves = _site(bench, MANY)
    weapons = write_site(
        bench.folder(), {"index.md": ATTACK + WEAPONS}, "{games: []}", "  - search\n"
    )
    write_files(weapons, {"weapons.csv": weapons_csv(MANY)})
    preset, _ = _cost(moves / "movers.csv")
    same, wide = (
        min(_seconds(file), _seconds(file))
        for file in (moves / "movers.csv", weapons / "weapons.csv")
    )
    name = "Reading and rendering 10,000 rows as any table, against the same file as Moves"
    yield at_most(name, same / preset, 1, "×", f"{same:.2f} s against {preset:.2f} s")
    yield Figure("The same for eight columns, against Move's three", f"{wide / preset:.2f} ×")
    theirs, ours = _use(bench, moves, "d6.move"), _use(bench, weapons, "our.attack")
    slow = f"10,000 rows of eight columns with 1/{SLOWDOWN} of the processor"
    for doing, kind, worst, limit in (
        ("Filtering", "filter", p95, 100),
        ("Sorting", "sort", max, 300),
    ):
        against = f"Move catalog {worst(theirs[kind]):.0f} ms"
        yield at_most(f"{doing} {slow}", worst(ours[kind]), limit, "ms", against)
    yield Figure(
        f"Setting up {slow}", f"{ours['set up']:.0f} ms (Move catalog {theirs['set up']:.0f} ms)"
    )


def _seconds(file):
    rules, start = Rulebook().rules(), time.process_time()
    record = table_from_file(Gate(), file, "our.table", Wishes(ratios=["1 gp = 10 sp = 100 cp"]))
    table_html(rules, table_of(record))
    return time.process_time() - start


def _use(bench, folder, calculator):
    done = footwork("build", cwd=folder)
    assert done.returncode == 0, done.stderr
    with bench.device(service_workers="block", **PHONE) as device:
        page = device.new_page()
        page.goto(bench.enter_context(Host(folder / "site")).url)
        Calculator(page, calculator).wait()
        device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.locator("rules-catalog").scroll_into_view_if_needed()
        catalog = page.locator("rules-catalog")
        return catalog.evaluate(USE) | {"set up": catalog.evaluate(SET_UP)}
