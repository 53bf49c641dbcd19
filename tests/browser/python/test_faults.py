"""Every fault ends in a working calculator, or in a clear message and a Retry that works."""

import threading
import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import PATIENCE_MS, Calculator
from tests.browser.support.server import Server, altered, first_half, missing, one_bit_flipped
from tests.support.sites import ROOT, footwork, write_site

FOR_EVER = {"Cache_Control": "max-age=31536000, immutable"}

SNAPSHOTS = """async () => {
  const cache = await caches.open(`footwork-snapshot:${location.pathname}`);
  return (await cache.keys()).map(({ url }) => url);
}"""

CHANGE_SNAPSHOT = """async (how) => {
  const cache = await caches.open(`footwork-snapshot:${location.pathname}`);
  const [request] = await cache.keys();
  let words = new Int32Array(await (await cache.match(request)).arrayBuffer());
  if (how === "flip a bit") words[words.length >> 1] ^= 1;
  if (how === "cut short") words = new Uint8Array(words.buffer, 0, 1001);
  if (how === "pass the checksum") {
    words[3] = 0; // Pyodide's own magic number
    let sum = words.length;
    for (const word of words.subarray(1)) {
      sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ word, 0x01000193);
    }
    words[0] = sum;
  }
  await cache.put(request, new Response(words, { headers: { damaged: "yes" } }));
}"""

SPOIL_THE_CORE = """async (how) => {
  let spoilt = 0;
  for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name)))) {
    for (const request of await cache.keys()) {
      if (!new URL(request.url).pathname.includes("/core.")) continue;
      let bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
      if (how === "cut short") bytes = bytes.subarray(0, 1001);
      else bytes[3] ^= 1; // in the mark, so Python would start and notice nothing
      await cache.put(request, new Response(bytes, { headers: { damaged: "yes" } }));
      spoilt++;
    }
  }
  return spoilt;
}"""

CORE_IS_MENDED = """async () => {
  const stored = await caches.match(footworkSite.runtime["core.zip"].url);
  return Boolean(stored) && !stored.headers.has("damaged");
}"""

IS_MENDED = """async () => {
  const cache = await caches.open(`footwork-snapshot:${location.pathname}`);
  const [stored] = await cache.matchAll();
  return Boolean(stored) && !stored.headers.has("damaged");
}"""


@pytest.fixture(scope="module")
def trial_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trial")
    write_site(folder, {"index.md": '{{ calculator("trial.task") }}'}, "{games: [trial.py]}")
    (folder / "trial.py").write_bytes((ROOT / "tests/browser/support/trial_game.py").read_bytes())
    done = footwork("build", cwd=folder)
    assert done.returncode == 0, done.stderr
    return folder / "site"


@pytest.fixture
def server(trial_site):
    with Server(trial_site) as running:
        yield running


def visit(page, server, task):
    page.goto(f"{server.url}?calc=trial.task&task={task}")
    return Calculator(page, "trial.task")


def outcome(trial, task):
    trial.field("task").fill(task)
    return trial.output("outcome")


def says(trial, message):
    expect(trial.wait("error").element.get_by_role("alert")).to_contain_text(message)


def until(page, script):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not page.evaluate(script):
        assert time.monotonic() < deadline, script
        page.wait_for_timeout(50)


@pytest.mark.parametrize(
    ("part", "fault", "message"),
    [
        ("/pyodide-lock.", missing, "pyodide-lock.json is missing"),
        (".wasm", altered(first_half, **FOR_EVER), "pyodide.asm.wasm arrived damaged"),
        ("/core.", altered(one_bit_flipped, **FOR_EVER), "core.zip arrived damaged"),
        (".wasm", altered(first_half, Content_Length=10**7), "the connection failed"),
    ],
    ids=["missing", "truncated", "corrupt", "dropped"],
)
def test_a_bad_file_is_reported_and_no_cached_copy_defeats_retry(
    page, server, part, fault, message
):
    server.faults[part] = fault
    trial = visit(page, server, "dodge")
    says(trial, f"The calculator could not load: {message}.")
    server.faults.clear()
    trial.button("Retry").tap()
    assert trial.output("outcome") == "dodge"


def test_a_stalled_download_gives_up_and_resumes_with_the_connection(page, server):
    page.clock.install()
    gate = threading.Event()
    server.faults[".wasm"] = lambda _: not gate.wait(120)
    trial = visit(page, server, "dodge")
    while trial.element.get_attribute("data-state") != "error":
        page.clock.fast_forward(31_000)
    says(trial, "the download stalled")
    gate.set()
    page.context.set_offline(True)
    page.context.set_offline(False)
    assert trial.output("outcome") == "dodge"


def test_python_is_fetched_without_waiting_for_the_pages_scripts(page, server):
    gate = threading.Event()
    server.faults["/bundle."] = lambda _: not gate.wait(120)
    with page.expect_request("**/*.wasm.*"):
        page.goto(f"{server.url}?calc=trial.task&task=dodge", wait_until="commit")
    gate.set()
    assert Calculator(page, "trial.task").output("outcome") == "dodge"
    assert sum(".wasm" in path for path in server.requests) == 1


def test_wrong_types_do_not_matter(page, server):
    wrong = altered(bytes, Content_Type="text/plain", X_Content_Type_Options="nosniff")
    server.faults = dict.fromkeys(["/pyodide", ".zip"], wrong)
    assert visit(page, server, "dodge").output("outcome") == "dodge"


def works_twice_with_no_snapshot(page, server):
    trial = visit(page, server, "first")
    assert trial.output("outcome") == "first"
    assert outcome(trial, "second") == "second"
    assert visit(page, server, "history").output("outcome") == ""


def test_calculators_work_with_storage_full(page, server):
    limit = {"origin": server.url.removesuffix(server.prefix), "quotaSize": 1000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)
    works_twice_with_no_snapshot(page, server)


def test_calculators_work_with_storage_denied(browser, server):
    # A sandboxed page may not so much as look at storage. The theme's own scripts throw there.
    sandbox = altered(bytes, Content_Security_Policy="sandbox allow-scripts")
    server.faults = {"?calc=": sandbox}
    with browser.new_page() as page:
        works_twice_with_no_snapshot(page, server)


def test_a_bad_copy_kept_for_offline_use_is_mended(new_phone, server):
    page = new_phone(service_workers="allow")
    visit(page, server, "first").wait()
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    for how in ["flip a bit", "cut short"]:
        assert page.evaluate(SPOIL_THE_CORE, how) == 1
        server.requests.clear()
        assert visit(page, server, how).output("outcome") == how
        assert any("/core." in path for path in server.requests), how
        until(page, CORE_IS_MENDED)
    server.faults["/core."] = missing
    assert visit(page, server, "third").output("outcome") == "third"


def test_a_snapshot_is_restored_with_new_luck_and_replaced_when_damaged(page, server):
    assert visit(page, server, "first").output("outcome") == "first"
    until(page, IS_MENDED)
    rolls = set()
    for _ in range(2):
        trial = visit(page, server, "history")
        assert trial.output("outcome") == "first"  # which only restored memory could know
        rolls.add(outcome(trial, "roll"))
    assert len(rolls) == 2
    for how in ["flip a bit", "cut short", "pass the checksum"]:
        page.evaluate(CHANGE_SNAPSHOT, how)
        assert visit(page, server, "history").output("outcome") == "", how
        until(page, IS_MENDED)
    assert len(page.evaluate(SNAPSHOTS)) == 1


def test_a_rule_that_raises_or_never_returns_stops_nothing_else(page, server):
    page.clock.install()
    trial = visit(page, server, "first").wait()
    for task, message in [
        ("raise", "A rule failed (ZeroDivisionError"),
        ("exit", "A rule failed (SystemExit: enough)"),
        ("recurse", "RecursionError"),
    ]:
        trial.field("task").fill(task)
        says(trial, message)
        expect(trial.button("Retry")).to_be_visible()
        assert outcome(trial, "next") == "next"
    trial.field("task").fill("loop")
    page.clock.fast_forward(11_000)
    says(trial, "The calculator stopped: it took too long.")
    assert outcome(trial, "last") == "last"
