"""Which repository a GM means, and where its host will serve it."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from footwork.publishing.git import GitError, git, without_login
from rules_core import FootworkError
from rules_core.errors import quoted

_REMOTE = re.compile(r"(https?|ssh|file)://|[\w.-]+@[\w.-]+:")
_GITHUB = re.compile(
    r"(?P<start>(?:\w+://)?(?:[^/@]+@)?(?:www\.)?github\.com[:/])"
    r"(?P<owner>[\w-]+)/(?P<name>[\w.-]+?)(?:\.git)?(?P<rest>[/?#].*)?",
    re.IGNORECASE,
)


class GitHub(NamedTuple):
    owner: str
    name: str

    @property
    def pages(self) -> str:
        host = f"{self.owner.lower()}.github.io"
        return f"https://{host}/" + ("" if self.name.lower() == host else f"{self.name}/")

    @property
    def settings(self) -> str:
        return f"https://github.com/{self.owner}/{self.name}/settings/pages"


def on_github(address: str) -> GitHub | None:
    found = _GITHUB.fullmatch(address)
    return GitHub(found["owner"], found["name"]) if found else None


def repository(given: str, site: Path, here: Path) -> str:
    """An address, a remote of the repository that `site` is in, or a folder counted from `here`."""
    if found := _GITHUB.fullmatch(given):  # as copied from a browser, on any of its pages
        start = found["start"] if _REMOTE.match(given) else "https://github.com/"
        return f"{start}{found['owner']}/{found['name']}.git"
    if _REMOTE.match(given):
        return given
    with suppress(GitError):
        address = git(site, "remote", "get-url", "--push", "--", given).decode().strip()
        top = Path(git(site, "rev-parse", "--show-toplevel").decode().strip())
        return str((top / address).resolve()) if (top / address).exists() else address
    if (folder := here / Path(given).expanduser()).is_dir():
        return str(folder.resolve())
    problem = f"There is no repository {quoted(without_login(given))}. " * (given != "origin")
    raise FootworkError(
        f"{problem}Say where to publish. Make an empty repository on GitHub, and give its address: "
        "footwork publish https://github.com/YOU/campaign"
    )
