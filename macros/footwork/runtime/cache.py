"""Results that are slow to make, kept per user under a hash of all that went into them.

Builds share the cache while they run. It is only ever a short cut: an entry that is damaged, or
cannot be written, is made again.
"""

from __future__ import annotations

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from footwork.runtime.packages import cache_folder, write_whole

_KEPT_SECONDS = 60 * 24 * 60 * 60


def fingerprint(*parts: str | bytes) -> str:
    digests = (hashlib.sha256(p.encode() if isinstance(p, str) else p).digest() for p in parts)
    return hashlib.sha256(b"".join(digests)).hexdigest()


def recall(key: str) -> bytes | None:
    try:
        entry = (_folder() / key).read_bytes()
    except OSError:
        return None
    checksum, content = entry[:32], entry[32:]
    return content if hashlib.sha256(content).digest() == checksum else None


def keep(key: str, content: bytes) -> None:
    with suppress(OSError):
        write_whole(_folder() / key, hashlib.sha256(content).digest() + content)


def remembered(key: str, make: Callable[[], bytes]) -> bytes:
    content = recall(key)
    if content is None:
        keep(key, content := make())
    return content


def drop_old_entries() -> None:
    """Every edit to a rule leaves an entry behind, so without this the cache would only grow."""
    for entry in _folder().glob("*"):
        with suppress(OSError):
            if time.time() - entry.stat().st_mtime > _KEPT_SECONDS:
                entry.unlink()


def _folder() -> Path:
    return cache_folder() / "compiled"
