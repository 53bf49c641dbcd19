"""Running the command line, and writing small sites for it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"


def footwork(*arguments, cwd=ROOT, **environment):
    return subprocess.run(
        [sys.executable, "-m", "footwork", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "PYTHONUTF8": "1", **environment},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def write_site(folder, pages, options="{games: [d6]}", plugins="", packaged_pages=False):
    """A Material site with these pages, by their names under docs/, and by default no others."""
    options = json.dumps(
        {"packaged_pages": packaged_pages, **(yaml.safe_load(options) or {})}, ensure_ascii=False
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mkdocs.yml").write_text(
        "site_name: Test\ntheme: {name: material, font: false}\n"
        f"plugins:\n{plugins}  - footwork: {options}\n",
        encoding="utf-8",
    )
    for name, text in pages.items():
        (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / name).write_text(text, encoding="utf-8")
    return folder


def indexed(site):
    """Every entry in a built site's search index."""
    script = (site / "assets/search-index.js").read_text(encoding="utf-8")
    pages = json.loads(script.partition(" = ")[2].rstrip(";\n"))
    return [entry for page in pages for entry in page["entries"]]
