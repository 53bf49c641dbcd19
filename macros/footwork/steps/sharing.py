"""The QR code library, which a page loads only when it has a code to draw."""

from __future__ import annotations

from footwork.build import Build


def prepare(build: Build) -> None:
    library = build.assets.package("qrcode-generator")["dist/qrcode.js"]
    build.assets.manifest["qrcode"] = build.assets.add("qrcode.js", library)
