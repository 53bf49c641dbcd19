"""The errors a person can put right. Anything else that escapes is a bug."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

_MOST_LISTED = 12


class FootworkError(Exception):
    """A message fit to show as it is, with no traceback."""


class DataError(FootworkError):
    """A fault in a game's data, a house rule or a page. `where` is its file and line."""

    def __init__(self, message: str, where: str = "") -> None:
        super().__init__(f"{where}: {message}" if where else message)
        self.message = message
        self.where = where


class InputError(FootworkError):
    """Input that a calculator refuses, with the field at fault and the id of the rule it breaks.

    Each of its `mends` is a way out: new values for some fields. The reason that is given with one
    is the message's first sentence.
    """

    def __init__(
        self,
        message: str,
        field: str = "",
        rule: str = "",
        mends: Sequence[Mapping[str, object]] = (),
    ) -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.message = message
        self.field = field
        self.rule = rule
        self.mends = mends
        self.problems: tuple[InputError, ...] = (self,)

    @classmethod
    def together(cls, problems: list[InputError]) -> InputError:
        """One error for several fields, so that a form can mark them all at once."""
        if len(problems) == 1:
            return problems[0]
        error = cls(" ".join(map(str, problems)))
        error.problems = tuple(problems)
        return error


def unknown(kind: str, name: object, known: Iterable[str] | Mapping[str, object]) -> str:
    """Say that `name` is no `kind`, with the likeliest fix and, if they are few, all choices."""
    from difflib import get_close_matches  # only mistakes pay for this import

    names = list(known)
    message = f"There is no {kind} {quoted(name)}."
    if close := get_close_matches(str(name)[:80], names, n=1):
        message += f" Did you mean {quoted(close[0])}?"
    if names and (len(names) <= _MOST_LISTED or not close):
        shown = names[: _MOST_LISTED * 3]
        message += f" Choose from: {', '.join(shown)}{', …' if shown != names else '.'}"
    return message


def quoted(value: object) -> str:
    """Echo what someone typed, cut short so that a pasted page cannot swamp the message."""
    text = " ".join(str(value).split())
    return f"“{text if len(text) <= 40 else text[:40] + '…'}”"
