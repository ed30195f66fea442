"""A player's evening in Firefox and in WebKit. The other journeys run in Chromium."""

import re
from base64 import b64decode
from html import unescape
from urllib.parse import urlsplit

import pypdfium2
import pytest

from tests.support.browser.engines import Tab, firefox, webkit
from tests.support.browser.wifi import Wifi
from tests.support.live_server import CAMPAIGN
from tests.support.server import Phone, on_sqlite

pytestmark = [pytest.mark.browser, on_sqlite]
LIFE, LINK_STATE = ".gauge-value b", "#link-state"
WATCH_FOR_ERRORS = """
window.errors = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) => errors.push(`${kind} ${event.message ?? event.reason}`));
"""


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_player_joins_rolls_follows_taps_offline_and_prints(engine, server, tmp_path):
    rae = Phone(server, server.links("referee")[0])
    invitation = re.search(r"/join/[\w-]+/", rae.get(f"{CAMPAIGN}people/").text)[0]
    name = f"Pilot {engine.__name__}"
    with Wifi(server.port) as wifi, engine(tmp_path) as driver:
        driver.set_window_size(500, 900)
        driver.get(wifi.url + invitation)
        tab = Tab(driver)
        join(tab, name)
        sheet = urlsplit(driver.current_url).path
        driver.execute_script(WATCH_FOR_ERRORS)

        tab.press("Revolver")
        tab.press("Roll", inside="//dialog")
        outcome = tab.text("dialog .outcome")
        assert outcome in " ".join(unescape(rae.get(f"{CAMPAIGN}log/").text).split())
        tab.press("Close")

        life = int(tab.text(LIFE))
        rae.tap(f"{sheet}life/", change="damage", amount=1).raise_for_status()
        tab.says(LIFE, str(life - 1))

        # The first tap arrives but its answer is lost. The second is made offline.
        wifi.armed = True
        tab.press("Take 1 damage")
        tab.press("Take 1 damage")
        tab.says(LINK_STATE, "2 taps waiting")
        wifi.mend()
        tab.says(LIFE, str(life - 3))
        assert f'gauge-value"><b>{life - 3}<' in rae.get(sheet).text
        # A page that had reloaded would have no such list.
        assert driver.execute_script("return window.errors") == []

        driver.get(f"{wifi.url}{CAMPAIGN}print/")
        tab.press(name)
        tab.says(".leaves", "Pistols")
        assert driver.execute_async_script(OVERPRINTED) == []
        # WebKit's driver cannot print.
        if engine is firefox:
            pages = pypdfium2.PdfDocument(b64decode(driver.print_page()))
            assert "Pistols" in pages[0].get_textpage().get_text_range()
            assert len(pages) <= 2


def join(tab, name):
    tab.type("Your name", name)
    tab.press("Join")
    tab.press("Make a character")
    tab.type("Name", name)
    tab.press("Soldier")
    tab.press("Join the party")
    tab.says("body[data-link=up] h1", name)


OVERPRINTED = """
const done = arguments[0];
document.fonts.ready.then(() => {
    const leaves = document.querySelector(".leaves");
    const texts = document.createTreeWalker(leaves, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (texts.nextNode()) {
        const range = new Range(), words = texts.currentNode.data.trim();
        range.selectNode(texts.currentNode);
        if (words) for (const box of range.getClientRects()) lines.push({ words, box });
    }
    const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
    const collide = (a, b) =>
        shared(a, b, "left", "right") > 2 &&
        shared(a, b, "top", "bottom") > Math.min(a.height, b.height) / 2;
    done(lines.flatMap((one, at) =>
        lines.slice(0, at).filter((other) => collide(one.box, other.box))
            .map((other) => [one.words, other.words])));
});
"""
