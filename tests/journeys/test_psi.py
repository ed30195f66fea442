"""A Warlock is built, sets a friend alight, and gains a level."""

import re

from playwright.sync_api import expect

from rsecampaign.rules.rocketship.levels import sessions_needed
from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.moves import (
    connected,
    latest,
    press,
    roll_real_dice,
    starting,
    tab,
    tray,
)


def test_a_warlock(empty_server, visit):
    referee = visit(empty_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee)
    friend = quick_build(join(visit(invitation), "Bob"), "Sam", "Soldier")
    psi = join(visit(invitation), "Ann")
    build(psi)
    burn(psi, friend)
    tab(referee, "Referee")
    for number in range(1, sessions_needed(2) + 1):
        press(referee, f"Start session {number}")
        press(referee, "End session")
        press(tray(referee), "End it and award points")
        referee.keyboard.press("Escape")
        expect(latest(psi)).to_contain_text(f"Session {number} ends")
    gain_a_level(psi)


def build(page):
    page.get_by_label("Name", exact=True).fill("Ember")
    press(page, "Step by step")
    page.get_by_role("radio", name=starting("Soul")).check()
    press(page, "Next")
    page.get_by_role("radio", name=starting("Psi Warlock")).check()
    press(page, "Next")
    for stat in ("Will", "Agility"):
        page.get_by_role("checkbox", name=stat).check()
    press(page, "Next")
    for skill in (
        "Psi Dev",
        "Pistols",
        "Brawl",
        "Stealth",
        "Medical",
        "Leadership",
        "Drive",
        "Melee",
    ):
        page.get_by_role("radiogroup", name=skill).get_by_role("radio", name="+2").check()
    press(page, "Next")
    press(page, "Join the party")
    connected(page)
    pick(page, "Pyrokinesis", "Telekinesis")
    expect(talent(page, "Pyrokinesis")).to_contain_text("full")
    expect(talent(page, "Telekinesis")).to_contain_text("partial")


def pick(page, *talents):
    page.get_by_role("button", name=re.compile("^Choose.*talent")).click()
    for name in talents:
        choice = tray(page).locator("button[name=learn]").filter(has_text=starting(name))
        choice.click()
        expect(choice).to_have_count(0)
    page.keyboard.press("Escape")


def talent(page, name):
    return page.locator("summary").filter(has_text=name)


def burn(psi, friend):
    press(psi, "Roll Pyrokinesis")
    rungs = tray(psi).get_by_role("list", name="Chance of each rung").get_by_role("listitem")
    expect(rungs).to_have_text([re.compile(r"\d%")] * 4)
    roll_real_dice(psi, 3)
    tray(psi).get_by_label("Target").select_option(label="Sam")
    tray(psi).get_by_role("button", name=starting("2. Ball Flame")).click()
    expect(latest(friend)).to_contain_text(re.compile("Ball Flame, for .* Sam takes 5 damage"))


def gain_a_level(page):
    page.get_by_role("link", name=re.compile("level 2", re.IGNORECASE)).first.click()
    page.get_by_role("radio", name=starting("Aggression")).check()
    for skill in ("Pistols", "Brawl", "Drive", "Melee"):
        page.get_by_role("checkbox", name=starting(skill)).check()
    press(page, "Take level 2")
    expect(page.get_by_text("Level 2 Psi Warlock")).to_be_visible()
    expect(talent(page, "Telekinesis")).to_contain_text("full")
    pick(page, "Psiportation")
    expect(talent(page, "Psiportation")).to_contain_text("partial")
