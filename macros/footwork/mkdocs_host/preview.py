"""A preview that says why a rebuild failed, in the browser too, and carries on."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable
from html import escape
from pathlib import Path

from mkdocs.exceptions import Abort, MkDocsException

from rules_core import FootworkError

log = logging.getLogger("mkdocs.plugins.footwork")

FAILED = "Not rebuilt. Put that right and save again."
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Not rebuilt</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<style>
body {{ font: 1.1rem/1.5 system-ui; max-width: 46rem; margin: 2rem auto; padding: 0 1rem }}
p {{ overflow-wrap: anywhere }} b {{ display: block }}
pre {{ white-space: pre-wrap; background: #8882; padding: .6rem; border-radius: .4rem }}
</style>
<body><h1>The site was not rebuilt</h1>{}
<hr><p>Put that right and save. This page will come back by itself.</p></body></html>"""
_PLACE = re.compile(r"^(\S.*?:[0-9]+): ")
_CARETS = re.compile(r"( +)(\^+)")


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def faults_html(message: str) -> str:
    """A formula's place is highlighted, since carets would drift where a narrow screen wraps it."""
    lines, parts = message.split("\n"), []
    for line, under in zip(lines, [*lines[1:], ""], strict=True):
        if carets := _CARETS.fullmatch(under):
            start, end = carets.span(2)
            before, place, after = map(escape, (line[:start], line[start:end] or " ", line[end:]))
            parts.append(f"<pre>{before.lstrip()}<mark>{place}</mark>{after}</pre>")
        elif not line.startswith(" "):
            parts.append("<p>" + _PLACE.sub(r"<b>\1</b>", escape(line)) + "</p>")
        elif not _CARETS.fullmatch(line):
            parts.append(f"<pre>{escape(line.strip())}</pre>")
    return "".join(parts)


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
                page.write_text(_PAGE.format(faults_html("\n".join(said))), encoding="utf-8")
            log.warning(FAILED)
        finally:
            logging.getLogger("mkdocs").removeHandler(errors)

    return attempt
