"""Timing a visit to its first live answer, on Footwork and on stock Pyodide."""

import json
from functools import cache

from footwork.runtime.bundle import core_files, zipped
from footwork.runtime.packages import package_files, pinned
from rules_core import Settings
from tests.benchmarks._host import Host
from tests.browser.support.player import wait_until_stored

CALCULATOR = "d6.move"
SETTLE_MS = 2000  # a new Chromium, or a new tab, keeps a core busy with its own interface

_STOCK_PAGE = """<!doctype html><title>Stock</title><main></main><script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => {
  document.querySelector("main").innerHTML = JSON.parse(data).html;
  document.dispatchEvent(new Event("footwork:answered"));
};
</script>"""

_STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const core = fetch("core.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await core, "zip");
const handle = pyodide.runPython(`
from rules_core.browser.bridge import Bridge
Bridge(open("settings.json").read()).handle`);
postMessage(handle(REQUEST));
"""

_STOPWATCH = """window.answeredAt = new Promise((done) =>
  document.addEventListener("footwork:answered", () => done(performance.now())));
document.addEventListener("footwork:answered", (event) =>
  (window.answeredBy = event.target.calculatorId))"""

_KEPT = """async () => {
  const name = (await caches.keys()).find((each) => each.startsWith("footwork-snapshot:"));
  return Boolean(name && (await (await caches.open(name)).keys()).length);
}"""


@cache
def stock(bench):
    """The `Host` of a bare page: Pyodide as it is published, and the same core as source."""
    request = json.dumps({"op": "answer", "calculator": CALCULATOR, "values": {}})
    files = package_files(pinned("pyodide")) | {
        "core.zip": zipped(core_files(Settings())),
        "index.html": _STOCK_PAGE.encode(),
        "worker.js": _STOCK_WORKER.replace("REQUEST", json.dumps(request)).encode(),
    }
    host = bench.enter_context(Host(bench.folder()))
    for name, content in files.items():
        (host.folder / name).write_bytes(content)
    host.compress_all()
    return host


def new_tab(device, host):
    """A tab that is already at the host, so that no visit is charged for starting a process."""
    page = device.new_page()
    page.add_init_script(_STOPWATCH)
    page.goto(f"{host.url}nothing-here")
    page.wait_for_timeout(SETTLE_MS)
    return page


def visit(page, url):
    """Milliseconds from asking for the page to its first answer from Python."""
    page.goto(url, wait_until="commit")
    return page.evaluate("window.answeredAt")


def wait_for_snapshot(page):
    for _ in range(600):
        if page.evaluate(_KEPT):
            return
        page.wait_for_timeout(100)
    raise AssertionError("Python kept no snapshot.")


def leave(page):
    """Close the tab, once the site has stored all that it means to."""
    if page.evaluate("Boolean(window.footworkSite)"):
        wait_for_snapshot(page)
        wait_until_stored(page)
    page.close()
