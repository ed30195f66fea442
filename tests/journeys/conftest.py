import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import loaded_dice
from tests.support.browser.chromium import ADVICE, launch
from tests.support.browser.counting import COUNTER

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1366, "height": 850}}
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (chromium := launch(playwright)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(ADVICE)
        yield chromium


@pytest.fixture
def visit(browser):
    """Opens an address on a new device. Any script error or CSP violation fails the test."""
    contexts, errors = [], []

    def open_device(url, *, desktop=False, **options):
        device = (DESKTOP if desktop else PHONE) | {"reduced_motion": "reduce"}
        context = browser.new_context(**device | options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on(
            "console", lambda said: "Security Policy" in said.text and errors.append(said.text)
        )
        context.on("dialog", lambda dialog: dialog.accept())
        page = context.new_page()
        page.goto(url.replace("127.0.0.1", "table.test"))
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def loaded_server(unused, tmp_path):
    with unused.copied(tmp_path / "data", program=(loaded_dice.__file__,)) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture
def counted(visit):
    """A device that counts from its very first page."""

    def open_device(url, **options):
        page = visit(url, **options)
        page.add_init_script(COUNTER)
        page.evaluate(COUNTER)
        return page

    return open_device
