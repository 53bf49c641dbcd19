"""Files that lie where a site keeps its house rules and catalogs, but that it does not list."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from footwork.sources.options import Options
from rules_core import DataError

_HOUSE_RULES = {".yml", ".yaml", ".py"}
_CATALOGS = {".csv", ".tsv", ".xlsx", ".yml", ".yaml", ".json"}
_SET_ASIDE = ("_", ".", "~")  # the last two begin editors' own files


def unlisted_files(options: Options) -> Iterator[DataError]:
    settings = Path(options.settings_file).resolve()
    catalogs = [each.get("file") if isinstance(each, dict) else each for each in options.catalogs]
    names = [*options.house_rule_files, *catalogs]
    listed = {(settings.parent / str(name).replace("\\", "/")).resolve() for name in names}
    for folder, option, suffixes in (
        ("house-rules", "house_rule_files", _HOUSE_RULES),
        ("catalogs", "catalogs", _CATALOGS),
    ):
        for path in sorted((settings.parent / folder).rglob("*")):
            name = path.relative_to(settings.parent)
            aside = any(part.startswith(_SET_ASIDE) for part in name.parts)
            if path.suffix.lower() in suffixes and not aside and path.resolve() not in listed:
                yield DataError(
                    f"The site does not use this file. List {name.as_posix()} under {option} in "
                    f"{settings.name}, or start its name with _ to set it aside.",
                    str(path),
                )
