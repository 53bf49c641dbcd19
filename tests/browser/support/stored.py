"""What a phone has stored for the site under test."""

from tests.support.sites import ROOT

PARTY_FILE = ROOT / "tests/fixtures/party-v1.json"
SCREEN_FILE = ROOT / "tests/fixtures/screen-v1.json"


class Stored:
    def __init__(self, page, server, key):
        self.page = page
        self.key = f"footwork:{server.prefix}:{key}"

    @property
    def text(self):
        return self.page.evaluate("key => localStorage.getItem(key)", self.key)

    def write(self, text):
        """As another tab would, so that the page hears of it."""
        self.page.evaluate(
            """([key, text]) => {
              localStorage.setItem(key, text);
              dispatchEvent(new StorageEvent("storage", { key }));
            }""",
            [self.key, text],
        )
