"""Files as text that a page can hold. web/page/features/exports/unpack.js undoes it."""

from __future__ import annotations

import base64
import gzip
import io
import mimetypes
from pathlib import Path

from footwork.assets.files import Assets
from footwork.assets.linker import WEB, link
from footwork.runtime.cache import fingerprint, remembered

_LARGE_IMAGE_BYTES = 150_000
_LONGEST_SIDE = 1600


def packed(content: bytes) -> str:
    """Gzip in Ascii85, which is shorter than base64, with `~` for the `<` that HTML would read."""

    def pack() -> bytes:
        text = base64.a85encode(gzip.compress(content, mtime=0), pad=False)
        return text.replace(b"z", b"!!!!!").replace(b"<", b"~")

    return remembered(fingerprint("packed 1", content), pack).decode()


def unpacked(text: bytes) -> bytes:
    return gzip.decompress(base64.a85decode(text.replace(b"~", b"<")))


def runtime_of(assets: Assets) -> dict[str, bytes]:
    """Every file that `window.footworkFiles` must supply."""
    return {name: assets.files[file["url"]] for name, file in assets.manifest["runtime"].items()}


def unpacker() -> str:
    return link(WEB / "page/features/exports/unpack.js")


def data_address(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def image_address(path: Path) -> str:
    """A photograph is scaled to a screen's size, or a few would outweigh the rest of the file."""
    content = path.read_bytes()
    kind = "image/webp" if path.suffix.lower() == ".webp" else mimetypes.guess_type(path.name)[0]
    if len(content) > _LARGE_IMAGE_BYTES:
        smaller = remembered(fingerprint("scaled 1", content), lambda: _scaled(content))
        if 0 < len(smaller) < len(content):
            return data_address(smaller, "image/webp")
    return data_address(content, kind or "application/octet-stream")


def _scaled(content: bytes) -> bytes:
    """Nothing, for what is not a still picture that Pillow can read."""
    from PIL import Image, ImageOps  # few sites have a picture this large

    buffer = io.BytesIO()
    try:
        with Image.open(io.BytesIO(content)) as image:
            if not getattr(image, "is_animated", False):
                upright = ImageOps.exif_transpose(image).convert("RGBA")
                upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
                upright.save(buffer, "WEBP", quality=80)
    except (OSError, ValueError, Image.DecompressionBombError):
        return b""
    return buffer.getvalue()
