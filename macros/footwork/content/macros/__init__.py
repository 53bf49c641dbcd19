"""The macros that pages call: the public methods of each module's `Macros` class."""

from __future__ import annotations

from collections.abc import Callable

from footwork.content.site import Site
from rules_core.book.discovery import submodules


def macros_of(site: Site) -> dict[str, Callable[..., str]]:
    groups = [module.Macros(site) for module in submodules(__name__)]
    return {
        name: getattr(group, name)
        for group in groups
        for name in vars(type(group))
        if not name.startswith("_")
    }
