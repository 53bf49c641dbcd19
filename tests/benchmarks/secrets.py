"""The last check for secrets, against the build that it ends."""

import random
import re
import time
from pathlib import Path

from footwork.mkdocs_host.building import load_site_config, run_build
from footwork.mkdocs_host.last_check import check_folder
from tests.benchmarks._harness import at_most
from tests.support.sites import ROOT, write_site

NOTES = 1000
OPTIONS = "{games: [d6], obsidian: true, secret: {headings: [GM notes]}}"


def measure(bench):
    folder = write_site(bench.folder(), notes(), OPTIONS, "  - search\n", packaged_pages=True)
    config = load_site_config(str(folder / "mkdocs.yml"))
    began = time.process_time()
    site = run_build(config)
    built = time.process_time()
    check_folder(site, config, Path(config.site_dir))
    check, whole = time.process_time() - built, built - began
    detail = f"{check:.1f} s of {whole:.1f} s"
    yield at_most("The last check, at 1,000 notes", check / whole, 0.2, "× the build", detail)


def notes():
    """A fifth are secret, and a quarter of each of the rest. All use the manual's words."""
    dice = random.Random(1)
    manual = " ".join(path.read_text("utf-8") for path in sorted(ROOT.glob("docs/manual/*/*.md")))
    words = re.findall("[a-z]+", manual)

    def prose(length=45):
        return f"{' '.join(dice.choices(words, k=length))} [[Note {dice.randrange(NOTES)}]]."

    return {"index.md": "# Home"} | {
        f"people/Note {number}.md": f"---\ndraft: {number % 5 == 0}\n---\n{prose()} %%{prose(8)}%%"
        f"\n\n{prose()}\n\n{prose()}\n\n## GM notes\n\n{prose()}"
        for number in range(NOTES)
    }
