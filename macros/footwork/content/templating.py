"""Running a page through Jinja, and placing any fault on its line."""

from __future__ import annotations

import inspect
import re
import traceback
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any

from jinja2 import Environment, StrictUndefined, TemplateError, TemplateSyntaxError, UndefinedError
from jinja2.meta import find_undeclared_variables

from footwork.content.macros import macros_of
from footwork.content.packaged import built_in_titles
from footwork.content.site import Site
from footwork.locations import line_with
from footwork.sources.notes.markup import CODE
from rules_core import DataError, FootworkError
from rules_core.errors import unknown

_CODE = re.compile(CODE, re.MULTILINE)
_CALL = re.compile(
    r"(?:\{\{-?|\{%-?\s*(?:el)?if(?:\s+not)?\s)\s*(?:footwork\.)?(\w+)\s*\(\s*(?:[\"']([\w-]+)\.)?"
)
_SHORTCODE = re.compile(r"\{\{([<%])(?:(?!\{\{).)*?[>%]\}\}", re.DOTALL)  # Hugo's, and never Jinja
_TAG = re.compile(r"\{\{(?:(?:(?!\{\{).)*?\}\}+)?|\{%[-+]?\s*(?P<word>\w*)", re.DOTALL)
_STATEMENT = re.compile(r"\{%(?:(?!\{%).)*?%\}", re.DOTALL)
_JINJA_WORD = re.compile(r"(end)?(if|for|set|with|macro|call|filter|raw|block)|elif|else|print")
_HIDDEN_BRACE = "\ufdd0"  # a noncharacter, so no page has one of its own
_LIKENESS = 0.8


class Templating:
    """Faults are collected on the site, so that one build reports every page's.

    If `tolerant`, a call that looks like none of ours is taken for another tool's and left alone.
    """

    def __init__(self, site: Site, tolerant: bool) -> None:
        self._site = site
        self._tolerant = tolerant
        self.macros = {name: _checked(name, macro) for name, macro in macros_of(site).items()}
        self.macros["ref"] = self._or_title(self.macros["ref"])
        # Markdown's `{#anchor}` would open a Jinja comment, so comments are put out of reach.
        self._jinja = Environment(
            undefined=StrictUndefined,
            keep_trailing_newline=True,
            comment_start_string="{\ufdd1",
            comment_end_string="\ufdd1}",
        )
        self._jinja.globals.update(self.macros, footwork=self.macros)

    def calls_ours(self, markdown: str, theirs: Mapping[str, object] | None = None) -> bool:
        """Whether a page calls a Footwork macro, or seems to mean to."""
        return any(
            game in self._site.book.games
            or (name not in (theirs or {}) and get_close_matches(name, self.macros, 1, _LIKENESS))
            for name, game in _CALL.findall(_CODE.sub("", markdown))
        )

    def render(self, markdown: str) -> str:
        if "{{" not in markdown and "{%" not in markdown:
            return markdown
        template = _SHORTCODE.sub(_as_text, _CODE.sub(_as_text, markdown))
        if not _CALL.search(template) or (self._tolerant and not self.calls_ours(template)):
            return markdown
        if self._tolerant:
            bound = set(re.findall(r"\w+", " ".join(_STATEMENT.findall(template))))
            template = _TAG.sub(
                lambda tag: _as_text(tag) if self._is_another_tools(tag, bound) else tag[0],
                template,
            )
        try:
            return self._jinja.from_string(template).render().replace(_HIDDEN_BRACE, "{")
        except (TemplateError, FootworkError, TypeError, ArithmeticError) as error:
            if not isinstance(error, TemplateError | FootworkError) and not _in_template(error):
                raise
            self.report(error, markdown)
            return markdown

    def _is_another_tools(self, tag: re.Match[str], bound: set[str]) -> bool:
        """`bound` are the names that the page's own statements may have set."""
        if tag["word"] is not None:
            return not _JINJA_WORD.fullmatch(tag["word"])
        if self.calls_ours(tag[0] if tag[0] != "{{" else tag.string[tag.start() :].split("\n")[0]):
            return False
        if set(re.findall(r"(\w+)\s*\(", tag[0])) & self.macros.keys():
            return False
        try:
            return bool(find_undeclared_variables(self._jinja.parse(tag[0])) - bound)
        except TemplateSyntaxError:
            return True

    def report(self, error: Exception, markdown: str) -> None:
        message = self._explain(error)
        if not self.calls_ours(markdown):
            message += " If the braces are just text, put render_macros: false in the front matter."
        where = line_with(self._site.page.path, markdown, _template_line(error))
        self._site.faults.append(DataError(message, where))

    def _explain(self, error: Exception) -> str:
        name = re.match(r"'(\w+)' is undefined", str(error))
        if isinstance(error, UndefinedError) and name:
            return f"{unknown('macro', name[1], self.macros)} An id goes in quotes."
        if isinstance(error, FootworkError):
            return str(error)
        detail = error.message if isinstance(error, TemplateSyntaxError) else error
        return f"This macro is not written correctly: {detail}"

    def _or_title(self, ref: Callable[..., Any]) -> Callable[..., Any]:
        """A packaged page may mention a game that this site does not offer."""

        def call(*args: object, **kwargs: object) -> Any:
            id = str(args[0]) if args else ""
            absent = id.partition(".")[0] not in self._site.book.games
            if self._site.page.portable and absent and id in built_in_titles():
                return next(filter(None, (*args[1:], kwargs.get("text"), built_in_titles()[id])))
            return ref(*args, **kwargs)

        return call


def _as_text(found: re.Match[str]) -> str:
    return found[0].replace("{", _HIDDEN_BRACE)


def _checked(name: str, macro: Callable[..., Any]) -> Callable[..., Any]:
    signature = inspect.signature(macro)

    def call(*args: object, **kwargs: object) -> Any:
        try:
            signature.bind(*args, **kwargs)
        except TypeError as error:
            takes = ", ".join(signature.parameters) or "nothing"
            raise DataError(f"{name}(): {error}. It takes: {takes}.") from None
        return macro(*(str(arg) if n == 0 else arg for n, arg in enumerate(args)), **kwargs)

    return call


def _in_template(error: Exception) -> bool:
    return traceback.extract_tb(error.__traceback__)[-1].filename == "<template>"


def _template_line(error: Exception) -> int:
    if isinstance(error, TemplateSyntaxError):
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno or 1 for f in reversed(frames) if f.filename == "<template>"), 1)
