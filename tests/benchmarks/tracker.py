"""A tap at the end of the longest fight, against a tap in its first round."""

import json
from pathlib import Path
from statistics import median

from tests.benchmarks._harness import at_most
from tests.browser.support.player import PHONE, Calculator

TRACKER = "soltherra.round"
FIGHTERS = [{"name": f"Fighter {n}", "speed": 5, "ap": 3} for n in range(1, 7)]
LAST_ROUND = 50
TURNS = 3

_DECLARE = Path(__file__).with_name("_declare.js").read_text(encoding="utf-8")


def busy_round():
    """Everyone moves and acts in every step."""
    for closing in ("step", "step", "round"):
        for fm, movers in ((1, range(3)), (2, range(3, 6))):
            yield from ({"do": "move", "who": who, "fm": fm} for who in movers)
            yield {"do": "call"}
        yield {"do": "call"}
        yield from ({"do": "act", "who": who, "ap": 1} for who in range(6))
        yield {"do": closing}


def tap_times(tracker, number):
    """Milliseconds for each tap of this round, after as many busy rounds as come before it."""
    one = list(busy_round())
    values = {"fighters": json.dumps(FIGHTERS), "declarations": json.dumps(one * (number - 1))}
    tracker.element.evaluate("(tracker, values) => tracker.fill(values)", values)
    moment = tracker.wait().element.locator(".fw-summary").text_content()
    assert moment.startswith(f"Round {number},"), moment
    # The last tap would begin a round past the longest fight.
    return tracker.element.evaluate(_DECLARE, one[:-1])


def measure(bench):
    times = {1: [], LAST_ROUND: []}
    with bench.device(service_workers="block", **PHONE) as device:
        page = device.new_page()
        page.goto(bench.address(TRACKER))
        tracker = Calculator(page, TRACKER).wait_for_python()
        tracker.element.scroll_into_view_if_needed()
        tap_times(tracker, 1)  # a cold start would slow round 1, and flatter the ratio
        for _ in range(TURNS):
            for number, taps in times.items():
                taps += tap_times(tracker, number)
    early, late = map(median, times.values())
    detail = f"{late:.0f} ms against {early:.0f} ms"
    name = f"A tracker tap in round {LAST_ROUND}"
    yield at_most(name, late / early, 5, "× one in round 1", detail)
