"""A pilot who reads no German jumps, breaks down, salvages and repairs."""

import re

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.moves import (
    connected,
    does,
    follow,
    latest,
    press,
    roll_real_dice,
    starting,
    tab,
    tray,
)


def test_a_voyage(empty_server, visit):
    referee = visit(empty_server.links("owner")[0], desktop=True)
    pilot = quick_build(join(visit(found_a_campaign(referee)), "Ann"), "Joe", "Soldier")
    tab(pilot, "Ship")
    pilot.get_by_role("button", name=re.compile("109")).click()
    tray(pilot).get_by_label("Her name").fill("Prize")
    press(tray(pilot), "Launch her")
    press(pilot, "Take the Pilot's seat")
    press(tray(pilot), "Seat Joe")
    expect(tray(pilot)).to_be_hidden()
    tab(pilot, "Ship")

    puzzle_out_the_drives(pilot)
    jump(pilot)
    break_down(pilot)
    beat_a_twin(referee)
    salvage_and_repair(pilot)


def puzzle_out_the_drives(page):
    connected(page)
    expect(page.get_by_text("Antrieb").first).to_have_attribute("lang", "de")
    assert "Jump drive" not in page.content()
    press(page, "Try Antrieb")
    expect(page.get_by_role("button", name="Jump drive")).to_be_visible()
    expect(page.get_by_role("button", name="Try Bordwaffen")).to_be_visible()
    press(page, "Try Verschleiß")


def cruise(page, stopping):
    press(page, "System drive")
    tray(page).get_by_role("radio", name=stopping).check()
    press(tray(page), "Engage")


def jump(page):
    press(page, "System drive")
    expect(tray(page)).to_contain_text("fail-safes lock the system drive")
    expect(tray(page).get_by_role("button", name="Engage")).to_be_disabled()
    page.keyboard.press("Escape")
    press(page, "To open space")
    expect(latest(page)).to_contain_text("maneuvers")
    cruise(page, "At the star")
    expect(latest(page)).to_contain_text("cruises 1 AU")
    press(page, "Jump drive")
    tray(page).get_by_label("To which star").fill("Wolf 359")
    roll_real_dice(page, 1)
    expect(tray(page)).to_contain_text(re.compile("jumps for .*Wolf 359.* 1936"))
    page.keyboard.press("Escape")


def break_down(page):
    # Any part may fail, and a ship with no maneuver drive cannot leave the star.
    press(page, "To open space")
    expect(latest(page)).to_contain_text("maneuvers")
    press(page, "Roll upkeep")
    roll_real_dice(page, 0)
    page.keyboard.press("Escape")
    expect(part(page, r"\w[\w ]*", "failed")).to_have_count(1)


def part(page, name, condition):
    return page.get_by_role("button", name=re.compile(f"^{name} {condition} ·"))


def beat_a_twin(referee):
    tab(referee, "Ship")
    follow(referee, "Prize")
    press(referee, "Scramble")
    referee.get_by_text("From a packet").click()
    referee.get_by_role("button", name=re.compile("Add a bogie: .*109")).click()
    referee.get_by_role("button", name=starting("Direct")).click()
    tray(referee).get_by_label("Structure").fill("0")
    tray(referee).get_by_label("Structure").press("Enter")
    expect(tray(referee)).to_be_hidden()
    does(referee, "End the dogfight")
    expect(latest(referee)).to_contain_text("The dogfight is over")


def salvage_and_repair(page):
    broken = part(page, r"\w[\w ]*", "failed").text_content().split(" failed")[0].strip()
    follow(page, "Prize")
    page.get_by_role("button", name=starting(f"Salvage the {broken}")).click()
    roll_real_dice(page, 1)
    expect(tray(page)).to_contain_text("A worn spare goes into the hold")
    page.keyboard.press("Escape")
    tab(page, "Ship")
    press(page, "Land")
    expect(latest(page)).to_contain_text("Landed")
    press(page, "Work a repair shift")
    roll_real_dice(page, 1)
    page.keyboard.press("Escape")
    page.locator("button[name=job]").filter(has_text=broken).click()
    expect(part(page, broken, "worn")).to_be_visible()
