import socket
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def previewing(folder, *options):
    """Run `footwork serve` in a site's folder, and give its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "footwork", "serve", "-a", address, *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as preview:
        try:
            assert any(address in line for line in preview.stdout)
            yield f"http://{address}/"
        finally:
            preview.terminate()
