"""Time to the first live answer, against stock Pyodide, and moving between pages."""

from statistics import median

from tests.benchmarks._harness import Figure, at_most
from tests.benchmarks._visits import CALCULATOR, leave, new_tab, stock, visit
from tests.browser.support.player import Calculator

ROUNDS = 9
LATER_VISITS = 2


def measure(bench):
    bench.site.compress_all()
    sides = {bench.site: bench.address(CALCULATOR), stock(bench): stock(bench).url}
    rounds = [[_visits(bench, *side) for side in sides.items()] for _ in range(ROUNDS)]
    for name, part, limit in [("First", slice(1), 0.55), ("Later", slice(1, None), 0.35)]:
        ours, theirs = (
            median(time for visits in side for time in visits[part])
            for side in zip(*rounds, strict=True)
        )
        detail = f"{ours:,.0f} ms against {theirs:,.0f} ms"
        name = f"{name} visit, to the first live answer"
        yield at_most(name, ours / theirs, limit, "× stock", detail)
    yield _moving(bench)


def _visits(bench, host, url):
    times = []
    with bench.device() as device:
        for _ in range(1 + LATER_VISITS):
            page = new_tab(device, host)
            times.append(visit(page, url))
            leave(page)
    return times


def _moving(bench):
    with bench.device() as device:
        page, workers = new_tab(device, bench.site), []
        visit(page, bench.address(CALCULATOR))
        page.on("worker", lambda worker: workers.append(worker.url))
        times = []
        for id in ["d6.roll", "d6.travel", CALCULATOR]:
            link = page.locator(f'a[href="{bench.address(id)}"]').first
            began = link.evaluate("(link) => (link.click(), Date.now())")
            Calculator(page, id).wait()
            page.wait_for_function("id => window.answeredBy === id", arg=id)
            times.append(page.evaluate("Date.now()") - began)
    restarts = sum(url.startswith("blob:") for url in workers)
    measured = f"{restarts} restarts in {len(times)} moves ({median(times):,.0f} ms to an answer)"
    return Figure("Moving to another page", measured, "no restart of Python", restarts == 0)
