"""Ten-round crossings and chases, which are heavier than the planners' starting values."""

from statistics import median
from urllib.parse import urlencode

from tests.benchmarks._harness import at_most
from tests.browser.support.player import Calculator

ROUTE = {"route": "70 easy, 30 difficult, 60 moderate", "move": 11}
SPRINT = {"pursuer_speed": "all-out", "quarry_speed": "all-out", "escape_gap": 100}
DRIVE = {"pursuer_vehicle": "true", "quarry_vehicle": "true", "pursuer_speed": "all-out"}
DRIVE |= {"pursuer_move": 115, "quarry_move": 175, "gap": 400, "escape_gap": 1000}
CASES = {
    "crossing of 160 m": ("d6.crossing", "skill", ROUTE),
    "crossing with 2 Character Points": ("d6.crossing", "skill", {**ROUTE, "character_points": 2}),
    "chase on foot, all-out": ("d6.chase", "pursuer_skill", SPRINT),
    "chase in vehicles": ("d6.chase", "pursuer_skill", DRIVE),
}
SKILLS = ["3D", "3D+2", "4D+1", "5D", "5D+2", "6D+1", "7D"]
VISITS = 5
TIME_EACH = """async (element, [field, skills]) => {
  const times = [];
  for (const skill of skills) {
    const began = performance.now();
    await new Promise((done) => {
      const painted = () => requestAnimationFrame(done);
      element.addEventListener("footwork:answered", painted, { once: true });
      element.fill({ [field]: skill });
    });
    times.push(performance.now() - began);
  }
  return times;
}"""


def measure(bench):
    with bench.device(service_workers="block") as device:
        page = device.new_page()
        for name, (id, field, values) in CASES.items():
            query = urlencode({"calc": id, "rounds": 10, **values})
            url = f"{bench.address(id).partition('#')[0]}?{query}"
            visits = [_times(page, url, id, field) for _ in range(VISITS)]
            slowest = max(map(median, zip(*visits, strict=True)))
            detail = f"worst of all {max(map(max, visits)):.0f} ms"
            name = f"Ten-round {name}, slowest of {len(SKILLS)}"
            yield at_most(name, slowest, 250, "ms", detail)


def _times(page, url, id, field):
    page.goto("about:blank")  # so that Python starts again, with nothing worked out
    page.goto(url)
    return Calculator(page, id).wait_for_python().element.evaluate(TIME_EACH, [field, SKILLS])
