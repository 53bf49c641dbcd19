"""From an input to its answer on screen, for every calculator."""

from rules_core import Calculator, Rulebook
from tests.benchmarks._harness import Figure, at_most
from tests.benchmarks._play import p95, play

PLANNERS = ["d6.crossing", "d6.chase", "swade.close"]
ANSWERS = 200
FIRST = 40  # these come while the browser is still optimising Python


def measure(bench):
    played = {}
    with bench.device(service_workers="block") as device:
        page = device.new_page()
        for calculator in Rulebook().every(Calculator):
            page.goto(bench.address(calculator.id))
            played[calculator.id] = play(page, calculator.id, ANSWERS)
    times = {id: p95(each["times"]) for id, each in played.items()}
    plain = sorted((time, id) for id, time in times.items() if id not in PLANNERS)
    (quickest, _), (slowest, id) = plain[0], plain[-1]
    name = f"Input to answer, 95th percentile, slowest of {len(plain)} calculators"
    yield at_most(name, slowest, 50, "ms", f"`{id}`; the quickest {quickest:.0f} ms")
    first = max(p95(played[id]["times"][:FIRST]) for _, id in plain)
    yield Figure(f"The same, in the first {FIRST} taps after a start", f"{first:.0f} ms")
    for id in filter(times.__contains__, PLANNERS):
        yield at_most(f"Input to answer, 95th percentile, `{id}`", times[id], 250, "ms")
    blocked = max(p95(each["blocked"]) for each in played.values())
    yield at_most("An input's hold on the page, 95th percentile", blocked, 16, "ms")
