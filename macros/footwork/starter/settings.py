"""A new site's mkdocs.yml: Footwork's own theme and Markdown, under the campaign's options."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from footwork.content.packaged import PROJECT

_SHARED = ("theme", "plugins", "markdown_extensions", "extra")
_ADDRESS = """\
# Where you publish it, unless that is GitHub Pages: the workflow fills this in there.
# site_url: https://example.org/campaign/
"""
_SECTION = re.compile(r"^(\w+):.*\n(?:(?: .*)?\n)*", re.MULTILINE)
_OUR_OPTIONS = re.compile(r"^  - footwork:.*\n(?:    .*\n)*", re.MULTILINE)


def mkdocs_yml(
    title: str, games: Sequence[str], catalogs: Sequence[str], house: Sequence[str], obsidian: bool
) -> str:
    options = [
        f"games: [{', '.join(games)}]",
        *(_listed("catalogs", catalogs, "Spreadsheets that add to the Move catalog.")),
        *(
            _listed(
                "house_rule_files",
                house,
                "Files or folders. Each house rule is a switch on the site.",
            )
        ),
        "# The house rules that start switched on, by id.",
        "house_rules: []",
        "# Your table's answers where the books are unclear, by id.",
        "rulings: {}",
        "# More to keep from players. To see what is kept already: footwork secrets",
        '# secret: {folders: [GM], headings: ["GM notes"]}',
        "# Footwork's search, which knows rules and calculators, in place of the theme's.",
        "search: true",
        "# Read [[links]], embeds and callouts, and publish only the attachments that pages use.",
        f"obsidian: {json.dumps(obsidian)}",
        *(("# A broken link is only a warning.", "lenient: true") if obsidian else ()),
    ]
    plugin = "  - footwork:\n" + "".join(f"      {line}\n" for line in options)
    ours = _SECTION.finditer((PROJECT / "mkdocs.yml").read_text(encoding="utf-8"))
    shared = "\n".join(found[0].rstrip() + "\n" for found in ours if found[1] in _SHARED)
    name = json.dumps(title, ensure_ascii=False)
    return f"site_name: {name}\n{_ADDRESS}\n{_OUR_OPTIONS.sub(lambda _: plugin, shared)}"


def _listed(option: str, files: Sequence[str], comment: str) -> list[str]:
    return [f"# {comment}", f"{option}:", *(f"  - {file}" for file in files)] if files else []
