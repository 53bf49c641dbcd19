"""What the answers that are worked out ahead add to a build of our site, once they are cached."""

from tests.benchmarks._harness import at_most
from tests.benchmarks.scale import NO_ANSWERS, build
from tests.support.sites import ROOT

RUNS = 3


def measure(bench):
    runs = [[_build(bench, first) for first in ("", NO_ANSWERS)] for _ in range(RUNS)]
    ours, without = map(min, zip(*runs, strict=True))
    detail = f"{ours:.1f} s of CPU against {without:.1f} s"
    yield at_most("A warm build of our site", ours / without, 1.15, "× one with no answers", detail)


def _build(bench, first):
    folder = bench.folder()
    seconds, _ = build(ROOT, "footwork", "-d", folder, first=first)
    assert any(folder.glob("assets/footwork/answers.*")) == (not first)
    return seconds
