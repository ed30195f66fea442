"""Firefox and WebKit as Debian builds them, which only WebDriver can drive."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from ..programs import lacking, program

PATIENCE_SECONDS = 45


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # No names are looked up, so the browser calls nothing but the server under test.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(program("geckodriver"), env=_private(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    found = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    options.binary_location = str(found or lacking("WebKitGTK's MiniBrowser"))
    options.add_argument("--automation")
    with _screen() as display:
        # Painting without a graphics card, as the virtual screen has none.
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(
            program("WebKitWebDriver"), env=_private(folder) | settings
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def _private(folder):
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}


@contextmanager
def _screen():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


class Tab:
    """A page, worked by what it says. Each move waits, since a live page is redrawn under it."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, wanted):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, [WebDriverException])
        return wait.until(lambda driver: condition(), wanted)

    def _shown(self, xpath):
        return [one for one in self.driver.find_elements(By.XPATH, xpath) if one.is_displayed()]

    def press(self, name, inside=""):
        """The first button or link whose name starts so."""
        named = f'starts-with(normalize-space(), "{name}") or starts-with(@aria-label, "{name}")'
        controls = f"({inside}//button | {inside}//a)[{named}]"

        def pressed():
            control = self.until(lambda: self._shown(controls), name)[0]
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
            control.click()
            return True

        self.until(pressed, name)

    def type(self, label, text):
        field = f'//input[@id = //label[normalize-space() = "{label}"]/@for]'
        self.until(lambda: self._shown(field), label)[0].send_keys(text)

    def text(self, selector):
        """What the first match says, once it says anything."""
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return " ".join(
            self.until(lambda: self.driver.execute_script(script, selector), selector).split()
        )

    def says(self, selector, words):
        self.until(lambda: words in self.text(selector), words)
