"""Addresses within a site."""

from __future__ import annotations

from posixpath import dirname, normpath, relpath
from urllib.parse import unquote


def relative(address: str, page: str) -> str:
    """An address from the site's root, as seen from a page."""
    if "://" in address:
        return address
    path, mark, fragment = address.partition("#")
    slash = "/" if not path or path.endswith("/") else ""
    return relpath(f"/{path}", dirname(f"/{page}")) + slash + mark + fragment


def place_of(address: str) -> str:
    """The one spelling of all the addresses that lead to a file."""
    return normpath("/" + unquote(address).removesuffix("index.html").lstrip("/"))


def as_folder(address: str) -> str:
    """A page's address on a site that gives each page a folder."""
    folder, slash, name = address.rpartition("/")
    if name == "index.html":
        return folder + slash
    return address.removesuffix(".html") + "/" if name.endswith(".html") else address
