"""YAML that remembers its lines, and keeps every scalar as it was typed."""

from __future__ import annotations

import re

import yaml

from rules_core import DataError
from rules_core.errors import quoted

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DEEPEST = 100


def yaml_documents(text: str, name: str) -> list[yaml.Node]:
    """Nodes keep what was typed, so `010`, `no` and `10-12` never become something else."""
    try:
        _refuse_deep_nesting(text, name)
        return [node for node in yaml.compose_all(text, _LOADER) if not is_null(node)]
    except yaml.MarkedYAMLError as error:
        unclosed = error.context_mark and re.search("quoted|flow|simple key", error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        tabbed = re.match(r" *\t", [*text.split("\n"), ""][line - 1])
        hint = (
            "Indent with spaces, not tabs."
            if tabbed
            else "Check the indentation, and put quotes round text that has a colon or a brace."
        )
        raise DataError(f"This is not YAML: {error.problem}. {hint}", f"{name}:{line}") from None
    except yaml.YAMLError:
        raise DataError("This is not YAML: it holds a control character.", name) from None


def _refuse_deep_nesting(text: str, name: str) -> None:
    # The C composer recurses without a limit, and would take the process down.
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            raise DataError(f"This is nested more than {_DEEPEST} deep.", name)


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
