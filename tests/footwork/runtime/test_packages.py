import hashlib
import os
import shutil
import socket
import ssl
import subprocess
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from footwork.runtime import packages
from footwork.runtime.packages import Package, package_files
from rules_core import FootworkError
from tests.browser.support.server import Server

PATH, NPM, OPENSSL = os.environ["PATH"], shutil.which("npm"), shutil.which("openssl")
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


def test_with_no_network_it_says_so_without_npms_retries(cdn, tmp_path, monkeypatch):
    if NPM is None:
        pytest.skip("npm is not installed")
    with socket.socket() as closed:  # bound and not listening, so it refuses every connection
        closed.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("PATH", PATH)
        for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
            monkeypatch.delenv(name)
        settings = {"registry": address, "noproxy": "127.0.0.1", "cache": tmp_path / "npm"}
        settings["update_notifier"] = "false"
        for name, value in settings.items():
            monkeypatch.setenv(f"npm_config_{name}", str(value))
        monkeypatch.setattr(packages, "CDN", address)
        monkeypatch.setattr(packages, "_PATIENCE_SECONDS", 40)  # the retries take 70
        with pytest.raises(FootworkError, match=r"did not supply it.*Connect and try again"):
            package_files(TOY)


def test_a_python_with_no_certificates_of_its_own_uses_certifis(cdn, tmp_path, monkeypatch):
    if OPENSSL is None:
        pytest.skip("openssl is not installed")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=mock -addext subjectAltName=IP:127.0.0.1"
    command = [OPENSSL, *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    cdn.write_bytes(b"good")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "cdn")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(packages, "CDN", f"https://127.0.0.1:{server.server_port}")
        with pytest.raises(FootworkError, match="CERTIFICATE_VERIFY_FAILED"):
            package_files(TOY)
        monkeypatch.setattr(packages.certifi, "where", lambda: str(certificate))
        assert package_files(TOY) == {"toy.js": b"good"}
        server.shutdown()
