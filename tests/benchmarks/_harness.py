"""What benchmarks share: their figures, and the project's site, served, with a browser."""

import json
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from playwright.sync_api import sync_playwright

from tests.benchmarks._host import Host
from tests.browser.support.chromium import system_chromium
from tests.browser.support.player import PATIENCE_MS, without_the_cache
from tests.support.sites import ROOT, footwork


@dataclass(frozen=True)
class Figure:
    """One row of the table. A figure with no target is only reported."""

    name: str
    measured: str
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.name} | {self.measured} | {self.target} | {verdict} |"


def at_most(name, value, limit, unit, detail=""):
    return _against(name, value, unit, detail, f"at most {limit:,g} {unit}", value <= limit)


def at_least(name, value, limit, unit, detail=""):
    return _against(name, value, unit, detail, f"at least {limit:,g} {unit}", value >= limit)


def _against(name, value, unit, detail, target, met):
    measured = f"{value:,.0f}" if value >= 10 else f"{value:.2f}"
    return Figure(name, f"{measured} {unit}" + (f" ({detail})" if detail else ""), target, met)


class Bench(ExitStack):
    """Everything here is made when first asked for, and cleared away after the run."""

    def folder(self):
        """A new, empty folder."""
        return Path(mkdtemp(dir=self._scratch))

    @cached_property
    def _scratch(self):
        return self.enter_context(TemporaryDirectory(prefix="footwork-bench-"))

    @cached_property
    def site(self):
        """The `Host` of the project's own site, built with its `site_url`."""
        host = self.enter_context(Host(self.folder()))
        config = self.folder() / "mkdocs.yml"
        paths = {"INHERIT": str(ROOT / "mkdocs.yml"), "docs_dir": str(ROOT / "docs")}
        config.write_text(json.dumps(paths | {"site_url": host.url}), encoding="utf-8")
        done = footwork("build", "-f", config, "-d", host.folder)
        assert done.returncode == 0, done.stderr
        return host

    @cached_property
    def manifest(self):
        script = next(self.site.folder.glob("assets/footwork/site.*.js"))
        return json.loads(script.read_text(encoding="utf-8").partition(" = ")[2].rstrip(";\n"))

    def address(self, id):
        """The page that holds a calculator."""
        return self.site.url + self.manifest["addresses"][id].partition("#")[0]

    @cached_property
    def _chromium(self):
        return self.enter_context(sync_playwright()).chromium

    @contextmanager
    def device(self, *flags, cached=False, **options):
        """A Playwright context with a new profile, whose caches are on disk as a reader's are.

        Unless it is `cached`, every answer on it is Python's.
        """
        context = self._chromium.launch_persistent_context(
            self.folder(),
            executable_path=system_chromium(),
            args=["--disable-quic", *flags],
            **options,
        )
        self._version = context.browser.version
        context.set_default_timeout(PATIENCE_MS)
        if not cached:
            without_the_cache(context)
        try:
            yield context
        finally:
            context.close()

    def tools(self):
        return [f"Chromium {self._version}"] if hasattr(self, "_version") else []
