"""Losing access clears the campaign from the screen, the Back button and the queue of taps."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.support.browser.moves import connected, go, notices, press, tab
from tests.support.server import Phone

PASSWORD = "rocket to ceres"


class Guest:
    """Someone who has just joined on a phone, and has three pages in its history."""

    def __init__(self, server, visit, game):
        self.server, self.visit = server, visit
        self.referee = Phone(server, server.links("referee")[game])
        self.campaign = f"/campaigns/{game + 1}/"
        roster = self.referee.get(f"{self.campaign}people/").text
        self.page = visit(server.url + re.search(r"/join/[\w-]+/", roster)[0])
        self.page.get_by_label("Your name").fill(f"Guest {secrets.token_hex(3)}")
        self.page.keyboard.press("Enter")
        connected(self.page)
        self.title = self.page.locator(".campaign-name").text_content()
        member_id = self.page.locator("body").get_attribute("data-member")
        self.member = f"{self.campaign}people/{member_id}/"
        for name in ("Story", "Log"):
            tab(self.page, name)
        connected(self.page)

    def another_tab(self, path):
        other = self.page.context.new_page()
        other.goto(re.match(r"http://[^/]+", self.page.url)[0] + path)
        return other

    def another_device(self):
        account = self.another_tab("/account/")
        name = secrets.token_hex(4)
        account.get_by_label("Sign-in name").fill(name)
        account.get_by_label("New password").fill(PASSWORD)
        press(account, "Save password")
        expect(notices(account)).to_contain_text("Password saved")
        connected(self.page)
        device = self.visit(f"{self.server.url}/sign-in/?next=/account/")
        device.get_by_label("Sign-in name").fill(name)
        device.get_by_label("Password").fill(PASSWORD)
        press(device, "Sign in")
        return device


def removed(guest):
    guest.referee.tap(f"{guest.member}remove/").raise_for_status()


def leaves(guest):
    press(guest.another_tab(f"{guest.campaign}people/"), "Leave the campaign")


def link_used(guest):
    tray = guest.referee.tap(f"{guest.member}sign-in-link/").raise_for_status().text
    path = re.search(r"/back-in/[\w-]+/", tray)[0]
    Phone(guest.server, path).tap(path).raise_for_status()


def device_ended(guest):
    press(guest.another_device(), "Sign it out")


def new_password(guest):
    device = guest.another_device()
    device.get_by_label("Current password").fill(PASSWORD)
    device.get_by_label("New password").fill("another long one")
    press(device, "Save password")


def account_deleted(guest):
    device = guest.another_device()
    device.get_by_role("link", name="Delete my account").click()
    expect(device.get_by_role("heading", name="Delete your account")).to_be_visible()
    device.get_by_label("Current password").fill(PASSWORD)
    press(device, "Delete my account for good")


def is_cleared(guest):
    expect(guest.page.locator("[data-member]")).to_have_count(0)
    expect(guest.page.get_by_role("heading", level=1)).to_be_visible()
    assert guest.title not in guest.page.content()


@pytest.mark.parametrize(
    ("lose", "game"),
    [
        (removed, 0),
        (leaves, 1),
        (link_used, 1),
        (device_ended, 0),
        (new_password, 1),
        (account_deleted, 0),
    ],
)
def test_the_open_page_and_the_back_button_are_cleared(server, visit, lose, game):
    guest = Guest(server, visit, game)
    lose(guest)
    is_cleared(guest)
    for _ in range(2):
        guest.page.go_back()
        is_cleared(guest)


def test_a_page_kept_alive_for_the_back_button_is_hidden_until_the_server_answers(server, visit):
    guest = Guest(server, visit, 0)
    # Playwright switches that cache off, so the browser's events stand in for it.
    event = "type => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    for lose in (None, removed):
        guest.page.evaluate(event, "pagehide")
        expect(guest.page.locator("main")).to_be_hidden()
        if lose:
            lose(guest)
        guest.page.evaluate(event, "pageshow")
        expect(guest.page.locator("main")).to_be_visible()
    is_cleared(guest)


def test_a_tap_queued_offline_is_dropped_with_the_sign_in(server, visit):
    link, joe = server.links("player")[0], "/campaigns/1/heroes/1/"
    phone, laptop = visit(link), Phone(server, link)
    go(phone, joe)
    connected(phone)
    number = phone.locator("body").get_attribute("data-live")
    phone.context.set_offline(True)
    press(phone, "Take 1 damage")
    expect(notices(phone)).to_contain_text("1 tap waiting")
    laptop.tap("/account/sign-out-others/").raise_for_status()
    phone.context.set_offline(False)
    expect(phone.get_by_role("button", name="Sign in")).to_have_count(1)
    expect(phone.locator("[data-member]")).to_have_count(0)
    assert "life/" not in phone.evaluate("JSON.stringify(sessionStorage)")
    assert f'data-live="{number}"' in laptop.get(joe).text


def test_a_half_filled_form_waits_out_of_sight_for_a_new_sign_in(server, visit):
    link = server.links("referee")[0]
    page = visit(link)
    go(page, "/campaigns/1/homebrew/edit/schools/")
    connected(page)
    page.get_by_label("Name").fill("Barnstorming")
    Phone(server, link).tap("/account/sign-out-others/").raise_for_status()
    expect(page.locator("main")).to_be_hidden()
    expect(notices(page)).to_contain_text("What you typed is kept")
    page.context.new_page().goto(link.replace("127.0.0.1", "table.test"))
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_label("Name")).to_be_visible()
    expect(page.get_by_label("Name")).to_have_value("Barnstorming")
