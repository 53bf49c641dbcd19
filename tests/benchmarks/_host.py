"""A static host as good ones are: gzip and cache headers. It can also be a slow connection."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path

from tests.browser.support.server import Server

_PACKET = 16_384


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Host(Server):
    """`connection` is (bytes a second, seconds before each reply), shared by all downloads."""

    def __init__(self, folder):
        super().__init__(folder)
        self.connection = None
        self.headers = {}
        self.served = []
        self.faults[self.prefix] = self._serve
        self._line = threading.Lock()

    def compress_all(self):
        """Ahead of time, so that no timed request waits for it."""
        for path in self.folder.rglob("*"):
            if path.is_file():
                gzipped(path)

    def _serve(self, handler):
        path = Path(handler.translate_path(handler.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return False
        self.served.append(path)
        rate, delay = self.connection or (None, 0)
        time.sleep(delay)
        body = gzipped(path)
        handler.send_response(200)
        headers = {
            "Content-Type": handler.guess_type(path),
            "Content-Encoding": "gzip",
            "Content-Length": len(body),
            "Cache-Control": "max-age=600",
        }
        for name, value in (headers | self.headers).items():
            handler.send_header(name, value)
        handler.end_headers()
        step = _PACKET if rate else len(body)
        for start in range(0, len(body), step):
            packet = body[start : start + step]
            if rate:
                with self._line:
                    time.sleep(len(packet) / rate)
            handler.wfile.write(packet)
        return True
