"""Marks each catalog that no house rule reaches, so that a switch does not redraw all its rows."""

from __future__ import annotations

import re
from functools import cache

from footwork.build import Build
from rules_core.play.dependence import watching
from rules_core.play.views import View, blocks_of

_CATALOG_VIEW = re.compile(r'<rules-view data-view="entry:([^"]+)"(?=[^>]*><rules-catalog)')


def prepare(build: Build) -> None:
    site = build.site
    changeable = {id for house_rule in site.book.house_rules.values() for id in house_rule.targets}
    changeable |= site.book.ruling_options.keys()

    @cache
    def mark(id: str) -> str:
        rules, rests_on = watching(site.rules)
        blocks_of(rules, rules.find(id, View))
        return "" if rests_on & changeable else " data-fixed"

    for page in site.pages.values():
        page.html = _CATALOG_VIEW.sub(lambda view: view[0] + mark(view[1]), page.html)
