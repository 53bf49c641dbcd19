"""Searching a campaign of 1,000 notes on a slow phone."""

import random
from itertools import accumulate

from tests.benchmarks._harness import Figure, at_most
from tests.benchmarks._host import Host, gzipped
from tests.benchmarks._play import p95
from tests.browser.support.player import PHONE
from tests.support.sites import footwork, write_site

NOTES, WORDS, SLOWDOWN = 1000, 20_000, 4
USE = """async (queries) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const began = performance.now();
  const until = async (selector) => {
    while (!document.querySelector(selector)) await frame();
    return performance.now() - began;
  };
  document.querySelector('[data-search="open"]').click();
  const box = document.querySelector('[data-search="input"]'), keys = [];
  const type = (text) => {
    box.value = text;
    box.dispatchEvent(new Event("input"));
    return document.querySelector('[data-search="results"]').offsetHeight;
  };
  type(queries[0]);
  const names = await until('[data-search="results"] a');
  const all = await until('[data-search="results"][aria-busy="false"]');
  for (const query of queries) {
    for (let length = 1; length <= query.length; length += 1) {
      await frame();
      const start = performance.now();
      type(query.slice(0, length));
      keys.push(performance.now() - start);
    }
    if (!document.querySelector('[data-search="results"] a')) throw new Error(query);
  }
  return { names, all, keys };
}"""


def measure(bench):
    dice = random.Random(1)
    syllables = [
        first + last for first in "bdfghklmnprstvwz" for last in ("a", "en", "i", "or", "u")
    ]
    words = ["".join(dice.choices(syllables, k=dice.randint(2, 4))) for _ in range(WORDS)]
    shares = list(accumulate(1 / rank for rank in range(1, WORDS + 1)))  # as in a language

    def prose(count):
        return " ".join(dice.choices(words, cum_weights=shares, k=count))

    titles = [" ".join(dice.sample(words, 2)).title() for _ in range(NOTES)]
    pages = {"index.md": "# Home"}
    for number, title in enumerate(titles):
        sections = "".join(f"## {prose(2)}\n\n{prose(50)}.\n\n{prose(50)}.\n\n" for _ in range(3))
        pages[f"notes/{number}.md"] = f"# {title}\n\n{sections}"
    folder = write_site(bench.folder(), pages, "{games: [], search: true}")
    done = footwork("build", cwd=folder)
    assert done.returncode == 0, done.stderr
    slips = [f"{title[:3]}x{title[4:]}" for title in titles[3:5]]
    queries = [*titles[:3], *slips, *words[:2], prose(2), prose(3), prose(4)]
    with bench.device(service_workers="block", **PHONE) as device:
        page = device.new_page()
        page.goto(bench.enter_context(Host(folder / "site")).url)
        device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        times = page.evaluate(USE, queries)
    slow = f"1,000 notes with 1/{SLOWDOWN} of the processor"
    size = f"{len(gzipped(folder / 'site/assets/search-index.js')) / 1e3:.0f} kB gzipped"
    yield at_most(f"The first search of {slow}, for a name", times["names"], 1500, "ms", size)
    yield Figure("The same, for any word", f"{times['all']:.0f} ms")
    yield at_most("A keystroke after that, 95th percentile", p95(times["keys"]), 100, "ms")
