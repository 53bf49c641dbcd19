"""The files that a site needs beside its pages, each named after its content."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any

from footwork.assets.linker import WEB, link
from footwork.runtime.cache import fingerprint
from footwork.runtime.files import runtime_files
from footwork.runtime.packages import Package, package_files, pinned
from rules_core import Rulebook
from rules_core.book.switches import switches_data

FOLDER = "assets/footwork"


class Assets:
    """A page names the exact core it was built with, so no cache can pair it with another."""

    def __init__(self, book: Rulebook, addresses: dict[str, str]) -> None:
        self.files: dict[str, bytes] = {}
        self._carried: dict[str, Package] = {}
        runtime = runtime_files(self.package("pyodide"), book.settings)
        worker = link(WEB / "worker" / "main.js")
        self.manifest: dict[str, Any] = {
            "runtime": {
                name: {"url": self.add(name, content), "size": len(content)}
                for name, content in runtime.items()
            },
            "worker": worker,  # carried here, so that it starts without a request of its own
            "pythonBuild": fingerprint(worker, *runtime.values())[:12],
            "addresses": addresses,
            "house": book.rules().house,
            "switches": switches_data(book),
            "houseRules": {
                game: [house_rule.id for house_rule in book.house_rules_for(game)]
                for game in book.games
            },
        }
        sheets = sorted((WEB / "styles").rglob("*.css"), key=lambda sheet: sheet.name)
        self.style_sheet = self.add("footwork.css", b"\n".join(s.read_bytes() for s in sheets))

    def package(self, name: str) -> dict[str, bytes]:
        """A pinned package's files. The site will carry its licence notice."""
        self._carried[name] = pinned(name)
        return package_files(self._carried[name])

    def notices(self) -> str:
        return "\n".join(f"{each}\n{each.licence}\n" for each in self._carried.values())

    def scripts(self) -> list[str]:
        """What every page loads. Call it once the manifest is complete."""
        settings = f"window.footworkSite = {json.dumps(self.manifest, sort_keys=True)};\n"
        # Features come first, so that they are listening when the elements come alive.
        page = link(*sorted(WEB.glob("page/features/*/main.js")), WEB / "page" / "main.js")
        return [self.add("site.js", settings.encode()), self.add("footwork.js", page.encode())]

    def add(self, name: str, content: bytes) -> str:
        stem, _, ending = name.rpartition(".")
        url = f"{FOLDER}/{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{ending}"
        self.files[url] = content
        return url

    def write(self, site_dir: Path) -> None:
        self.files[f"{FOLDER}/NOTICES.txt"] = self.notices().encode()
        for url, content in self.files.items():
            (site_dir / url).parent.mkdir(parents=True, exist_ok=True)
            (site_dir / url).write_bytes(content)
