"""Building 500 pages that each declare a calculator, against 500 that show a built-in one."""

import re
from itertools import count

from tests.benchmarks._harness import Figure, at_most
from tests.benchmarks.scale import NO_ANSWERS, PER_FOLDER, PROSE, build, write
from tests.support.declared import MANUALS_FILES

PAGES = 500
RUNS = 2
BLOCK, TABLE = re.search(r"(?s)(```.*```\n)(.*)", MANUALS_FILES["docs/combat.md"]).groups()


def built_in(number, run):
    return f'{{{{ calculator("d6.move", move={5 + number % 25}) }}}}\n'


def declared(number, run):
    """As a GM copies a block: with other numbers. No run can use the tables of the last."""
    return (
        BLOCK.replace("Attack", f"Attack {number} of {run}")
        .replace("bonus: 5", f"bonus: {number % 10}")
        .replace("start: 15", f"start: {10 + number // 10 % 10}")
        .replace("weapon.damage), 0)", f"weapon.damage) + {number}, 0)")
    )


def unlike(number, run):
    """The worst case, in which no formula is that of another page."""
    return declared(number, run).replace("roll: if(", f"roll: {number} - {number} + if(")


def with_pages(folder, calculator, run):
    (folder / "docs" / "index.md").write_text(f"# Home\n{TABLE}", encoding="utf-8")
    for number in range(PAGES):
        page = folder / "docs" / f"region-{number // PER_FOLDER}" / f"place-{number}.md"
        page.write_text(f"# Place {number}\n\n{PROSE}\n{calculator(number, run)}", encoding="utf-8")
    return folder


def measure(bench):
    sites = {kind: write(bench.folder(), PAGES) for kind in (built_in, declared, unlike)}
    fresh = bench.folder().stat().st_mtime_ns  # an earlier benchmark may have left answers too
    turns = [*((kind, "") for kind in sites), (built_in, NO_ANSWERS), (declared, NO_ANSWERS)]
    numbers = count(fresh)
    runs = [
        [
            build(with_pages(sites[kind], kind, next(numbers)), "footwork", first=first)[0]
            for kind, first in turns
        ]
        for _ in range(RUNS)
    ]
    for site in sites.values():
        pages = site.glob("site/region-*/place-*/index.html")
        assert sum(b'class="fw-lookups"' in page.read_bytes() for page in pages) == PAGES
    theirs, ours, worst, theirs_bare, ours_bare = map(min, zip(*runs, strict=True))
    detail = f"{ours:.1f} s of CPU against {theirs:.1f} s"
    yield at_most("500 declared calculators", ours / theirs, 2, "× a built-in one", detail)
    yield Figure("The same, with no formula shared", f"{worst / theirs:.2f} × ({worst:.1f} s)")
    bare = f"{ours_bare / theirs_bare:.2f} × ({ours_bare:.1f} s against {theirs_bare:.1f} s)"
    yield Figure("The first, with no answers worked out ahead on either side", bare)
