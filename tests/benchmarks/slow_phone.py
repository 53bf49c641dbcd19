"""The same visits over a poor connection, with a quarter of the processor."""

from tests.benchmarks._harness import Figure
from tests.benchmarks._slow import CAN_SLOW, slowed
from tests.benchmarks._visits import CALCULATOR, leave, new_tab, stock, visit


def measure(bench):
    if not CAN_SLOW:
        yield Figure("Slow phone", "not measured: it needs Linux or macOS")
        return
    bench.site.compress_all()
    ours = _visits(bench, bench.site, bench.address(CALCULATOR))
    theirs = _visits(bench, stock(bench), stock(bench).url)
    for name, our, their in zip(["first", "later"], ours, theirs, strict=True):
        measured = f"{our / their:.2f} × stock ({our / 1000:.1f} s against {their / 1000:.1f} s)"
        yield Figure(f"Slow phone, {name} visit", measured)


def _visits(bench, host, url):
    times = []
    with bench.device() as device:
        for _ in range(2):
            page = new_tab(device, host)
            with slowed(device, host):
                times.append(visit(page, url))
            leave(page)
    return times
