"""A pilot, a navigator and a referee fight three bogies to the end."""

import re

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.moves import (
    connected,
    does,
    follow,
    latest,
    next_up,
    press,
    roll_real_dice,
    sends,
    starting,
    tab,
    tray,
)


def test_a_dogfight(empty_server, visit):
    referee = visit(empty_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee)
    pilot = quick_build(join(visit(invitation), "Ann"), "Comet", "Flying Ace")
    navigator = quick_build(join(visit(invitation), "Bob"), "Dot", "Void Pilot")
    launch(referee)
    for page, seat, hero in [(pilot, "Pilot", "Comet"), (navigator, "Navigator", "Dot")]:
        tab(page, "Ship")
        follow(page, "Lark")
        press(page, f"Take the {seat}'s seat")
        press(tray(page), f"Seat {hero}")
        expect(latest(referee)).to_contain_text(f"{hero} takes the {seat}'s seat")
        tab(page, "Ship")
        connected(page)

    sends(referee, "set-auto-advance", on="no")
    press(referee, "Scramble")
    for number in (1, 2, 3):
        press(referee, "Add a bogie: Green")
        expect(pilot.get_by_role("region", name="Bogies")).to_contain_text(f"Green {number}")
    first_turn(referee, pilot, navigator)
    turn = 1
    while finish_the_turn(referee, pilot, navigator, turn):
        turn += 1
        for page in (pilot, navigator):
            expect(page.get_by_role("link", name=f"Turn {turn}", exact=True)).to_be_visible()
            fire_if_able(page)
        if turn > 6:
            # Criticals can silence both weapons, and then the referee calls a surrender.
            surrender(referee)
    expect(latest(pilot)).to_contain_text("The dogfight is over")


def launch(referee):
    tab(referee, "Ship")
    referee.get_by_role("button", name=re.compile("starfighter", re.IGNORECASE)).click()
    tray(referee).get_by_label("Her name").fill("Lark")
    press(tray(referee), "Launch her")
    expect(referee.get_by_role("heading", level=1)).to_have_text("Lark")
    connected(referee)


def first_turn(referee, pilot, navigator):
    aim = pilot.get_by_role("button", name=re.compile("^Place a die on aim.*Green 1"))
    aim.click()
    aim.press("Enter")
    lift = pilot.get_by_role("button", name=re.compile("^Lift a die from aim.*Green 1"))
    expect(lift).to_have_accessible_name(re.compile("2 there"))
    lift.click()
    expect(lift).to_have_accessible_name(re.compile("1 there"))

    pilot.get_by_role("main").get_by_role("button", name=starting("Fly a card")).click()
    tray(pilot).get_by_role("button", name=re.compile("Jink")).click()
    roll_real_dice(pilot, 1)
    pilot.keyboard.press("Escape")

    press(pilot, "Fire Wing guns")
    expect(tray(pilot).get_by_role("list", name=starting("Chance"))).to_contain_text("%")
    roll_real_dice(pilot)
    pilot.keyboard.press("Escape")
    expect(referee.get_by_role("button", name="Wing guns 21 of 24")).to_be_visible()
    fire_if_able(navigator)
    expect(referee.get_by_role("button", name="Missiles 3 of 4")).to_be_visible()


def fire_if_able(page):
    trigger = page.get_by_role("button", name=re.compile("^Fire (Wing guns|Missiles)"))
    loaded = page.get_by_role("button", name=re.compile(r": [1-9]\d* of \d+ rounds"))
    if trigger.count() and trigger.is_enabled() and loaded.count():
        trigger.click()
        roll_real_dice(page)
        page.keyboard.press("Escape")


def finish_the_turn(referee, pilot, navigator, turn):
    """Whether there is another."""
    if "Every bogie is beaten" not in next_up(referee).text_content():
        does(pilot, "Ready")
        expect(next_up(referee)).to_contain_text("Waiting for Dot")
        does(navigator, "Ready")
    expect(next_up(referee)).to_contain_text("Your move")
    while not re.search(f"Turn {turn} ends|is over", latest(referee).inner_text()):
        seen = latest(referee).get_attribute("data-number")
        next_up(referee).get_by_role("button").click()
        expect(latest(referee)).not_to_have_attribute("data-number", seen)
    return "is over" not in latest(referee).inner_text()


def surrender(referee):
    referee.get_by_role("button", name=starting("Direct")).first.click()
    tray(referee).get_by_label("Structure").fill("0")
    tray(referee).get_by_label("Structure").press("Enter")
    expect(tray(referee)).to_be_hidden()
    # Whether that was the last bogie is read off the page without waiting.
    referee.reload()
    connected(referee)
