"""Finding a Chromium for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
USUAL_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]


def system_chromium():
    """The path of an installed browser, or None to use Playwright's own."""
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES), *USUAL_PLACES]
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch(playwright):
    # Optimising Python costs each page seconds of processor time, and a test is over by then.
    flags = ["--disable-quic", "--js-flags=--liftoff-only --wasm-lazy-validation"]
    return playwright.chromium.launch(executable_path=system_chromium(), args=flags)


def install():
    if shutil.which("apt-get") and os.geteuid() == 0:
        print("Installing Chromium...", flush=True)
        quiet = {"stdout": subprocess.DEVNULL, "check": False}
        subprocess.run(["apt-get", "update", "-qq"], **quiet)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], **quiet)
        if system_chromium():
            return 0
    return subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__" and not system_chromium():
    sys.exit(install())
