"""Using a calculator many times over."""

from pathlib import Path
from statistics import quantiles

from tests.browser.support.player import Calculator

_PLAY = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def play(page, id, answers, painted=True):
    """Seeded taps on the controls and the answer's buttons, from the values in the form."""
    element = Calculator(page, id).wait_for_python().element
    element.scroll_into_view_if_needed()
    return element.evaluate(_PLAY, {"answers": answers, "painted": painted})


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]
