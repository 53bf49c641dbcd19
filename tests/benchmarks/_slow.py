"""A slow phone: a poor connection, and a quarter of the processor."""

import os
import signal
import threading
import time
from contextlib import contextmanager, suppress

CAN_SLOW = hasattr(signal, "SIGSTOP")
CONNECTION = (4_000_000 / 8, 0.15)
RUN_SECONDS, PAUSE_SECONDS = 0.005, 0.015


@contextmanager
def slowed(device, host):
    """Chromium's own throttle spares workers, so this browser's page processes are paused."""
    processes = device.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    pages = [each["id"] for each in processes["processInfo"] if each["type"] == "renderer"]
    done = threading.Event()

    def throttle():
        while not done.is_set():
            for sign, seconds in [(signal.SIGSTOP, PAUSE_SECONDS), (signal.SIGCONT, RUN_SECONDS)]:
                for process in pages:
                    with suppress(ProcessLookupError):
                        os.kill(process, sign)
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    host.connection = CONNECTION
    try:
        yield
    finally:
        host.connection = None
        done.set()
        thread.join()
