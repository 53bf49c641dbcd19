"""Export the rules: for offline use, as one file, or for a campaign wiki."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from footwork.locations import nearby
from rules_core.text import count, number


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("format", metavar="FORMAT", help="offline, single, html, markdown, bbcode or mediawiki")
    add(
        "-o",
        "--output",
        metavar="PATH",
        required=True,
        help="a folder or a .zip; for single, an .html file",
    )
    several = "repeat it for more"
    add("--game", metavar="ID", action="append", help=f"only this game's pages; {several}")
    add("--page", metavar="PAGE", action="append", help=f"only this page or folder; {several}")
    add(
        "--house-rule",
        metavar="NAME",
        action="append",
        help=f"instead of the site's house rules (none: as printed); {several}",
    )
    add("--manual", action="store_true", help="include the manual")
    add("--site-url", metavar="URL", help="the live site's address (default: site_url)")
    add("--static", action="store_true", help="for single: lookup tables, with no calculators")
    add("--live-links", action="store_true", help="for a wiki: link pages to the live site")


def run(options: Namespace) -> None:
    # MkDocs is slow to import, and calc can do without.
    from footwork.exports.exporting import Export
    from footwork.exports.selection import Selection
    from footwork.exports.single.file import MOST_BYTES, MOST_STATIC_BYTES
    from footwork.exports.wikis.writers import WRITERS
    from footwork.mkdocs_host.exporting import export

    wanted = Export(
        options.format,
        Path(options.output).expanduser().absolute(),
        Selection(_split(options.game), options.page or (), options.manual),
        options.house_rule and _split(options.house_rule),
        options.site_url,
        options.static,
        options.live_links,
    )
    done = export(wanted, options.config_file, lambda step: print(f"{step}..."))
    print(
        f"Exported {count(done.pages, 'page')} to {nearby(str(wanted.path))} ({_size(done.size)})"
    )
    most = MOST_STATIC_BYTES if wanted.static else MOST_BYTES
    if wanted.format == "single" and done.size > most:
        print(f"That is over {_size(most)}. --game or --page makes it smaller.", file=sys.stderr)
    if wanted.format in WRITERS and not done.has_address:
        print("Nothing links to the live calculators. For that, set site_url or give --site-url.")


def _split(names: list[str] | None) -> list[str]:
    return [name.strip() for given in names or () for name in given.split(",") if name.strip()]


def _size(size: int) -> str:
    return f"{number(size / 1e6, 1)} MB" if size >= 1e6 else f"{number(size / 1e3, 0)} kB"
