"""Which of a site's pages an export takes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from footwork.content.site import Site, SitePage
from footwork.exports.edition import games_on
from rules_core import FootworkError
from rules_core.errors import quoted

MANUAL = "manual/"


@dataclass(frozen=True)
class Selection:
    """With no games or pages named, everything but the manual."""

    games: Sequence[str] = ()
    pages: Sequence[str] = ()
    manual: bool = False

    def of(self, site: Site) -> list[SitePage]:
        """The chosen pages, or an error that lists the choices."""
        for game in self.games:
            if game not in site.book.games:
                raise refusal("game", game, list(site.book.games))
        named = {page.name for name in self.pages for page in _named(site, name)}
        chosen = [p for p in site.pages.values() if p.name in named or self.takes(site, p)]
        if not chosen or (self.games and not named and all(map(_is_credits, chosen))):
            raise FootworkError("The site has no page for that choice, so nothing was exported.")
        return chosen

    def takes(self, site: Site, page: SitePage) -> bool:
        if page.name.startswith(MANUAL):
            return self.manual
        if not self.games:
            return not self.pages
        shown = {game.id for game in games_on(site, page)}
        return _is_credits(page) or (bool(shown) and shown <= set(self.games))


def refusal(kind: str, name: str, choices: Sequence[str]) -> FootworkError:
    return FootworkError(f"There is no {kind} {quoted(name)}. Choose from: {', '.join(choices)}.")


def _is_credits(page: SitePage) -> bool:
    return page.name == "credits.md"


def _named(site: Site, name: str) -> list[SitePage]:
    """A page by its path under docs/, with or without `.md`, or all the pages of a folder."""
    path = name.replace("\\", "/").removeprefix("./").strip("/")
    for wanted in (path, path.removeprefix("docs/")):
        exact = [page for page in site.pages.values() if page.name in (wanted, f"{wanted}.md")]
        inside = [page for page in site.pages.values() if page.name.startswith(f"{wanted}/")]
        if exact or inside:
            return exact or inside
    raise refusal("page", name, sorted(each.removesuffix(".md") for each in site.pages))
