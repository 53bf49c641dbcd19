"""From a site's options to its rulebook."""

from __future__ import annotations

import logging
import sys
import traceback
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib import import_module, invalidate_caches
from pathlib import Path

from footwork.locations import in_file_order, line_of, nearby, raise_any
from footwork.sources.catalogs.move.rows import every_listing, read_catalogs
from footwork.sources.catalogs.pages import page_tables
from footwork.sources.declared.game_files import ENDINGS, built_in_files, read_game
from footwork.sources.declared.pages import pages_folder, with_pages, without_twins
from footwork.sources.house_rules import read_house_rules
from footwork.sources.options import Options
from footwork.sources.python.own_modules import OwnModules, installed_path
from footwork.sources.python.portability import browser_faults
from footwork.sources.secrets.gate import Gate
from footwork.sources.secrets.python import secrets_in_python
from footwork.sources.unlisted import house_rule_files
from rules_core import DataError, FootworkError, Rulebook, Settings
from rules_core.book.checks import faults_in_formulas
from rules_core.book.discovery import BUILT_IN, built_in_modules, read_modules
from rules_core.book.reach import idle_switches
from rules_core.declared.records import GameRecord
from rules_core.errors import quoted, unknown
from rules_core.model.catalogs import Catalog, Listing
from rules_core.play.house_records import HouseRecord

_log = logging.getLogger("mkdocs.plugins.footwork")

# Like the imports that they lead to, these belong to the process: they are the last site's.
_own = OwnModules()
_files: dict[Path, None] = {}


def load_rulebook(options: Options | None, gate: Gate | None = None) -> Rulebook:
    """The site's games, or with no options the built-in ones as printed."""
    with blaming_game_code():
        if options is None:
            return built_in_rulebook()
        _own.forget()
        _files.clear()
        site = _SiteFiles(options, gate or Gate(options))
        modules = site.modules()
        folders = (site.gate.root / name for name in options.house_rule_files)
        _files.update(dict.fromkeys(filter(Path.is_dir, folders)))
        _files.update(dict.fromkeys(page_tables(site.gate).files))
        rulings = {id: str(choice) for id, choice in options.rulings.items()}
        records, catalogs = site.house_records(), site.catalogs(modules)
        declared = site.declared(records)
        house = list(options.house_rules)
        settings = Settings(modules, house, rulings, records, catalogs, declared=declared)
        if site.faults:
            with suppress(FootworkError):  # it may follow from those
                site.faults += faults_in_formulas(Rulebook(settings), doomed=True)
            raise_any(sorted(site.faults, key=in_file_order))
        try:
            book = Rulebook(settings)
            book.rules()
        except FootworkError as error:
            if isinstance(error, DataError) and error.where:
                raise
            culprit = str(error).partition("“")[2].partition("”")[0]
            raise site.fault(str(error), culprit) from None
        return Rulebook(replace(book.settings, idle_switches=idle_switches(book)))


def built_in_rulebook(ids: Collection[str] | None = None) -> Rulebook:
    """Those built-in games and any that they build on, or else all of them, as printed."""
    site = _SiteFiles(Options(games=None if ids is None else list(ids)), Gate())
    modules = site.modules()
    raise_any(site.faults)
    return Rulebook(Settings(modules, declared=site.games))


class _SiteFiles:
    """Reads what the options name. Faults in data files are gathered, to be fixed in one go."""

    def __init__(self, options: Options, gate: Gate) -> None:
        self._options = options
        self.gate = gate
        self._folder = Path(options.settings_file).resolve().parent
        self._built_in = {module.rpartition(".")[2]: module for module in built_in_modules()}
        self._house_files = house_rule_files(options)
        self._built_in_files = built_in_files()
        self.faults: list[DataError] = []
        self.games: list[GameRecord] = []
        """Those that are YAML, once `modules` has found them."""

    def fault(self, message: str, culprit: str) -> DataError:
        return DataError(message, line_of(self._options.settings_file, culprit))

    def modules(self) -> list[str]:
        """The games, those that they build on, and the house rules written in Python."""
        every = [*self._built_in, *self._built_in_files]
        chosen = list(every if self._options.games is None else self._options.games)
        for name in chosen:  # it grows
            if self._is_yaml(name) and (game := self._yaml_game(name)):
                self.games.append(game)
                chosen += (
                    id for id in game.get("requires", ()) if id in every and id not in chosen
                )
        games = {name: self._game(name) for name in chosen if not self._is_yaml(name)}
        houses = {
            name: _own.add(self._path(name)) for name in self._house_files if _is_python(name)
        }
        modules = list(dict.fromkeys([*games.values(), *houses.values()]))
        # Before anything runs, since an import that is missing here too would hide the reason.
        self._refuse_unportable([*modules, *self._built_in.values()])
        for module in modules:  # grows as games bring those they build on
            required = (id for game in read_modules([module]).games for id in game.requires)
            brought = {self._built_in[id]: None for id in required if id in self._built_in}
            modules += [each for each in brought if each not in modules]
        self._refuse_unportable(modules)
        raise_any(f for path in _own.paths.values() for f in secrets_in_python(self.gate, path))
        for name, module in games.items():
            if not read_modules([module]).games:
                raise self.fault(f"{quoted(name)} has no game: no GAME = Game(...) line.", name)
        for name, module in houses.items():
            if not read_modules([module]).house_rules:
                raise self.fault(f"{quoted(name)} has no NAME = HouseRule(...) line.", name)
        return modules

    def _is_yaml(self, name: str) -> bool:
        return name in self._built_in_files or name.lower().endswith(ENDINGS)

    def _yaml_game(self, name: str) -> GameRecord | None:
        tables: list[Path] = []
        try:
            path = self._built_in_files.get(name) or self._path(name)
            _files.update(dict.fromkeys(filter(None, [pages_folder(f"{path}:")])))
            # A site's own marks of secrecy, such as a folder's name, are not for a built-in game.
            gate = Gate() if name in self._built_in_files else self.gate
            return read_game(gate, path, self.faults, tables)
        except DataError as error:
            self.faults.append(error)
            return None
        finally:
            _files.update(dict.fromkeys(tables))

    def declared(self, house: list[HouseRecord]) -> list[GameRecord]:
        """The games that are plain data: those in files, and the one in the site's pages."""
        games = with_pages(self.gate, self.games, house, self.faults)
        without_twins(games, self.faults)
        return games

    def _refuse_unportable(self, bundled: list[str]) -> None:
        raise_any(fault for path in _own.paths.values() for fault in browser_faults(path, bundled))

    def _game(self, name: str) -> str:
        if name in self._built_in:
            return self._built_in[name]
        nearby_game = (self._folder / name / "__init__.py").is_file()
        if not nearby_game and not _is_python(name) and (installed := installed_path(name)):
            return _own.add(installed)
        if _is_python(name) or {"/", "\\"} & set(name) or (self._folder / name).exists():
            path = self._path(name)
            if (path / "__init__.py").is_file() if path.is_dir() else path.suffix == ".py":
                return _own.add(path)
            wanted = "a .yml file, a .py file, or a folder with an __init__.py in it"
            raise self.fault(f"{quoted(name)} is not a game. A game is {wanted}.", name)
        known = [*self._built_in, *self._built_in_files]
        known += (path.name for path in self._folder.glob("*.py"))
        hint = "A game of your own is a .yml file, a .py file, a folder or an installed package."
        raise self.fault(f"{unknown('game', name, known)} {hint}", name)

    def _path(self, name: str) -> Path:
        path = (self._folder / name.replace("\\", "/")).resolve()
        if not path.exists():
            start = name.removesuffix(path.name)
            others = sorted(start + each.name for each in path.parent.glob(f"*{path.suffix}"))
            message = f"{unknown('file', name, others)} Paths start from the folder of mkdocs.yml."
            raise self.fault(message, name)
        _files[path] = None
        return path

    def house_records(self) -> list[HouseRecord]:
        records = []
        tables: list[Path] = []
        for name in self._house_files:
            try:
                if not _is_python(name):
                    path = self._path(name)
                    # The name is published in the bundle, so it must not show the author's folders.
                    shown = path.name if Path(name).is_absolute() else name
                    records += read_house_rules(path, shown, self.gate, self.faults, tables)
            except DataError as error:
                self.faults.append(error)
        _files.update(dict.fromkeys(tables))
        return records

    def catalogs(self, modules: list[str]) -> dict[str, list[Listing]]:
        known = [entry.id for entry in read_modules(modules).entries if isinstance(entry, Catalog)]
        files: dict[str, dict[Path, str]] = {}
        for item in self._options.catalogs:
            try:
                name, id = self._catalog_file(item, known)
                files.setdefault(id, {})[self._path(name)] = name
            except DataError as error:
                self.faults.append(error)
        listings = {}
        for id, named in files.items():
            readings = read_catalogs(named.items(), self.gate)
            for reading in readings:
                self.faults += reading.faults
                for warning in reading.warnings:
                    _log.warning(warning)
            listings[id] = list(every_listing(readings))
        return listings

    def _catalog_file(self, item: object, known: list[str]) -> tuple[str, str]:
        parts = item if isinstance(item, dict) else {"file": item}
        if "file" not in parts or parts.keys() - {"file", "into"}:
            raise self.fault("Write a catalog as FILE, or as {file: FILE, into: ID}.", "catalogs:")
        name, id = str(parts["file"]), parts.get("into")
        if not known:
            raise self.fault(f"No game on this site has a catalog for {name} to extend.", name)
        if id is None and len(known) > 1:
            choices = " or ".join(known)
            raise self.fault(
                f"Say which catalog it extends: {{file: {name}, into: {choices}}}", name
            )
        if id not in (None, *known):
            raise self.fault(unknown("catalog", id, known), str(id))
        return name, id or known[0]


def _is_python(name: str) -> bool:
    return name.endswith(".py")


@contextmanager
def blaming_game_code() -> Iterator[None]:
    """Turn a slip in a game's Python into a message with its file and line."""
    try:
        yield
    except DataError as error:
        raise DataError(error.message, nearby(error.where)) from None
    except FootworkError:
        raise
    except SyntaxError as error:
        raise DataError(error.msg, nearby(f"{error.filename}:{error.lineno}")) from None
    except Exception as error:
        frames = traceback.walk_tb(error.__traceback__)
        ours = [(f, line) for f, line in frames if _is_game(f.f_globals.get("__name__", ""))]
        if not ours:
            raise
        where = f"{ours[-1][0].f_code.co_filename}:{ours[-1][1]}"
        raise DataError(f"{type(error).__name__}: {error}", nearby(where)) from None


def _is_game(module: str) -> bool:
    return module == BUILT_IN or module.startswith(f"{BUILT_IN}.") or _own.holds(module)


def game_folders() -> list[str]:
    """The folders and files that a preview must watch besides the pages."""
    return [
        *import_module(BUILT_IN).__path__,
        *map(str, {**_files, **dict.fromkeys(_own.paths.values())}),
    ]


def forget_games() -> None:
    """Make the next load read the games from disk again."""
    for name in [name for name in sys.modules if _is_game(name)]:
        del sys.modules[name]
    invalidate_caches()
