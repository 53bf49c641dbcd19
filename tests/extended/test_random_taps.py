"""Entries are kept by the page alone, so Python is left out and a reload costs little."""

import pytest

from tests.browser.support.server import missing
from tests.browser.support.sitting import AtTheMovePage, InAFight


@pytest.mark.parametrize(("kind", "seed"), [(AtTheMovePage, 1), (InAFight, 2)])
def test_no_entry_is_lost(page, server, kind, seed):
    server.faults[".wasm"] = missing
    sitting = kind(page, server.url, seed)
    for calculator in sitting.play(24):
        assert calculator.element.evaluate("each => each.entries") == sitting.entries, sitting.story
    assert sitting.replaced
    recoverable = sitting.recoverable()
    assert [each for each in sitting.replaced if each not in recoverable] == [], sitting.story
