"""Text as people really save it, and YAML that remembers its lines."""

from __future__ import annotations

import codecs
import re
from pathlib import Path

import yaml

from rules_core import DataError
from rules_core.errors import quoted

MOST_MEGABYTES = 20

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DEEPEST = 100


def read_bytes(path: Path, name: str) -> bytes:
    """`name` is what messages call the file."""
    if not path.is_file():
        raise DataError("That is a folder." if path.is_dir() else "There is no such file.", name)
    if path.stat().st_size > MOST_MEGABYTES * 2**20:
        raise DataError(f"The file is over the limit of {MOST_MEGABYTES} MB. Split it.", name)
    return path.read_bytes()


def decode(content: bytes, name: str) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any kind of line ending turned into a newline."""
    try:
        text = _decoded(content).rstrip("\x1a\0")
    except UnicodeError:
        text = None
    if text is None or _CONTROLS.search(text):
        raise DataError("This is not text that can be read. Save it again as UTF-8.", name)
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", ""))


def _decoded(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding)
    start = content[:400]
    if start.count(0) > len(start) // 4:
        return content.decode(
            "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
        )
    # Line by line, since a file that was added to in another program can hold both.
    return "".join(map(_decoded_line, content.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeError:
        return line.decode("cp1252")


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
