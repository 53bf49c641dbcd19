"""Files from npm packages: pinned, checksummed, and fetched once per user."""

from __future__ import annotations

import hashlib
import os
import shutil
import ssl
import subprocess
import tarfile
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from urllib.request import urlopen

import certifi
from platformdirs import user_cache_path

from rules_core import FootworkError

CDN = "https://cdn.jsdelivr.net/npm"
_PATIENCE_SECONDS = 300
_SILENCE_SECONDS = 10


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    sha256: Mapping[str, str]

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


def pinned(name: str) -> Package:
    pin = Path(__file__).with_name("pins") / f"{name}.toml"
    return Package(name, **tomllib.loads(pin.read_text(encoding="utf-8")))


def cache_folder() -> Path:
    return Path(os.environ.get("FOOTWORK_CACHE") or user_cache_path("footwork", appauthor=False))


def package_files(package: Package) -> dict[str, bytes]:
    """The pinned files, from a local folder if one is named, else the cache, npm or the CDN."""
    local = Path(os.environ.get("FOOTWORK_PACKAGES", ""), package.name)
    if os.environ.get("FOOTWORK_PACKAGES") and local.is_dir():
        try:
            return _verified(package, _from_folder(package, local))
        except OSError as error:
            raise FootworkError(f"{local} is not a copy of {package}: {error}") from None
    cached = cache_folder() / f"{package.name}-{package.version}"
    try:
        return _verified(package, _from_folder(package, cached))
    except OSError:
        files = _download(package)
    for name, content in files.items():
        write_whole(cached / name, content)
    return files


def write_whole(path: Path, content: bytes) -> None:
    """Write so that another build never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as partial:
        partial.write(content)
    Path(partial.name).replace(path)


def _download(package: Package) -> dict[str, bytes]:
    print(f"Fetching {package} (first build only)...")
    sources: dict[str, Callable[[Package], dict[str, bytes]]] = {"npm": _from_npm, CDN: _from_cdn}
    reasons = []
    for name, source in sources.items():
        try:
            return _verified(package, source(package))
        except (
            OSError,
            KeyError,
            HTTPException,
            tarfile.TarError,
            subprocess.SubprocessError,
        ) as error:
            reasons.append(f"{name}: {error}")
    raise FootworkError(
        f"Could not fetch {package} ({'; '.join(reasons)}). Connect and try again, or set "
        f"FOOTWORK_PACKAGES to a folder that holds it unpacked as {package.name}/."
    )


def _verified(package: Package, files: dict[str, bytes]) -> dict[str, bytes]:
    for name, content in files.items():
        if hashlib.sha256(content).hexdigest() != package.sha256[name]:
            raise OSError(f"{name} does not match its pinned checksum")
    return files


def _from_folder(package: Package, folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in package.sha256}


def _from_npm(package: Package) -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise OSError("not installed")
    with TemporaryDirectory() as folder:
        # With no network, npm's own retries take over a minute. The CDN is our second try.
        haste = ["--fetch-retries=0", f"--fetch-timeout={_SILENCE_SECONDS * 1000}"]
        command = [npm, "pack", "--silent", *haste, str(package)]
        done = subprocess.run(
            command, cwd=folder, check=False, capture_output=True, timeout=_PATIENCE_SECONDS
        )
        if done.returncode:
            raise OSError("its registry did not supply it")
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            members = {name: archive.extractfile(f"package/{name}") for name in package.sha256}
            return {name: member.read() if member else b"" for name, member in members.items()}


def _from_cdn(package: Package) -> dict[str, bytes]:
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())  # python.org's macOS Python comes with none
    files = {}
    for name in package.sha256:
        address = f"{CDN}/{package}/{name}"
        with urlopen(address, timeout=_SILENCE_SECONDS, context=trust) as response:
            files[name] = response.read()
    return files
