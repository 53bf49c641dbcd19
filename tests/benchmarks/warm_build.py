"""What the answers that are worked out ahead add to a build of our site, once they are cached."""

import subprocess
import sys

from tests.benchmarks._harness import at_most
from tests.benchmarks.scale import TIMED
from tests.support.sites import ROOT

RUNS = 3
WITHOUT = "import footwork.steps.answers as step\ndel step.prepare, step.finish\n"


def measure(bench):
    runs = [[_build(bench, first) for first in ("", WITHOUT)] for _ in range(RUNS)]
    ours, without = map(min, zip(*runs, strict=True))
    detail = f"{ours:.1f} s of CPU against {without:.1f} s"
    yield at_most("A warm build of our site", ours / without, 1.15, "× one with no answers", detail)


def _build(bench, first):
    folder = bench.folder()
    command = [sys.executable, "-c", first + TIMED, "footwork", "build", "-d", folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert any(folder.glob("assets/footwork/answers.*")) == (not first)
    return float(done.stdout.split()[-2])
