"""Rendered HTML as an lxml tree, and back."""

from __future__ import annotations

import re

import lxml.html  # type: ignore[import-untyped]

from rules_core.html.trees import Element as Element

_PARSER = lxml.html.HTMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def printable(text: str) -> str:
    """Without the control characters that XML forbids."""
    return _UNPRINTABLE.sub(" ", text)


def parse(html: str) -> Element:
    """An element that holds the fragment."""
    whole = f"<html><body>{printable(html)}</body></html>"
    return lxml.html.document_fromstring(whole, _PARSER).body


def inner_html(body: Element) -> str:
    html: str = lxml.html.tostring(body, encoding="unicode", with_tail=False)
    return html[html.index(">") + 1 : html.rindex("<")]


def words_of(html: str) -> str:
    return " ".join(parse(html).text_content().split())
