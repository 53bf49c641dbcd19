"""Several tabs on one phone, any of which may sleep through what the others do."""

# Registered before the page's own listeners, so that a sleeping tab hears nothing.
_CAN_SLEEP = (
    "addEventListener('storage', (event) => window.asleep && event.stopImmediatePropagation())"
)


def open_tab(page, url):
    tab = page.context.new_page()
    tab.add_init_script(_CAN_SLEEP)
    tab.goto(url)
    return tab


def put_to_sleep(tab):
    tab.evaluate("window.asleep = true")


def wake(tab):
    """It hears again, but not of what it missed."""
    tab.evaluate("window.asleep = false")
