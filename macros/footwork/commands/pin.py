"""Make the site's GitHub Pages workflow use the Footwork that you are running."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from footwork.locations import nearby
from rules_core import FootworkError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--wheel", action="store_true", help="keep a copy in the site even if it has an address"
    )


def run(options: Namespace) -> None:
    from footwork.mkdocs_host.building import load_site_config
    from footwork.starter.contents import NEW_WORKFLOW
    from footwork.starter.pinning import WORKFLOW, this_footwork

    folder = Path(load_site_config(options.config_file).config_file_path).parent
    path, pin = folder / WORKFLOW, this_footwork(options.wheel)
    before = (path if path.exists() else NEW_WORKFLOW).read_text(encoding="utf-8-sig")
    workflow = pin.in_workflow(before)
    if workflow is None:
        raise FootworkError(
            f'{nearby(str(path))}: It has no line to update. Add: pip install "footwork"'
        )
    for name, content in {**pin.files, WORKFLOW: workflow.encode()}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    print(f"{nearby(str(path))} installs {pin.requirement}")
