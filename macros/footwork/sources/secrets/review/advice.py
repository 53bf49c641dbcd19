"""What is published but looks secret, each with the setting that would hide it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from footwork.locations import nearby
from footwork.sources.notes.markup import is_page
from footwork.sources.secrets import marks
from footwork.sources.secrets.comments import blanked, parts_of
from footwork.sources.secrets.gate import Gate
from footwork.sources.secrets.names import KINDS, SecretNames
from footwork.sources.secrets.text import Text, line_at
from rules_core.text import count

_KEEPER = r"(?:gm|dm|mj|keeper|referee|(?:game|dungeon) ?master)(?:['’]?s)?"
_SECRET = re.compile(
    rf"(?<![^\W_])(?:secrets?|spoilers?|unrevealed|behind[ _-]the[ _-](?:screen|scenes)"
    rf"|not?[ _-](?:for[ _-])?players|do[ _-]not[ _-](?:read|share|publish)|plot[ _-]twists?"
    rf"|(?:for[ _-](?:the[ _-])?){_KEEPER}|private[ _-]notes?"
    rf"|{_KEEPER}[ _-]?(?:only|notes?|eyes|info\w*|prep|stuff|section|screen|zone))(?![^\W_])"
    rf"|^[\W\d_]*(?:{_KEEPER}|private|hidden|drafts?|prep|session[ _-]prep|unpublished)[\W_]*$",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"^[ \t>]*(?:#{1,6} +(.+)|(?:[-*+] +)?\*\*([^*\n]{2,30})(?::\*\*|\*\*:|\*\* *$))", re.MULTILINE
)
_CALLOUT = re.compile(
    r"^[ \t>]*(?:\[!([\w -]+)[^\]\n]*\][-+]?|(?:!!!|\?\?\?\+?|:::+) *([\w-]+))(.*)", re.MULTILINE
)
_COLUMNS = re.compile(r"^([^|\n]*\|.*)\n[ >:|]*-[ :|-]*$", re.MULTILINE)
_UNLISTED = re.compile(
    r"^(?:(?:dg-)?(?:hide|hidden|unlisted) *: *(?:true|yes)|status *: *(?:draft|hidden|secret)"
    r"|password *:)",
    re.IGNORECASE | re.MULTILINE,
)
_COMMENT = re.compile(r"%%[^%]*%%")
_MOST_PLACES = 3


@dataclass(frozen=True)
class Suspect:
    """`name` under `kind` in the option `secret` would hide it. With no kind, `name` says how."""

    what: str
    kind: str
    name: str


def suspects(gate: Gate) -> dict[Suspect, list[str]]:
    """Each with its places."""
    found: dict[Suspect, dict[str, None]] = {}
    withheld = {secret.file for secret in gate.withheld}
    for name, path in gate.files.items():
        if name in gate.pages if is_page(name) else path not in withheld:
            for folder in filter(_SECRET.search, name.split("/")[:-1]):
                found.setdefault(Suspect("the folder", "folders", folder), {})[str(path)] = None
            if name in gate.pages:
                for line, suspect in _in_page(gate.pages[name], path.stem):
                    found.setdefault(suspect, {})[gate.pages[name].where(line)] = None
    for where, title in gate.columns:
        if _SECRET.search(title):
            found.setdefault(Suspect("the column", "headings", title), {})[where] = None
    return {suspect: list(places) for suspect, places in found.items()}


def _in_page(page: Text, stem: str) -> Iterator[tuple[int, Suspect]]:
    text, parts = page.text, list(parts_of(page.text))
    prose = blanked(text, (part for part in parts if part.kind == "code"))
    named = [(0, "the page", "headings", stem)]
    named += [(at, "the tag", "tags", tag) for at, tag in marks.tags_in(prose) if " " not in tag]
    named += [
        (h.start(), "the heading", "headings", h[1] or h[2]) for h in _HEADING.finditer(prose)
    ]
    named += [(p.start, "the callout", "callouts", p.language.removeprefix("ad-")) for p in parts]
    for callout in _CALLOUT.finditer(prose):
        named.append((callout.start(), "the callout", "callouts", callout[1] or callout[2]))
        named.append((callout.start(), "the heading", "headings", callout[3]))
    for row in _COLUMNS.finditer(prose) if "|" in prose else ():
        named += [(row.start(), "the column", "headings", title) for title in row[1].split("|")]
    for at, what, kind, name in named:
        if _SECRET.search(name):
            yield (
                line_at(text, at),
                Suspect(what, kind, re.sub(r"\{.*\}|\]\(.*?\)|[][]", "", name).strip(' #*:"')),
            )
    for mark in _UNLISTED.finditer(marks.header_of(text)):
        yield (
            line_at(text, mark.start()),
            Suspect(f"a page with “{mark[0]}”", "", "add publish: false"),
        )
    for part in (part for part in parts if part.kind == "code" and part.language != "markdown"):
        code = text[part.start : part.end]
        if _COMMENT.search(code) and not _COMMENT.fullmatch(code.strip("`")):  # not an example
            yield line_at(text, part.start), Suspect("a %%comment%% in code", "", "move it out")
    for comment in re.finditer(r"<!--(.*?)-->", prose, re.DOTALL) if "-->" in prose else ():
        if _SECRET.search(comment[1]) or re.match(rf"(?i)\s*{_KEEPER}\b", comment[1]):
            what = "an HTML comment, which stays in the page's source"
            yield line_at(text, comment.start()), Suspect(what, "", "write it as %%…%%")


def advice(found: dict[Suspect, list[str]], names: SecretNames) -> Iterator[str]:
    """Lines to print."""
    if not found:
        return
    yield "Published, but looks secret:"
    for suspect, places in found.items():
        shown = ", ".join(map(nearby, places[:_MOST_PLACES]))
        more = f" and {count(len(places) - _MOST_PLACES, 'other')}" * (len(places) > _MOST_PLACES)
        setting = _setting({suspect.kind: [suspect.name]})
        yield f"  {suspect.what}{f' “{suspect.name}”' * bool(suspect.kind)}: {shown}{more}"
        yield f"      to hide it: {setting if suspect.kind else suspect.name}"
    if any(suspect.kind for suspect in found):
        every = {k: [*getattr(names, k), *(s.name for s in found if s.kind == k)] for k in KINDS}
        yield "To hide them all, make this the one secret: line under footwork: in mkdocs.yml:"
        yield f"      {_setting(every)}"


def _setting(lists: dict[str, list[str]]) -> str:
    def listed(names: list[str]) -> str:
        return json.dumps(list(dict.fromkeys(names)), ensure_ascii=False)

    return (
        f"secret: {{{', '.join(f'{k}: {listed(names)}' for k, names in lists.items() if names)}}}"
    )


def tally(gate: Gate) -> str:
    """Such as “2 pages, 1 file and 7 passages”, or nothing."""
    files = {secret.file for secret in gate.withheld if secret.file}
    pages = sum(is_page(file.name) for file in files)
    passages = len({(s.where, s.text) for s in gate.withheld if not s.file})
    numbers = ((pages, "page"), (len(files) - pages, "file"), (passages, "passage"))
    said = [count(number, noun) for number, noun in numbers if number]
    return " and ".join(filter(None, [", ".join(said[:-1]), *said[-1:]]))


def summary(gate: Gate) -> Iterator[str]:
    """What a build says of secrets."""
    said = [f"Withheld {tally(gate)}."] if gate.withheld else []
    if number := len(suspects(gate)):
        said.append(f"Published {count(number, 'thing')} that may be secret.")
    if said and not gate.gm:
        yield f"{' '.join(said)} See: footwork secrets"
