"""A real MediaWiki on SQLite, worked through its maintenance scripts with no server."""

import json
import os
import subprocess
from pathlib import Path

import lxml.html

from tests.extended.browsers import tool

PROGRAM = Path(os.environ.get("MW_INSTALL_PATH", "/opt/footwork-mediawiki"))


class Wiki:
    def __init__(self, folder):
        assert PROGRAM.is_dir(), "These tests need MediaWiki. On Debian, .ci/tools unpacks it."
        self._settings = folder / "LocalSettings.php"
        self._run(
            "install.php",
            *("--dbtype", "sqlite", "--dbpath", folder, "--confpath", folder, "--scriptpath", ""),
            *("--server", "https://wiki.invalid", "--pass", "only for this test", "Test", "Admin"),
        )
        with self._settings.open("a") as settings:
            settings.write(
                f"$wgEnableUploads = true; $wgUploadDirectory = '{folder}/images';\n"
                f"$wgCacheDirectory = '{folder}/cache'; $wgArticlePath = '/wiki/$1';\n"
                "$wgEnableMagicLinks = ['ISBN' => true, 'PMID' => true, 'RFC' => true];\n"
            )

    def _run(self, script, *arguments):
        settings = ["--conf", self._settings] if self._settings.exists() else []
        done = subprocess.run(
            [tool("php"), PROGRAM / "maintenance" / script, *settings, *arguments],
            env={**os.environ, "MW_INSTALL_PATH": str(PROGRAM)},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def take(self, dump):
        self._run("importDump.php", "--no-updates", dump)

    def upload(self, folder):
        self._run("importImages.php", folder)

    def articles(self):
        """Each as the wiki renders it, by title. None may use a template, category or switch."""
        rendered = json.loads(self._run(Path(__file__).with_name("render_wiki.php")))
        del rendered["Main Page"]
        assert [title for title, page in rendered.items() if page["uses"]] == []
        return {title: lxml.html.fromstring(page["html"]) for title, page in rendered.items()}
