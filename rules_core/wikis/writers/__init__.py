"""The markup that wikis take, with one writer for each kind."""

from __future__ import annotations

from rules_core.wikis.writers.bbcode import BBCode
from rules_core.wikis.writers.fragments import Fragments
from rules_core.wikis.writers.markdown import Markdown
from rules_core.wikis.writers.mediawiki import Wikitext
from rules_core.wikis.writers.writer import Writer

WRITERS: dict[str, type[Writer]] = {
    "html": Fragments,
    "markdown": Markdown,
    "bbcode": BBCode,
    "mediawiki": Wikitext,
}
