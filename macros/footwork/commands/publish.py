"""Publish the built site, and none of your notes, to a branch of a git repository."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from rules_core import FootworkError
from rules_core.text import count

if TYPE_CHECKING:
    from footwork.publishing.branch import Branch

_MOST_NAMED = 5


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "repository",
        metavar="REPOSITORY",
        nargs="?",
        help="its address or folder (default: remote_name in mkdocs.yml, or origin)",
    )
    add("--branch", metavar="NAME", help="(default: remote_branch in mkdocs.yml, or gh-pages)")
    add("--site-url", metavar="URL", help="the site's address (default: site_url, or GitHub's)")
    add("--dry-run", action="store_true", help="list the pages, and send nothing")


def run(options: Namespace) -> None:
    # MkDocs is slow to import, and calc can do without.
    from footwork.mkdocs_host.building import build_site, load_site_config
    from footwork.publishing.branch import Branch
    from footwork.publishing.places import on_github, repository

    config = load_site_config(options.config_file)
    folder = Path(config.config_file_path).resolve().parent
    given, name = options.repository or config.remote_name, options.branch or config.remote_branch
    address = repository(given.strip(), folder, Path.cwd() if options.repository else folder)
    github = on_github(address)
    with TemporaryDirectory(prefix="footwork-") as scratch:
        branch = Branch(address, name, Path(scratch))
        hosted = f"https://{branch.domain}/" if branch.domain else github and github.pages
        url = options.site_url or config.site_url or hosted
        print("Building the site...")
        # Afresh, since the usual folder may hold other files, or an edition with secrets in it.
        built, site = build_site(options.config_file, str(Path(scratch, "site")), url)
        place = f"the branch {name} of {branch.shown}"
        pages = f"{count(len(site.pages), 'page')} ({site.withheld} more withheld as secret)"
        _remark(branch)
        if options.dry_run:
            print(f"This would publish {pages} to {place}:", *sorted(site.pages), sep="\n  ")
            return
        if branch.is_new and sys.stdin.isatty():
            _confirm(f"Publish {pages} to {place}? Anyone who can see it can read them.")
        if not branch.publish(built):
            print(f"Nothing has changed since the site was published to {place}.")
            return
    print(f"Published {pages} to {place}.")
    if github and branch.is_new:
        print(f"Once, at {github.settings}, choose “Deploy from a branch” and the branch {name}.")
    if url:
        print(f"Once the host has picked it up, it is at {url}")
    if options.repository and options.repository != config.remote_name and branch.is_new:
        print(f"To leave the address out next time, add to mkdocs.yml: remote_name: {branch.shown}")


def _remark(branch: Branch) -> None:
    if branch.added:
        print(f"Keeping what was added to the branch by hand: {_some(list(branch.added))}.")
    if branch.others and branch.is_new:
        print(
            f"That repository has other branches ({_some(branch.others)}). If it is public, so are "
            "any notes on them."
        )


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {more} more" * (more > 0)


def _confirm(question: str) -> None:
    print(f"{question} [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise FootworkError("Nothing was published.")
