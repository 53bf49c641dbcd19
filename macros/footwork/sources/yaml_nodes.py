"""YAML that remembers its lines, and keeps every scalar as it was typed."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

import yaml

from footwork.sources.yaml_trips import LOADER, Misreadings, refuse_trips
from rules_core import DataError
from rules_core.errors import quoted

_HINTS = {
    r" *\t": "Indent with spaces, not tabs.",
    "```": "Take out the lines of ```, which only a page needs.",
    "": "Check the indentation, and put quotes round text that has a colon or a brace.",
}
_DEEPEST = 100
_MOST_REPEATED = 100_000
_REPEATS_EARNED = 10  # by each value that is written out, so a long list may share a template
_LETTERS_IN_A_VALUE = 20


def yaml_documents(text: str, name: str) -> list[yaml.Node]:
    """Nodes keep what was typed, so `010`, `no` and `10-12` never become something else."""
    text = text.replace("\xa0", " ")  # as a copy from a web page has them
    try:
        if _is_misread(text, name):
            refuse_trips(text, name)
        return [node for node in yaml.compose_all(text, LOADER) if not is_null(node)]
    except yaml.MarkedYAMLError as error:
        refuse_trips(text, name)
        unclosed = error.context_mark and re.search("quoted|flow|simple key", error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        written = [*text.split("\n"), ""][line - 1]
        hint = next(hint for start, hint in _HINTS.items() if re.match(start, written))
        raise DataError(f"This is not YAML: {error.problem}. {hint}", f"{name}:{line}") from None
    except yaml.YAMLError:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        message = "This is not YAML: it holds a control character. Type the line again."
        raise DataError(message, f"{name}:{line}") from None


def _is_misread(text: str, name: str) -> bool:
    misreadings = Misreadings()
    _refuse_costly(map(misreadings.seen, yaml.parse(text, LOADER)), name)
    return bool(misreadings.lines)


@dataclass
class _Extent:
    """How large and how deep a value is, once each `*alias` in it is written out."""

    anchor: str | None = None
    size: int = 1
    height: int = 0


def _refuse_costly(events: Iterable[yaml.Event], name: str) -> None:
    """Before composing, which recurses in C without a limit and would take the process down."""
    anchored: dict[str | None, _Extent] = {}
    around = [_Extent()]
    allowance = _MOST_REPEATED
    for event in events:
        allowance += _REPEATS_EARNED
        problem = ""
        if isinstance(event, yaml.CollectionStartEvent):
            around.append(_Extent(event.anchor))
            done = _Extent(size=0)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = anchored[around[-1].anchor] = around[-1]
            around.pop().height += 1
        elif isinstance(event, yaml.ScalarEvent):
            done = anchored[event.anchor] = _Extent(
                size=1 + len(event.value) // _LETTERS_IN_A_VALUE
            )
        elif isinstance(event, yaml.AliasEvent):
            done = anchored.get(event.anchor, _Extent())
            allowance -= done.size
            if any(each.anchor == event.anchor for each in around):
                problem = f"*{event.anchor} is inside what it repeats. Name an earlier mapping."
        else:
            continue
        around[-1].size += done.size
        around[-1].height = max(around[-1].height, done.height)
        if len(around) - 1 + done.height > _DEEPEST:
            problem = f"This is nested more than {_DEEPEST} deep, counting each * and <<."
        elif allowance < 0:
            problem = f"With * and <<, this repeats over {_MOST_REPEATED:,} values. Use fewer."
        if problem:
            line = event.start_mark.line if event.start_mark else 0
            raise DataError(problem, f"{name}:{line + 1}")


def is_null(node: yaml.Node) -> bool:
    return bool(node.tag == "tag:yaml.org,2002:null")


def line_number(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def yaml_pairs(node: yaml.MappingNode, name: str) -> list[tuple[yaml.Node, yaml.Node]]:
    """A mapping's keys and values, with `<<` merged in. YAML itself lets a repeated key pass."""
    own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
    for key, value in node.value:
        where = f"{name}:{line_number(key)}"
        if not isinstance(key, yaml.ScalarNode):
            raise DataError("Put quotes round text that starts with a brace or a bracket.", where)
        if key.value in own:
            first = line_number(own[key.value][0])
            raise DataError(f"{quoted(key.value)} is already on line {first}. Keep one.", where)
        own[key.value] = key, value
    if "<<" in own:
        key, merged = own.pop("<<")
        for other in merged.value if isinstance(merged, yaml.SequenceNode) else [merged]:
            if (
                not isinstance(other, yaml.MappingNode)
                or other.end_mark.index >= node.end_mark.index
            ):
                raise DataError("<< takes an earlier mapping.", f"{name}:{line_number(key)}")
            for pair in yaml_pairs(other, name):
                own.setdefault(pair[0].value, pair)
    return list(own.values())
