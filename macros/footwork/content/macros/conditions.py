"""Macros for pages that serve sites with different games."""

from __future__ import annotations

from footwork.content.site import Site


class Macros:
    def __init__(self, site: Site) -> None:
        self._site = site

    def has_game(self, id: str, /) -> bool:
        """Whether the site offers a game, for `{% if has_game("ID") %}` … `{% endif %}`."""
        return id in self._site.book.games
