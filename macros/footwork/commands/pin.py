"""Make the site's GitHub Pages workflow use the Footwork that you are running."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from footwork.locations import nearby
from rules_core import FootworkError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--wheel", action="store_true", help="keep a copy in the site even if it has an address"
    )


def run(options: Namespace) -> None:
    from footwork.mkdocs_host.building import load_site_config
    from footwork.publishing.git import GitError, git, has_git
    from footwork.starter.contents import NEW_WORKFLOW
    from footwork.starter.pinning import WHEELS, WORKFLOW, this_footwork, with_actions_of

    folder = Path(load_site_config(options.config_file).config_file_path).parent
    path, pin = folder / WORKFLOW, this_footwork(options.wheel)
    before = (path if path.exists() else NEW_WORKFLOW).read_text(encoding="utf-8-sig")
    workflow = pin.in_workflow(with_actions_of(NEW_WORKFLOW.read_text(encoding="utf-8"), before))
    if workflow is None:
        raise FootworkError(
            f'{nearby(str(path))}: It has no line to update. Add: pip install "footwork"'
        )
    for name, content in {**pin.files, WORKFLOW: workflow.encode()}.items():
        if name.endswith(".gitignore") and (folder / name).exists():
            continue  # it may be the GM's own
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    print(f"{nearby(str(path))} installs {pin.requirement}")
    if pin.files and has_git():
        # A new file is easily left out of a commit, as by `git commit -a`.
        with suppress(GitError):  # the site is in no repository
            git(folder, "add", "--force", "--", *pin.files)
    for place in (WHEELS, "wheels"):  # the second is where earlier versions put it
        for wheel in sorted((folder / place).glob("footwork-*.whl")):
            if wheel.relative_to(folder).as_posix() not in pin.files:
                print(f"It no longer uses {nearby(str(wheel))}, which you can delete.")
