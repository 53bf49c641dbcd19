"""A Markdown extension that stops any build which has dropped Footwork's plugin.

Zensical reads mkdocs.yml, ignores the plugins that it does not know, and would publish every
secret. It does load extensions. The plugin takes this one off the list before a page is read.
"""

from __future__ import annotations

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from rules_core import FootworkError

_MESSAGE = (
    "This site is being built without Footwork's plugin, which would publish all its secrets. "
    "Do not upload what this build leaves behind. Use: footwork build"
)


class _Stop(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        raise FootworkError(_MESSAGE)


class _Guard(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802  (Markdown's name)
        md.preprocessors.register(_Stop(md), "footwork-guard", 1000)


def makeExtension(**settings: object) -> Extension:  # noqa: N802  (Markdown's name)
    return _Guard(**settings)
