"""Which modules a source file may import, read without running it."""

from __future__ import annotations

import ast
import codecs
import encodings.aliases
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from footwork.runtime import cache

ANY_MODULE = "*"
"""Stands for an import whose name is known only when it runs."""

# Functions that import when they are called.
_IMPORTERS = dict.fromkeys(
    ["import_module", "__import__", "resolve_name", "exec", "eval"], ANY_MODULE
) | {"strptime": "_strptime"}
_TAKE_CODECS = {"encode", "decode", "str", "bytes", "open", "lookup"}
_VERSION = cache.fingerprint(Path(__file__).read_bytes())


def imports_of(source: bytes) -> set[str]:
    """Imports inside functions count. `from a import b` gives `a`, and `a.b` in case it is one."""
    key = cache.fingerprint(_VERSION, source)
    return set(cache.remembered(key, lambda: " ".join(_scan(source)).encode()).decode().split())


def _scan(source: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        yield ANY_MODULE  # the browser's Python may be newer than ours, and able to read it
        return
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), names, 0):
                yield module
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Name(name) | ast.Attribute(_, name) | ast.alias(name) if name in _IMPORTERS:
                yield _IMPORTERS[name]
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if name in _TAKE_CODECS:
                yield from _codecs(node)


def _codecs(call: ast.Call) -> Iterator[str]:
    """Naming a text encoding imports its module."""
    for argument in [*call.args, *(keyword.value for keyword in call.keywords)]:
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
            with suppress(LookupError, ValueError):
                name = encodings.normalize_encoding(codecs.lookup(argument.value).name)
                yield f"encodings.{encodings.aliases.aliases.get(name, name)}"
