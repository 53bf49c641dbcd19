"""A small campaign with awkward names in it, and exporting it without starting a new Python."""

import csv
import shutil

import lxml.html
from PIL import Image

from footwork.cli import main
from tests.support.sites import FIXTURES, write_site

ADDRESS = "https://example.org/rules/"
NAME = "<b>[url]|{{x}}"
NAMES = [
    NAME,
    "'''Bold''' ''x'' [[Link] ] ~~~~ __TOC__ a!!b || c",
    "*star* _low_ `tick` #tag $5$ ==mark== %note% &amp; back\\slash",
    "[/noparse][b]x[/b] </script><!-- ![a] (b)",
    "- 1. = ; : é ½",
]

PAGES = {
    "index.md": """# Home

See [the moves](d6/index.md#speeds), {{ ref("d6.distance") }} and the [manual](manual/index.md).

![A map](maps/old%20map.png)

1. First
    - inside, **bold** and `a|b`
2. Second

<table><tr><th colspan="2">Both</th></tr><tr><td rowspan="2">Tall</td><td>a</td></tr>
<tr><td><code>x|y</code> and <a href="javascript:alert(1)">a trap</a></td></tr></table>

<made-up-block><p>Kept text</p><button>Press</button></made-up-block>
""",
    "d6/index.md": """# Move

{{ calculator("d6.move") }}

## Speeds

{{ rule("d6.distance") }}

{{ table("d6.matrix") }}

### Rulings

{{ rule("d6.all-out-shift") }}

{{ house_rule("shards") }}

## Catalog

{{ table("d6.catalog") }}
""",
    "d6/dice.md": """# Dice &lt;b&gt;[url]|&#123;&#123;x}}

## Speeds

{{ calculator("d6.roll") }}

[Back](index.md#d6.distance)
""",
    "soltherra/index.md": '# Pool\n\n{{ calculator("soltherra.pool") }}\n',
    "manual/index.md": "# Manual\n\nHow to publish.\n",
}


def write_campaign(folder):
    write_site(folder, PAGES, "{games: [d6, soltherra], catalogs: [movers.csv]}")
    config = folder / "mkdocs.yml"
    settings = config.read_text(encoding="utf-8").replace("plugins:\n", "plugins:\n  - search\n")
    config.write_text(f"{settings}markdown_extensions: [toc]\n", encoding="utf-8")
    _write_movers(folder)
    (folder / "docs" / "maps").mkdir()
    Image.new("RGB", (40, 20), "teal").save(folder / "docs" / "maps" / "old map.png")
    return folder


def write_awkward(folder):
    """Notes that hold everything that a wiki might misread."""
    write_site(folder, {}, "{games: [d6], catalogs: [movers.csv]}")
    docs = shutil.copytree(FIXTURES / "awkward_notes", folder / "docs")
    with (folder / "mkdocs.yml").open("a", encoding="utf-8") as config:
        config.write(
            "markdown_extensions: [attr_list, sane_lists, pymdownx.details, pymdownx.superfences,\n"
            "  {pymdownx.tasklist: {custom_checkbox: true}}]\n"
        )
    _write_movers(folder)
    (docs / "maps").mkdir()
    Image.new("RGB", (40, 20), "teal").save(docs / "maps/keep.png")
    Image.new("RGB", (30, 20), "red").save(docs / "maps-keep.png")
    Image.new("RGB", (30, 20)).save(docs / "handout.pdf")
    (docs / "plan.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    return folder


def _write_movers(folder):
    with (folder / "movers.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Name", "Move"), *((name, 12) for name in NAMES)])


def run_export(site, format, path, *options):
    return main(["export", format, "-o", str(path), "-f", str(site / "mkdocs.yml"), *options])


def exported(site, format, path, *options):
    assert run_export(site, format, path, *options) == 0
    return path


def texts(folder):
    """Each page's text, by its path in an export."""
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".html", ".md", ".txt", ".wiki")
    }


def cells(html):
    """The text of every cell of every table."""
    return [
        [[" ".join(cell.text_content().split()) for cell in row] for row in table.iter("tr")]
        for table in lxml.html.fromstring(f"<div>{html}</div>").iter("table")
    ]
