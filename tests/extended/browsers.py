"""Firefox and WebKit, driven by Selenium. The `driver` fixture runs a test in each."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 180


def tool(*names):
    """The path of the first of these programs that is installed."""
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"These tests need {names[0]}. On Debian, .ci/tools installs it."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(tool("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    with _screen() as display:
        service = webdriver.WebKitGTKService(
            tool("WebKitWebDriver"), env={**os.environ, "DISPLAY": display}
        )
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _screen():
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    command = [tool("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as running:
        running.set_script_timeout(PATIENCE_SECONDS)
        yield running


def wait_until(driver, condition):
    return WebDriverWait(driver, PATIENCE_SECONDS, poll_frequency=0.1).until(condition)


class Calculator:
    """The Selenium twin of `tests.browser.support.player.Calculator`."""

    def __init__(self, driver, id):
        self.driver = driver
        self.selector = f'rules-calculator[data-calculator="{id}"]'

    def find(self, selector=""):
        return self.driver.find_element(By.CSS_SELECTOR, f"{self.selector} {selector}")

    def wait(self):
        """For Python too, since the page or the cache may have had the answer."""
        python = "return document.documentElement.dataset.python"
        wait_until(self.driver, lambda _: self.driver.execute_script(python) in ("ready", "failed"))
        wait_until(self.driver, lambda _: self._state() in ("ready", "error"))
        assert self.driver.execute_script(python) == "ready"
        assert self._state() == "ready", self.find(".fw-notice").text
        return self

    def fill(self, name, value):
        self.driver.execute_script(
            "arguments[0].value = arguments[1];"
            "arguments[0].dispatchEvent(new Event('input', {bubbles: true}))",
            self.find(f'[name="{name}"]'),
            value,
        )
        return self

    def output(self, key):
        return self.wait().find(f'[data-output="{key}"]').get_attribute("data-value")

    def _state(self):
        return self.find().get_attribute("data-state")
