"""A GM's files as text, however they were saved."""

from __future__ import annotations

import logging
import re
from json import detect_encoding
from pathlib import Path

from rules_core import DataError

MOST_MEGABYTES = 20
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it takes an empty file for damaged


def read_bytes(path: Path, name: str) -> bytes:
    """`name` is what messages call the file."""
    if not path.is_file():
        raise DataError("That is a folder." if path.is_dir() else "There is no such file.", name)
    if path.stat().st_size > MOST_MEGABYTES * 2**20:
        raise DataError(f"The file is over the limit of {MOST_MEGABYTES} MB. Split it.", name)
    return path.read_bytes()


def decode(content: bytes, name: str, refused: re.Pattern[str] = _CONTROLS) -> str:
    """The text, with newlines. A file that holds a `refused` character is no text."""
    from bs4 import UnicodeDammit  # both are slow to import, and most commands read no file
    from ftfy import fix_encoding

    # Named, since a statistical guess misreads short files. ftfy mends one that holds two of them.
    encodings = [detect_encoding(content), "windows-1252", "latin-1"]
    text = UnicodeDammit(content, user_encodings=encodings).unicode_markup or ""
    text = fix_encoding(text).rstrip("\x1a\0")
    if refused.search(text):
        raise DataError("This is not text that can be read. Save it again as UTF-8.", name)
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", ""))
