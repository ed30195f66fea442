"""Screens stay lit. Plain http has no wake lock, so one stands in for the browser's."""

import re

from playwright.sync_api import expect

from tests.support.browser.moves import connected, go
from tests.support.live_server import CAMPAIGN
from tests.support.server import Phone

WAKE_LOCK = """
const count = (name, by) => {
    const counts = document.documentElement.dataset;
    counts[name] = Number(counts[name] ?? 0) + by;
};
navigator.wakeLock = {request: async () => {
    if (window.likeWebKit && !["click", "touchend", "keydown"].includes(window.event?.type)) {
        count("refused", 1);
        throw new DOMException("", "NotAllowedError");
    }
    count("locks", 1);
    return {
        released: false,
        async release() {
            if (!this.released) count("locks", -1);
            this.released = true;
        },
    };
}};
"""


def opened(server, visit, path, *, like_webkit):
    page = visit(server.links("referee")[0])
    page.add_init_script(f"window.likeWebKit = {int(like_webkit)}; {WAKE_LOCK}")
    go(page, path)
    connected(page)
    if like_webkit:
        expect(page.locator("html")).to_have_attribute("data-refused", re.compile(r"\d"))
        for _ in range(2):
            page.touchscreen.tap(2, 300)
    expect(page.locator("html")).to_have_attribute("data-locks", "1")
    return page


def test_the_television_stays_awake(server, visit):
    rae = Phone(server, server.links("referee")[0])
    rae.tap(f"{CAMPAIGN}television/link/", on="yes").raise_for_status()
    link = re.search(r"/tv/[\w-]+/", rae.get(f"{CAMPAIGN}television/").text)[0]
    for like_webkit in (False, True):
        opened(server, visit, link, like_webkit=like_webkit)


def test_a_phone_stays_awake_until_the_session_ends(server, visit):
    pages = [opened(server, visit, CAMPAIGN, like_webkit=one) for one in (False, True)]
    assert Phone(server, server.links("referee")[0]).tap(f"{CAMPAIGN}sessions/8/end/").is_success
    for page in pages:
        expect(page.locator("html")).to_have_attribute("data-locks", "0")
