"""Sheets with no signal: the copies that a phone keeps over https, and the pocket sheet."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser.inspection import faults
from tests.support.browser.moves import (
    connected,
    follow,
    gauge,
    go,
    notices,
    press,
    shows,
    tray,
    weapon,
)
from tests.support.browser.offline import Https, copy_of, no_signal, with_the_network_off
from tests.support.live_server import CAMPAIGN, JOE, hurt
from tests.support.samples import ROOT
from tests.support.server import Phone, eventually

NEXT_RELEASE = """from rsecampaign.settings import *
STATICFILES_DIRS = [{!r}, *STATICFILES_DIRS]
"""


@pytest.fixture(scope="module")
def https(server):
    with Https(server) as proxy:
        yield proxy


@pytest.fixture
def ann(server, visit, https):
    page = visit(server.links("player")[0])
    https.opens(page, JOE)
    return page


@pytest.fixture
def rae(server):
    return Phone(server, server.links("referee")[0])


def left(page, name):
    return int(re.search(r"(-?\d+) of", gauge(page, name).inner_text())[1])


def copies(page):
    return page.evaluate("caches.keys()")


def test_a_sheet_opens_as_last_seen_and_its_marks_wait(https, ann, rae):
    life, aggression = left(ann, "Life"), left(ann, "Aggression")
    hurt(rae)
    assert eventually(lambda: f'"gauge-value"><b>{life - 1}</b>' in copy_of(ann))
    with https.switched_off():
        ann.goto("about:blank")
        ann.clock.set_system_time(ann.evaluate("Date.now()") / 1000 + 3 * 60 * 60)
        # An installed app starts at the home page.
        ann.goto(https.url)
        expect(no_signal(ann)).to_contain_text("as it stood 3 hours ago")
        shows(ann, Life=life - 1)
        weapon(ann, "Revolver")
        expect(tray(ann)).to_contain_text("Rolling needs the server")
        assert faults(ann) == []
        tray(ann).get_by_label("Points").fill("3")
        press(tray(ann), "Damage")
        press(tray(ann), "Close")
        press(ann, "Spend 1 aggression")
        rounds = ann.get_by_role("button", name="Mark a round").first
        loaded = int(rounds.inner_text())
        rounds.click()
        ann.reload()
        expect(notices(ann)).to_contain_text("3 taps waiting")
        ann.context.clear_cookies(name="csrftoken")
    shows(ann, Life=life - 4, Aggression=aggression - 1)
    expect(rounds).to_have_text(str(loaded - 1))
    expect(no_signal(ann)).to_be_hidden()


def test_another_tab_leads_back_to_the_copy_and_notes_outlast_a_missing_script(https, ann):
    notes = ann.locator("[data-text] textarea").last
    with https.switched_off():
        ann.reload()
        notes.fill("The key is under the mat")
        expect(ann.get_by_text("It is kept on this device")).to_be_visible()
        ann.goto(f"{https.url}{CAMPAIGN}story/")
        expect(no_signal(ann)).to_be_visible()
        expect(notes).to_have_value("The key is under the mat")
        expect(ann.get_by_text("It is kept on this device")).to_be_visible()
    expect(ann.get_by_text("Saved", exact=True)).to_be_visible()
    assert eventually(lambda: "under the mat" in copy_of(ann))


def test_a_renegade_opens_too_and_plain_http_keeps_nothing(server, visit):
    page = visit(server.links("referee")[1])
    go(page, "/campaigns/2/")
    page.get_by_role("article").get_by_role("link").first.click()
    connected(page)
    assert "offline" not in page.content()
    with with_the_network_off(server, page):
        press(page, "Roll")
        expect(tray(page).get_by_role("button", name="Cross off").first).to_be_visible()


def test_signing_out_or_in_as_another_clears_the_copies(server, https, ann):
    ann.goto(https.url + urlsplit(server.links("player")[1]).path)
    assert eventually(lambda: not copies(ann))
    https.opens(ann, JOE)
    ann.goto(f"{https.url}/account/")
    press(ann, "Sign out")
    ann.wait_for_url("**/sign-in/*")
    assert eventually(lambda: not copies(ann))


def test_the_pocket_sheet_asks_for_nothing(server, visit, tmp_path):
    page = visit(server.links("player")[0])
    go(page, JOE)
    name = page.get_by_role("heading", level=1).inner_text()
    press(page, "Portrait, retire or delete")
    with page.expect_download() as download:
        follow(tray(page), "Pocket sheet")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    asked = []
    page.goto("about:blank")
    page.on("request", lambda request: asked.append(request.url))
    page.goto(file.as_uri())
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    assert page.evaluate("document.fonts.ready.then(all => all.check('1em Limelight'))")
    assert faults(page) == []
    assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]


def test_a_copy_gives_way_to_a_new_release(server, https, ann, tmp_path):
    (tmp_path / "js").mkdir()
    script = (ROOT / "static/js/main.js").read_text()
    (tmp_path / "js/main.js").write_text(f"{script}document.body.dataset.release = 'next';\n")
    (tmp_path / "next_release.py").write_text(NEXT_RELEASE.format(str(tmp_path)))
    (old,) = copies(ann)
    with https.switched_off():
        ann.reload()
        expect(no_signal(ann)).to_be_visible()
        server.restart(DJANGO_SETTINGS_MODULE="next_release", PYTHONPATH=str(tmp_path))
    expect(ann.locator("body")).to_have_attribute("data-release", "next")
    assert eventually(lambda: copy_of(ann) and old not in copies(ann))
    with https.switched_off():
        ann.reload()
        expect(no_signal(ann)).to_be_visible()
        expect(ann.locator("body")).to_have_attribute("data-release", "next")


def test_being_removed_clears_the_copies(ann, rae):
    member = ann.locator("body").get_attribute("data-member")
    rae.tap(f"{CAMPAIGN}people/{member}/remove/").raise_for_status()
    expect(ann.get_by_text("you are not in it")).to_be_visible()
    expect(ann.get_by_role("navigation", name="Campaign")).to_have_count(0)
    assert eventually(lambda: not copies(ann))
