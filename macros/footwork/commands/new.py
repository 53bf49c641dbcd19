"""Start a campaign's site."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from footwork.locations import nearby
from rules_core import FootworkError, Rulebook
from rules_core.errors import unknown
from rules_core.text import count

if TYPE_CHECKING:
    from footwork.sources.notes.folder import Notes

USES_SITE = False
_NONE = "none"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    parser.add_argument(
        "--system",
        metavar="ID",
        action="append",
        help="a game, or none to write your own; repeat it for more (default: all)",
    )
    parser.add_argument(
        "--from",
        dest="notes",
        metavar="NOTES",
        type=Path,
        help="a folder of Markdown to take in, such as an Obsidian vault or a Hugo site",
    )


def run(options: Namespace) -> None:
    from footwork.sources.importing import read_folder
    from footwork.starter.contents import site_contents
    from footwork.starter.writing import write_new

    # Windows' shells hand a ~ on as it is.
    folder: Path = options.folder.expanduser()
    games, book = _games(options.system)
    notes = read_folder(options.notes.expanduser()) if options.notes else None
    contents = site_contents(folder, games, book, notes)
    if (folder / ".gitignore").exists():
        del contents[".gitignore"]  # a repository fresh from GitHub has its own
    write_new(folder, contents)
    titles = ", ".join(game.title for game in book.games.values())
    print(f"Started a site in {folder} with {titles or 'a sample calculator to edit'}.")
    if notes:
        _report(notes, book)
        _advise(folder)
    place = f'"{folder}"' if " " in str(folder) else folder
    print(f"\nTo see it:\n  cd {place}\n  footwork serve")


def _games(named: list[str] | None) -> tuple[list[str], Rulebook]:
    """The games asked for, and a rulebook of them with those they build on."""
    from footwork.sources.games import built_in_rulebook

    every = built_in_rulebook().games
    asked = list(
        dict.fromkeys(id.strip().lower() for ids in named or every for id in ids.split(","))
    )
    if _NONE in asked and asked != [_NONE]:
        raise FootworkError(f"--system: {_NONE} means no built-in game, so it must stand alone.")
    for id in asked:
        if id not in (*every, _NONE):
            raise FootworkError(f"--system: {unknown('game', id, [*every, _NONE])}")
    games = [id for id in asked if id != _NONE]
    return games, built_in_rulebook(games)


def _report(notes: Notes, book: Rulebook) -> None:
    from footwork.content.packaged import pages_for

    taken = f"{count(len(notes.pages), 'note')} and {count(len(notes.attachments), 'attachment')}"
    print(f"Copied {taken}, without their %%comments%%. The originals are unchanged.")
    left = {"unpublished note": notes.secret, "unused file": notes.unused}
    if counts := [count(number, kind) for kind, number in left.items() if number]:
        print(f"Left behind {' and '.join(counts)}.")
    for remark in notes.remarks:
        print(nearby(remark))
    ours = {name.casefold() for name in pages_for(book)}
    for name in (name for name in notes.pages if name.casefold() in ours):
        print(
            f"docs/{name} takes the place of Footwork's page of that name. Rename it to have both."
        )


def _advise(folder: Path) -> None:
    from footwork.sources.options import Options
    from footwork.sources.secrets.gate import Gate
    from footwork.sources.secrets.review.advice import advice, suspects

    gate = Gate(Options(str(folder / "mkdocs.yml"), obsidian=True))
    if found := suspects(gate):
        print("", *advice(found, gate.names), sep="\n")
