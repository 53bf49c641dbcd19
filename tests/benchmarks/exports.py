"""Each export's time against a site build's, and the size of the single file."""

from time import perf_counter

from tests.benchmarks._harness import at_most
from tests.support.sites import footwork


def timed(*arguments):
    start = perf_counter()
    done = footwork(*arguments)
    assert done.returncode == 0, done.stderr
    return perf_counter() - start


def measure(bench):
    folder = bench.folder()
    size = (bench.site.folder / "downloads/rules.html").stat().st_size  # this also warms the cache
    yield at_most("Single file", size / 1e6, 8, "MB")
    build = timed("build", "-d", folder / "site")
    outputs = {"offline": "a.zip", "single": "a.html", "markdown": "a"}
    outputs |= {"obsidian": "b", "mediawiki": "a.xml", "foundry": "a.json"}
    for format, name in outputs.items():
        seconds = timed("export", format, "-o", folder / name)
        detail = f"{seconds:.1f} s against {build:.1f} s"
        yield at_most(f"Export, {format}", seconds / build, 2, "× a build", detail)
    timed("export", "single", "--static", "-o", folder / "b.html")
    yield at_most("Single file, static", (folder / "b.html").stat().st_size / 1e3, 600, "kB")
