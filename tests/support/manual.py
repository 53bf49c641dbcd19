"""The manual's own listings, so that tests run what readers copy."""

import re

from tests.support.sites import ROOT

MANUAL = ROOT / "docs" / "manual"
_LISTING = re.compile(r'^```\w+ title="([^"]+)"\n(.*?)^```', re.MULTILINE | re.DOTALL)


def manual_page(name):
    return (MANUAL / f"{name}.md").read_text(encoding="utf-8")


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_listings(page, folder):
    """Save each listing that has a file name as its title."""
    return write_files(folder, dict(_LISTING.findall(manual_page(page))))
