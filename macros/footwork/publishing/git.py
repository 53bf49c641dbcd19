"""Running git, with its failures turned into plain messages."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import IO

from rules_core import FootworkError

_LOGIN = re.compile(r"(?<=://)[^/@\s]+@")
# A hook's environment would point git at the GM's own repository.
_PLACES = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"}


class GitError(FootworkError):
    """Its message is what git said."""


def without_login(text: str) -> str:
    """An address may hold a token, which must not reach a screenshot or a log."""
    return _LOGIN.sub("", text)


def has_git() -> bool:
    return shutil.which("git") is not None


def git(folder: Path, *arguments: str, stdin: IO[bytes] | None = None) -> bytes:
    """Git asks for any login on the terminal itself."""
    if not has_git():
        raise FootworkError("Publishing needs git. Install it from git-scm.com, and try again.")
    done = subprocess.run(
        ["git", *arguments],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name not in _PLACES},
        stdin=stdin,
        capture_output=True,
        check=False,
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        raise GitError(without_login("\n".join(f"  {line}" for line in said if line.strip())))
    return done.stdout
