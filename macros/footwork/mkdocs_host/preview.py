"""A preview that says why a rebuild failed, in the browser too, and carries on."""

from __future__ import annotations

import logging
from collections.abc import Callable
from html import escape
from pathlib import Path

from mkdocs.exceptions import Abort, MkDocsException

from rules_core import FootworkError

log = logging.getLogger("mkdocs.plugins.footwork")

FAILED = "Not rebuilt. Put that right and save again."
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Not rebuilt</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="font: 1.1rem/1.5 system-ui; max-width: 46rem; margin: 3rem auto; padding: 0 1rem">
<h1>The site was not rebuilt</h1><pre style="white-space: pre-wrap">{}</pre>
<p>Put that right and save. This page will come back by itself.</p></body></html>"""


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def forgiving(rebuild: Callable[[], None], folder: Path) -> Callable[[], None]:
    """MkDocs would print a traceback and leave every request hanging until the next good build."""

    def attempt() -> None:
        pages, errors = {*folder.rglob("*.html"), folder / "index.html"}, _Errors()
        logging.getLogger("mkdocs").addHandler(errors)
        try:
            rebuild()
        except (MkDocsException, FootworkError, OSError) as error:
            if not (isinstance(error, Abort) and errors.messages):
                log.error(getattr(error, "message", str(error)))
            said = [text for text in errors.messages if not text.startswith("Error reading page")]
            for page in pages:
                page.parent.mkdir(parents=True, exist_ok=True)
                page.write_text(_PAGE.format(escape("\n".join(said))), encoding="utf-8")
            log.warning(FAILED)
        finally:
            logging.getLogger("mkdocs").removeHandler(errors)

    return attempt
