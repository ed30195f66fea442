"""Things break in mid-play. No acknowledged tap is lost or doubled, and no page needs a reload."""

import json
import re
import secrets
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import pytest
from playwright.sync_api import expect

from rsecampaign.campaigns.texts import version_of
from tests.support.browser.moves import card, connected, gauge, go, latest, notices, press
from tests.support.browser.wifi import Wifi
from tests.support.server import POSTGRES_URL, Phone, eventually

CAMPAIGN = "/campaigns/1/"
JOE, NAME = f"{CAMPAIGN}heroes/1/", "Hurricane Joe Walker"
HURT = {"change": "damage", "amount": 1}


class Table:
    """Ada has Joe's sheet open, and Rae the referee's screen."""

    def __init__(self, server, visit, ada_through=None):
        self.server, self.visit = server, visit
        self.phone = Phone(server, server.links("referee")[0])
        self.ada = self.open(server.links("player")[0], JOE, ada_through)
        self.rae = self.open(server.links("referee")[0], f"{CAMPAIGN}referee/")
        self.rae.get_by_role("radio", name="Party").check()
        self.life, self.number = self.stored()

    def open(self, link, path, through=None):
        page = self.visit(link.replace(self.server.url, through or self.server.url))
        go(page, path)
        connected(page)
        page.evaluate("window.neverReloaded = true")
        return page

    def stored(self):
        """Joe's life and the log's last number, from a page drawn afresh."""
        html = self.phone.get(JOE).raise_for_status().text
        patterns = (r'gauge-value"><b>(-?\d+)', r'data-live="(\d+)"')
        return tuple(int(re.search(pattern, html)[1]) for pattern in patterns)

    def counts(self, taps):
        """Every screen and the database come to show that many taps, and no more."""
        for page, joe in ((self.ada, self.ada), (self.rae, card(self.rae, NAME))):
            expect(page.locator("[aria-busy]")).to_have_count(0, timeout=45_000)
            expect(latest(page)).to_have_attribute("data-number", str(self.number + taps))
            expect(gauge(joe, "Life").locator("b")).to_have_text(str(self.life - taps))
            expect(notices(page).get_by_role("status")).to_be_empty()
            assert page.evaluate("window.neverReloaded")
        assert self.stored() == (self.life - taps, self.number + taps)

    @contextmanager
    def storm(self, phones=4):
        """Phones tap until the block ends, retrying as the page does. Gives what was answered."""
        answered, raging = [], [True]

        def tap_away(phone):
            while raging:
                answered.append(until_answered(phone, secrets.token_hex(8)))

        with ThreadPoolExecutor(phones) as threads:
            link = self.server.links("referee")[0]
            jobs = [threads.submit(tap_away, Phone(self.server, link)) for _ in range(phones)]
            try:
                yield answered
            finally:
                raging.clear()
        for job in jobs:
            job.result()
        assert len(set(answered)) == len(answered)


def until_answered(phone, key):
    for _ in range(600):
        with suppress(httpx.TransportError):
            answer = phone.tap(f"{JOE}life/", key=key, **HURT)
            # The page gives up on a 500, which is a bug, but outwaits a 503.
            if answer.status_code != 503:
                return answer.raise_for_status().headers["X-Entry"]
        time.sleep(0.1)
    raise AssertionError("The tap was never answered")


def more_of(answered):
    so_far = len(answered)
    assert eventually(lambda: len(answered) >= so_far + 8)


def hurt_joe(page, times):
    page.get_by_role("button", name="Take 1 damage", exact=True).click(click_count=times)


def test_the_server_is_killed_in_a_storm_of_taps(server, visit):
    table = Table(server, visit)
    with table.storm() as answered:
        more_of(answered)
        hurt_joe(table.ada, 3)
        server.process.kill()
        server.process.wait()
        hurt_joe(table.ada, 2)
        expect(notices(table.ada)).to_contain_text(re.compile("Offline.*taps waiting"))
        server.start()
        more_of(answered)
    table.counts(len(answered) + 5)


@pytest.mark.skipif(not POSTGRES_URL, reason="needs Postgres")
def test_postgres_drops_every_connection_in_a_storm_of_taps(server, visit):
    table = Table(server, visit)
    with table.storm() as answered:
        for _ in range(3):
            more_of(answered)
            hurt_joe(table.ada, 2)
            assert server.drop_connections()
        more_of(answered)
    table.counts(len(answered) + 6)


def test_a_phones_network_is_cut_in_mid_tap(server, visit):
    with Wifi(server.port) as wifi:
        table = Table(server, visit, ada_through=wifi.url)
        wifi.armed = True
        hurt_joe(table.ada, 2)
        expect(latest(table.rae)).to_have_attribute("data-number", str(table.number + 1))
        expect(notices(table.ada)).to_contain_text("2 taps waiting")
        press(card(table.rae, NAME), "Take 1 damage")
        expect(latest(table.rae)).to_have_attribute("data-number", str(table.number + 2))
        expect(gauge(table.ada, "Life").locator("b")).to_have_text(str(table.life))
        wifi.mend()
        table.counts(3)


def test_a_reader_that_stalls_holds_nobody_up_and_is_owed_no_backlog(server, visit):
    table, edits = Table(server, visit), 30
    with socket.socket() as reader:
        # Small buffers at both ends, which a few updates fill.
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        reader.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        reader.settimeout(20)
        reader.connect(("127.0.0.1", server.port))
        cookie = f"Cookie: sessionid={table.phone.cookies['sessionid']}"
        reader.sendall(f"GET {JOE}?live=0 HTTP/1.1\r\nHost: table\r\n{cookie}\r\n\r\n".encode())
        notes = ""
        for edit in range(edits):
            version, notes = version_of(notes), f"Edit {edit}. {'🚀' * 9000}"
            path = f"{CAMPAIGN}characters/1/text/notes/"
            table.phone.tap(path, text=notes, version=version).raise_for_status()
            expect(table.ada.get_by_role("textbox", name="Notes")).to_have_value(notes)
        _, table.number = table.stored()
        hurt_joe(table.ada, 1)
        table.counts(1)
        updates = []
        for line in reader.makefile("rb"):
            if line.startswith(b"data: "):
                updates.append(json.loads(line[6:]))
                if updates[-1]["number"] == table.number + 1:
                    break
    assert len(updates) < edits / 2
    last = "".join(updates[-1]["regions"])
    assert notes in last
    assert f"<b>{table.life - 1}</b>" in last


def test_a_tap_that_finds_the_disk_full_says_so_and_lands_once_there_is_room(server, visit):
    table, full = Table(server, visit), {"status": 503, "headers": {"X-Disk-Fault": "yes"}}
    table.ada.route("**/life/", lambda route: route.fulfill(body="The disk is full.", **full))
    hurt_joe(table.ada, 1)
    expect(notices(table.ada)).to_contain_text("The disk is full.")
    table.ada.unroute("**/life/")
    table.counts(1)


def test_a_tap_is_felt_before_it_is_answered(server, visit):
    table, held = Table(server, visit), []
    table.ada.route("**/life/", lambda route: held.append(route))
    button = table.ada.get_by_role("button", name="Take 1 damage", exact=True)
    ringed = "b => (b.click(), b.getAnimations().some(a => a.effect.getKeyframes()[0].boxShadow))"
    assert button.evaluate(ringed)
    expect(button).to_have_css("opacity", "0.55")
    expect(notices(table.ada)).to_contain_text("1 tap waiting")
    held[0].continue_()
    table.counts(1)


def test_a_member_is_removed_while_their_page_is_open(server, visit):
    table = Table(server, visit)
    cleo = table.open(server.links("player")[2], f"{CAMPAIGN}heroes/3/")
    wire, received = cleo.context.new_cdp_session(cleo), []
    wire.send("Network.enable")
    wire.on("Network.eventSourceMessageReceived", lambda message: received.append(message["data"]))
    hurt_joe(table.ada, 1)
    expect(latest(cleo)).to_have_attribute("data-number", str(table.number + 1))
    table.phone.tap(f"{CAMPAIGN}people/4/remove/").raise_for_status()
    table.life, table.number = table.stored()
    hurt_joe(table.ada, 1)
    expect(cleo.get_by_role("main")).to_contain_text("you are not in it")
    table.counts(1)
    assert max(json.loads(data)["number"] for data in received) == table.number - 1
