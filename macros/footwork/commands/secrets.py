"""List what is withheld from readers and why, and what is published but looks secret."""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from footwork.locations import nearby

if TYPE_CHECKING:
    from footwork.sources.secrets.gate import Gate, Withheld

_UNGUARDED = (
    "zensical build ignores Footwork, and would publish all of this. To stop it, add "
    "footwork.guard to the list under markdown_extensions in mkdocs.yml."
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--strict", action="store_true", help="fail if anything looks secret")


def run(options: Namespace) -> None:
    from footwork.mkdocs_host.building import survey_secrets
    from footwork.sources.secrets.review.advice import advice, suspects, tally
    from rules_core import FootworkError

    gate, is_guarded = survey_secrets(options.config_file)
    print(f"Withheld {tally(gate)}:" if gate.withheld else "Nothing is withheld.")
    for line in _listing(gate):
        print(f"  {line}")
    found = suspects(gate)
    print()
    print("\n".join(advice(found, gate.names)) or "Nothing that is published looks secret.")
    if gate.withheld and not is_guarded:
        print(f"\n{_UNGUARDED}")
    if found and options.strict:
        raise FootworkError("Some of what is published looks secret.")


def _listing(gate: Gate) -> Iterator[str]:
    lines = (
        f"{nearby(each.where)}: {'all of it, for ' * _is_marked_file(each)}{each.why}"
        for each in sorted(gate.withheld, key=_in_order)
    )
    yield from dict.fromkeys(lines)


def _is_marked_file(secret: Withheld) -> bool:
    return bool(secret.file and re.search(r":\d+$", secret.where))


def _in_order(secret: Withheld) -> tuple[bool, str, int]:
    file, _, line = nearby(secret.where).rpartition(":")
    place = (file, int(line)) if line.isdigit() else (nearby(secret.where), 0)
    return not secret.file, *place
