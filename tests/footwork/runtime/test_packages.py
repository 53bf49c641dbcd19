import hashlib

import pytest

from footwork.runtime import packages
from footwork.runtime.packages import Package, package_files
from rules_core import FootworkError
from tests.browser.support.server import Server

TOY = Package("toy", "1.0", "", {"toy.js": hashlib.sha256(b"good").hexdigest()})


@pytest.fixture
def cdn(tmp_path, monkeypatch):
    """A machine with no npm and an empty cache, and the one file of a stand-in CDN."""
    file = tmp_path / "cdn/toy@1.0/toy.js"
    file.parent.mkdir(parents=True)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("FOOTWORK_CACHE", str(tmp_path / "cache"))
    with Server(tmp_path / "cdn") as server:
        monkeypatch.setattr(packages, "CDN", server.url.rstrip("/"))
        yield file


def test_without_npm_it_uses_the_cdn_once(cdn):
    cdn.write_bytes(b"good")
    assert package_files(TOY) == {"toy.js": b"good"}
    cdn.unlink()
    assert package_files(TOY) == {"toy.js": b"good"}


def test_a_wrong_checksum_is_refused(cdn):
    cdn.write_bytes(b"evil")
    with pytest.raises(FootworkError, match="pinned checksum"):
        package_files(TOY)


def test_a_damaged_cache_is_fetched_again(cdn, tmp_path):
    cdn.write_bytes(b"good")
    package_files(TOY)
    (tmp_path / "cache/toy-1.0/toy.js").write_bytes(b"go")
    assert package_files(TOY) == {"toy.js": b"good"}


def test_a_local_folder_needs_no_network(cdn, tmp_path, monkeypatch):
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy/toy.js").write_bytes(b"good")
    monkeypatch.setenv("FOOTWORK_PACKAGES", str(tmp_path))
    assert package_files(TOY) == {"toy.js": b"good"}
