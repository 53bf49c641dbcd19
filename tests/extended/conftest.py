from tests.browser.conftest import browser, new_phone, page, server
from tests.extended.browsers import driver

__all__ = ["browser", "driver", "new_phone", "page", "server"]
