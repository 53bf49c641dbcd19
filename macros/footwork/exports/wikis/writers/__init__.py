"""The markup that wikis take, with one writer for each kind."""

from __future__ import annotations

from footwork.exports.wikis.writers.bbcode import BBCode
from footwork.exports.wikis.writers.fragments import Fragments
from footwork.exports.wikis.writers.markdown import Markdown
from footwork.exports.wikis.writers.mediawiki import Wikitext
from footwork.exports.wikis.writers.writer import Writer

WRITERS: dict[str, type[Writer]] = {
    "html": Fragments,
    "markdown": Markdown,
    "bbcode": BBCode,
    "mediawiki": Wikitext,
}
