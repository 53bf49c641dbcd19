"""Turning rule ids into addresses, and finding links that lead nowhere."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from html import escape, unescape
from urllib.parse import unquote, urljoin, urlsplit

from footwork.content.addresses import place_of, relative
from footwork.content.site import Site, SitePage
from footwork.locations import line_of, raise_any
from rules_core import DataError
from rules_core.errors import quoted

_UNADDRESSED = re.compile(r'<a (data-(?:rule|game)="([^"]+)")')
_NOWHERE = re.compile(r'<a data-rule="[^"]+">([^<]*)</a>')
_LINK = re.compile(r'<(?:a|img)\b[^<>]*?\s(?:href|src)="([^"]*)"')
_ID = re.compile(r'<\w[^<>]*?\s(?:id|name)="([^"]*)"')


def resolve(site: Site) -> None:
    """Find each id's home, preferring its game's own folder, and point every link there."""
    for at_home in (True, False):
        for page in site.pages.values():
            folder = page.name.partition("/")[0]
            for id, element in page.anchors.items():
                game = id.partition(".")[0]
                if (game == folder) == at_home:
                    site.addresses.setdefault(id, f"{page.url}#{element}")
                    site.addresses.setdefault(game, page.url)
    for game in site.book.games:
        if index := site.pages.get(f"{game}/index.md"):
            site.addresses[game] = index.url
    for page in site.pages.values():
        page.html = _with_addresses(site, page)


def _with_addresses(site: Site, page: SitePage) -> str:
    def address(link: re.Match[str]) -> str:
        if link[2] in page.anchors:
            href = f"#{page.anchors[link[2]]}"
        elif link[2] in site.addresses:
            href = relative(site.addresses[link[2]], page.url)
        else:
            return link[0]
        return f'<a href="{escape(href)}" {link[1]}'

    html = _UNADDRESSED.sub(address, page.html)
    return _NOWHERE.sub(r"\1", html) if page.portable else html


def places_linked(page: SitePage) -> Iterator[str]:
    return (place for _, place, _ in _links_on(page))


def _links_on(page: SitePage) -> Iterator[tuple[str, str, str]]:
    """Each link within the site: as written, the place that it leads to, and the heading there."""
    for href in map(unescape, dict.fromkeys(_LINK.findall(page.html))):
        if not re.match(r"/|[a-zA-Z][\w+.-]*:", href):  # or it is another site's business
            target = urlsplit(urljoin(f"/{page.url}", href))
            yield href, place_of(target.path), unquote(target.fragment)


def check(site: Site, urls: Iterable[str], lenient: bool) -> None:
    """If `lenient`, ordinary links are left to MkDocs' own warnings."""
    loose = [] if lenient else list(_broken(site, urls))
    if loose:
        way_out = " To build despite broken links, give the plugin lenient: true."
        loose[-1] = DataError(loose[-1].message + way_out, loose[-1].where)
    raise_any([*loose, *_unshown(site)])


def _unshown(site: Site) -> Iterator[DataError]:
    """References to a rule that no page shows."""
    for page in site.pages.values():
        for id in () if page.portable else page.references:
            if id not in site.addresses:
                where = line_of(page.path, f'ref("{id}"', id)
                yield DataError(f"No page shows {id}, so nothing can link to it.", where)


def _broken(site: Site, urls: Iterable[str]) -> Iterator[DataError]:
    """Links to a file or a heading that the site does not have."""
    files = {place_of(url) for url in urls}
    ids = {place_of(p.url): set(map(unescape, _ID.findall(p.html))) for p in site.pages.values()}
    for page in site.pages.values():
        for href, place, fragment in _links_on(page):
            if place not in files:
                where = line_of(page.path, f"({href}", href, unquote(href).lstrip("./"))
                yield DataError(f"The link to {quoted(href)} leads to no page or file.", where)
            elif fragment and not page.portable and fragment not in ids.get(place, {fragment}):
                where = line_of(page.path, f"#{fragment})", f"#{fragment}")
                yield DataError(f"The linked page has no heading {quoted('#' + fragment)}.", where)
