"""Making search find what players look for: names in tables, die codes and hyphenated terms."""

from __future__ import annotations

import re
from copy import copy
from itertools import count

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from footwork.assets.linker import WEB, link
from footwork.build import Build
from footwork.exports.paper.lookups import CALCULATOR

# A plus sign and a decimal point stay inside a word, for 4D+2 and 5.5. A hyphen cannot:
# the search library always splits a query there.
SEPARATOR = r"""[\s\-–—,:;!?=\[\]()"/“”‘×·]+|\.(?!\d)"""

_THEME_SEPARATOR = r"[\s\-]+"
_CHROME = re.compile(r'<(?:details|button)(?=\s[^<>]*\bclass="[^"]*\bfw-(?:working|button)\b)')
_ROW = re.compile(r"<tr\b[^<>]*>(.*?)</tr>", re.DOTALL)
_TERM = re.compile(r"<dt\b[^<>]*>(.*?)</dt>\s*<dd>(.*?)</dd>", re.DOTALL)
_BETWEEN_CELLS = re.compile(r"</t[dh]>\s*(?=<t[dh]\b)")
_RUN_TOGETHER = re.compile(r"</(?:caption|figcaption|text|title)>(?=<)")
_BREAK = re.compile(r"</p>\s*<p>")
_MOST_PARAGRAPHS = 2000  # the theme numbers them in 12 bits, and past that quotes the wrong one
_RULES_BOOST = 4


class Search:
    """A step of the build. It sets Material's search up for rules, unless the author has."""

    def __init__(self, config: MkDocsConfig) -> None:
        search = self._plugin = config.plugins.get("material/search")
        if search is None or search.config["separator"] not in (None, _THEME_SEPARATOR):
            return
        # "All" is a stop word, and half of All-Out.
        pipeline = [step for step in search.config["pipeline"] or [] if step != "stopWordFilter"]
        settings = {"separator": SEPARATOR, "pipeline": pipeline}
        search.config.update(settings)
        if index := getattr(search, "search_index", None):  # it is listed first, and has begun
            index.config.update(settings)

    def prepare(self, build: Build) -> None:
        index = getattr(self._plugin, "search_index", None)
        if index is None:
            return
        add = index.add_entry_from_context

        def add_as_searched(page: Page) -> None:
            searched = copy(page)
            searched.content = _for_the_index(page.content or "")
            ours = build.site.pages.get(page.file.src_uri)
            if ours and ours.anchors:  # rules outrank the pages that mention them
                options = {"boost": _RULES_BOOST} | (page.meta.get("search") or {})
                searched.meta = {**page.meta, "search": options}
            add(searched)

        index.add_entry_from_context = add_as_searched

    def finish(self, build: Build) -> None:
        search = self._plugin
        if search is None or search.config["separator"] != SEPARATOR:
            return
        ours = link(WEB / "search" / "lazy.js", WEB / "search" / "hyphens.js").encode()
        for worker in build.folder.glob("assets/javascripts/workers/search.*.js"):
            worker.write_bytes(b'"use strict";' + ours + worker.read_bytes().rpartition(ours)[2])


def unused_files(config: MkDocsConfig) -> tuple[str, ...]:
    """The stemmers of other languages, on a site that searches in English."""
    search = config.plugins.get("material/search")
    english = search is not None and search.config["lang"] == ["en"]
    return ("assets/javascripts/lunr/",) if english else ()


def _for_the_index(html: str) -> str:
    """The index drops most tags without leaving a space, and a result quotes whole paragraphs."""
    html = CALCULATOR.sub("", html)  # it would be parsed only to be left out
    html = _CHROME.sub(r'\g<0> data-search-exclude="true"', html)
    html = _BETWEEN_CELLS.sub(r"\g<0> · ", html)
    html = _RUN_TOGETHER.sub(r"\g<0> ", html)
    html = _TERM.sub(r"<p>\1: \2</p>", _ROW.sub(r"<p>\1</p>", html))
    together, breaks = html.count("<p>") // _MOST_PARAGRAPHS + 1, count(1)
    return _BREAK.sub(lambda found: "; " if next(breaks) % together else found[0], html)
