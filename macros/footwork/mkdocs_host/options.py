"""The options under `plugins: - footwork:` in mkdocs.yml."""

from __future__ import annotations

from mkdocs.config import config_options as option
from mkdocs.config.base import Config


class Options(Config):  # type: ignore[no-untyped-call]
    games = option.Optional(option.ListOfItems(option.Type(str)))
    """The games to offer: each a built-in game's id, a Python file or folder, or an installed
    package. Leave it out for all the built-in ones."""

    catalogs = option.ListOfItems(option.Type((str, dict)), default=[])
    """CSV, TSV, xlsx, YAML or Markdown files that extend the Move catalog, relative to mkdocs.yml.
    If several games have a catalog, write each as `{file: FILE, into: ID}`."""

    house_rule_files = option.ListOfItems(option.Type(str), default=[])
    """YAML or Python files that hold house rules, relative to mkdocs.yml."""

    house_rules = option.ListOfItems(option.Type(str), default=[])
    """The house rules that are on until a reader switches them."""

    rulings = option.DictOfItems(option.Type((str, int)), default={})
    """The campaign's default for each ruling, by the ruling's id."""

    packaged_pages = option.Type(bool, default=True)
    """Include the pages that come with the games and with Footwork. A page of yours at the same
    address wins."""

    obsidian = option.Type(bool, default=False)
    """Read your pages as Obsidian does (wikilinks, embeds, callouts, line breaks), and publish only
    the attachments that they use."""

    lenient = option.Type(bool, default=False)
    """Let a broken link, or another tool's macro on a page that uses none of Footwork's, pass with
    a warning."""
