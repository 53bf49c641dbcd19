"""Using a calculator the way a player does."""

from playwright.sync_api import expect

PATIENCE_MS = 120_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=PATIENCE_MS)


class Calculator:
    def __init__(self, page, id):
        self.page = page
        self.element = page.locator(f'rules-calculator[data-calculator="{id}"]').first

    def wait(self, state="ready"):
        expect(self.element).to_have_attribute("data-state", state)
        return self

    def wait_for_python(self):
        """`ready` says only that the answer is right, which the page or the cache may see to."""
        expect(self.page.locator("html")).to_have_attribute("data-python", "ready")
        return self.wait()

    def field(self, name):
        return self.element.locator(f'[name="{name}"]')

    def problem(self, name):
        return self.element.locator(f'[data-field="{name}"] .fw-problem')

    def button(self, name):
        return self.element.get_by_role("button", name=name)

    def unfold(self, title):
        self.element.locator("summary", has_text=title).tap()

    def output(self, key):
        self.wait()
        return self.element.locator(f'[data-output="{key}"]').get_attribute("data-value")


_NO_CACHE = """{
  let settings;
  Object.defineProperty(window, "footworkSite", {
    get: () => settings,
    set: (given) => (settings = { ...given, answers: undefined }),
  });
}"""


def without_the_cache(context):
    """Leave every question to Python, as on a site whose answers may not be kept."""
    context.add_init_script(_NO_CACHE)


def wait_until_stored(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def search(page, query):
    """The results for a query, once they are in."""
    box, results = (page.locator(f'[data-search="{part}"]') for part in ("input", "results"))
    if not box.count():
        page.locator('[data-search="open"]').click()
    box.fill(query)
    expect(results).to_have_attribute("aria-busy", "false")
    return results


def open_for_instant_navigation(page, url):
    """The theme follows links itself only once it has read the sitemap."""
    page.goto(url)
    page.wait_for_function(
        "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('sitemap.xml'))"
    )
    page.evaluate("new Promise((resolve) => requestIdleCallback(resolve))")


DOUBLE_TAP_MS = 300


def double_tap(control):
    """Two taps at one spot, 120 ms apart by their stamps however slow this machine is."""
    control.scroll_into_view_if_needed()
    control.evaluate("""async (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const [clientX, clientY] = [x + width / 2, y + height / 2];
      const tap = (detail) => new MouseEvent("click", {
        bubbles: true, cancelable: true, detail, clientX, clientY,
      });
      const pause = () => new Promise((done) => setTimeout(done, 120));
      const first = tap(1);
      const second = Object.defineProperty(tap(2), "timeStamp", { value: first.timeStamp + 120 });
      control.dispatchEvent(first);
      do await pause();
      while (document.querySelector('rules-calculator[data-state="loading"]'));
      document.elementFromPoint(clientX, clientY).dispatchEvent(second);
    }""")


def tap_again(control):
    """A tap that is meant, though it may fall where the last one did."""
    control.page.wait_for_timeout(DOUBLE_TAP_MS)
    control.tap()
