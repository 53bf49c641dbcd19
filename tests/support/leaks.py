"""Finding a word in built files. It shares no code with the product's own last check."""

import base64
import gzip
import io
import json
import lzma
import re
import zipfile
import zlib


def contents(name, content):
    """The file and everything inside it, each with a name."""
    yield name, name.encode() + b"\n" + content
    if re.search(r"pyodide|python_stdlib", name):
        return
    if content.startswith(b"PK\x03\x04"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        for member in archive.namelist():
            yield from contents(f"{name}/{member}", archive.read(member))
    elif content.startswith(b"\x1f\x8b"):
        yield from contents(f"{name}/gzip", gzip.decompress(content))
    elif content.startswith(b"\xfd7zXZ"):
        yield from contents(f"{name}/xz", lzma.decompress(content))
    elif content.startswith(b"\0Footwork 1\0"):
        yield from contents(f"{name}/deflate", zlib.decompress(content[12:], -15))
    for text in re.findall(rb";base64,([A-Za-z0-9+/]+=*)", content):
        if len(text) % 4 == 0:
            yield from contents(f"{name}/base64", base64.b64decode(text))
    packed = re.findall(rb'data-file="core.zip"[^>]*>([^<]*)', content)
    packed += (
        json.loads(t).encode() for t in re.findall(rb'Packed\["core.zip"\] = (".*");', content)
    )
    for text in packed:
        yield from contents(f"{name}/packed", base64.a85decode(text.replace(b"~", b"<")))


def words_in(path, pattern):
    """Each match of the pattern in a file or folder, with one place that has it."""
    files = [path] if path.is_file() else [file for file in path.rglob("*") if file.is_file()]
    return {
        word.decode(): name
        for file in files
        for name, content in contents(file.relative_to(path.parent).as_posix(), file.read_bytes())
        for word in re.findall(pattern, content.lower())
    }
