"""Instructions that mean nothing on paper or in a copy, such as "Tap a row".

An author gives them the class `screen-only`. On a heading, it covers the whole section.
"""

from __future__ import annotations

import re

from footwork.exports.trees import Element, inner_html, parse
from rules_core.wikis.parsing import SCREEN_ONLY

_ON_A_HEADING = re.compile(rf"<h[1-6]\b[^>]*{SCREEN_ONLY}")
_HEADING = re.compile("h[1-6]")


def with_sections_marked(html: str) -> str:
    """CSS cannot tell where a section ends, so each of its blocks gets the class."""
    if not _ON_A_HEADING.search(html):
        return html
    body = parse(html)
    for heading in [each for each in body.find_class(SCREEN_ONLY) if _HEADING.fullmatch(each.tag)]:
        for block in heading.itersiblings():
            if _HEADING.fullmatch(block.tag) and block.tag <= heading.tag:
                break
            block.classes.add(SCREEN_ONLY)
    return inner_html(body)


def drop_screen_only(body: Element) -> None:
    """Ids stay behind, so that no link is left without a target."""
    for element in body.find_class(SCREEN_ONLY):
        for id in element.xpath("descendant-or-self::*/@id"):
            element.addprevious(element.makeelement("span", id=id))
        element.drop_tree()
