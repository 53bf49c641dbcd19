"""Two deployments of one small site, which has instant navigation."""

from dataclasses import dataclass
from pathlib import Path

from tests.support.sites import footwork, write_site

PAGES = {
    "index.md": "# Home\n\n[Eleven](move.md?calc=d6.move&move=11&house=shards)",
    "move.md": (
        "# Move\n\n{{ calculator('d6.move') }}\n\n"
        "[Seven](?calc=d6.move&move=7&house=none) [Nine](?calc=d6.move&move=9&house=shards)\n"
        "[Down](#speeds) [Go rolling](roll.md)\n\n## Speeds\n\n{{ rule('d6.action') }}"
    ),
    "roll.md": "# Roll\n\n{{ calculator('d6.roll') }}\n\nA Wookiee. [Go moving](move.md)",
    "maps/café 100%.md": "# An awkward name",
    "downloads/big.txt": "An export.",
    "_headers": "A host's settings.",
}
CONFIG = """site_name: Test
site_url: !ENV SITE_URL
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: custom, accent: custom}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: custom, accent: custom}
plugins:
  - footwork: {games: [d6], house_rules: [%s], packaged_pages: false, search: true}
"""


@dataclass
class Deployments:
    """`first` is as printed; `second` has the house rule `shards` on, and so another core."""

    first: Path
    second: Path


def build_deployments(folder, url):
    source = write_site(folder / "source", PAGES)
    for name, house in (("first", ""), ("second", "shards")):
        (source / "mkdocs.yml").write_text(CONFIG % house, encoding="utf-8")
        done = footwork("build", "-d", folder / name, cwd=source, SITE_URL=url)
        assert done.returncode == 0, done.stderr
    return Deployments(folder / "first", folder / "second")
