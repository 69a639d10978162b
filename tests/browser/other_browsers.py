"""WebKit and Firefox, through Selenium. Every browser on an iPhone is WebKit."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.servers import require

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")  # or Selenium goes online
PROGRAMS = os.pathsep.join([os.environ["PATH"], str(Path(sys.prefix) / "gecko" / "bin")])


def find(name, how):
    found = shutil.which(name, path=PROGRAMS)
    require(not found and f"{name} is missing: {how}")
    return found


@contextmanager
def virtual_screen():
    """Xvfb picks a free display, and writes its number when it is ready."""
    command = [find("Xvfb", "apt install xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    driver = find("WebKitWebDriver", "apt install webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_screen() as display:
        service = WebKitService(driver, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield Window(browser)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or find(
        "firefox-esr", "apt install firefox-esr"
    )
    options.add_argument("-headless")
    driver = find("geckodriver", "micromamba create -p .venv/gecko -c conda-forge geckodriver")
    with webdriver.Firefox(options=options, service=FirefoxService(driver)) as browser:
        yield Window(browser)


class Window:
    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script

    def open(self, address):
        self.browser.get(address)
        self.run("window.errors = []; window.onerror = message => window.errors.push(message)")

    def resize(self, width, height):
        """Of the page. These browsers go no narrower than about 450 and 500 px."""
        outer = self.browser.get_window_size()
        inner_width, inner_height = self.run("return [innerWidth, innerHeight]")
        self.browser.set_window_size(
            width + outer["width"] - inner_width, height + outer["height"] - inner_height
        )
        self.until(f"Math.abs(innerHeight - {height}) < 3")

    def settle(self):
        """Two frames are drawn, which a cold WebKit takes its time over, and all motion ends."""
        self.browser.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))"
        )
        self.until(
            "document.getAnimations().every(each => each.playState === 'finished'"
            " || each.effect.getTiming().iterations === Infinity)"
        )

    def until(self, expression):
        wait = WebDriverWait(self.browser, 30, poll_frequency=0.05)
        return wait.until(lambda _: self.run(f"return {expression}"), expression)

    def wait_for(self, selector):
        return self.until(f"document.querySelector('{selector}')")

    def click(self, selector):
        self.wait_for(selector).click()

    def phase(self):
        return self.wait_for("#table:not([data-phase=wait])").get_attribute("data-phase")
