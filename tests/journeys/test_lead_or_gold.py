"""From an empty server: a duel with a combo, and then a ship fight."""

import re

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join
from tests.support.browser.inspection import faults
from tests.support.browser.moves import (
    card,
    connected,
    does,
    follow,
    latest,
    next_up,
    notices,
    press,
    sends,
    starting,
    tab,
    tray,
)


def test_a_duel_with_a_combo_and_then_a_ship_fight(empty_server, visit):
    referee = visit(empty_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee, game="Lead or Gold")
    ann = join(visit(invitation), "Ann")
    bob = join(visit(invitation, color_scheme="dark"), "Bob")
    build_lord_dragon(ann)
    follow(bob, "Molly Farthing")
    expect(bob.get_by_label("Name", exact=True)).to_have_value("Molly Farthing")
    press(bob, "Sign on")
    expect(bob.get_by_role("heading", level=1)).to_have_text("Molly Farthing")
    duel(referee, ann)
    launch_ships(referee, ann, bob)
    ship_fight(referee, ann, bob)

    tab(referee, "Referee")
    tab(ann, "Sheet")
    expect(ann.get_by_role("button", name="Honor Crossed off")).to_be_visible()
    press(referee, "Start session 1")
    expect(ann.get_by_role("button", name="Honor Calderian")).to_be_enabled()


def opens(page, name):
    page.get_by_role("button", name=starting(name)).first.click()


def picks(page, name, role="radio"):
    tray(page).get_by_role(role, name=starting(name)).check()


def dice_are(page, ours, theirs):
    for side, number in (("Your dice", ours), ("Their dice", theirs)):
        expect(tray(page).get_by_role("group", name=side)).to_contain_text(f"{number} dice")


def throws(page, verb, ours, theirs):
    """With real dice."""
    expect(tray(page).get_by_text("I use real dice")).to_be_visible()
    if not tray(page).get_by_label("Your successes").is_visible():
        tray(page).get_by_text("I use real dice").click()
    tray(page).get_by_label("Your successes").fill(str(ours))
    tray(page).get_by_label("Their successes").fill(str(theirs))
    opens(tray(page), verb)


def build_lord_dragon(ann):
    follow(ann, "4 Papers")
    ann.get_by_label("Name", exact=True).fill("Lord Dragon")
    follow(ann, "2 Virtues")
    ann.get_by_label("Personal virtue 1").fill("glory ")
    ann.get_by_label("Personal virtue 2").fill("HONOR")
    press(ann, "Sign on")
    expect(notices(ann)).to_contain_text("Honor is chosen twice")
    press(ann, "Dismiss")
    ann.get_by_label("Personal virtue 2").fill("Face")
    ann.get_by_label("Flaw 1").fill("ruthlessness")
    follow(ann, "Next")
    ann.get_by_label("Weapon 2").select_option("")
    expect(ann.get_by_role("main").get_by_role("status")).to_have_text("Rank 5")
    assert faults(ann) == []
    press(ann, "Sign on")
    expect(ann.get_by_role("heading", level=1)).to_have_text("Lord Dragon")
    connected(ann)


def duel(referee, ann):
    tab(referee, "Fight")
    connected(referee)
    press(referee, "Bring on a foe")
    tray(referee).get_by_label("Who").select_option(label="Someone new")
    tray(referee).get_by_label("Name", exact=True).fill("Vane")
    tray(referee).get_by_label(starting("Virtues")).fill("Greed, Cunning, Fame, Treachery")
    tray(referee).get_by_label("Flaws").fill("Ruthlessness")
    press(referee, "Bring them on")
    vane = card(referee, "Vane")
    expect(vane).to_contain_text("Rank 4")
    press(referee, "Start a fight")
    tray(referee).get_by_label("Molly Farthing").uncheck()
    press(referee, "Draw steel")
    expect(next_up(ann)).to_contain_text("Lord Dragon is up")
    assert faults(ann) == []

    # Won by 3, cut to 2 by the defender, and sacrificed.
    opens(ann, "Large blade")
    picks(ann, "Face")
    dice_are(ann, 5 + 2 + 1 + 1, 4 + 1)
    expect(tray(ann)).to_contain_text("Shared Ruthlessness")
    expect(tray(ann).get_by_role("button", name="Attack 79%")).to_be_visible()
    assert faults(ann) == []
    throws(ann, "Attack", 5, 3)
    picks(ann, "Honor", "checkbox")
    expect(tray(ann)).to_contain_text("Ahead by 3")
    assert faults(ann) == []
    expect(tray(ann)).to_contain_text("Expend 1, and let it stand")
    opens(ann, "Decide after")
    picks(referee, "Greed", "checkbox")
    press(referee, "Expend 1")
    press(ann, "Sacrifice to carry 2")
    expect(latest(referee)).to_contain_text("carries 2 dice to a complex follow-up. Vane is up")

    # Dragon takes a punch, since a dodge would cost him his follow-up.
    does(referee, "Attack")
    tray(referee).get_by_label("Against").select_option(label="Lord Dragon")
    throws(referee, "Attack", 2, 1)
    opens(referee, "Let it stand")
    expect(tray(ann).get_by_role("button", name="Dodge")).to_be_visible()
    picks(ann, "Duty", "checkbox")
    press(ann, "Expend 1")
    expect(tray(ann)).to_contain_text("Vane does no harm")
    ann.keyboard.press("Escape")

    opens(ann, "Large blade")
    dice_are(ann, 5 + 2 + 1 + 2, 5)
    picks(ann, "Simple")
    expect(tray(ann)).to_contain_text("must be at least complex")
    picks(ann, "Complex")
    dice_are(ann, 10, 5)
    throws(ann, "Attack", 6, 3)
    opens(ann, "Decide after")
    press(referee, "Take it")
    press(ann, "Let it stand and carry 1")
    expect(tray(ann)).to_contain_text("Vane is hit by 3: temporary penalty 3, lasting 4")
    expect(vane.get_by_role("img", name=starting("Lasting penalty 4"))).to_be_visible()
    referee.keyboard.press("Escape")
    sends(referee, "gold:end")
    expect(latest(ann)).to_contain_text("The fight is over after 2 rounds")


def launch_ships(referee, ann, bob):
    tab(bob, "Ship")
    follow(bob, "Build a ship")
    bob.get_by_label("Name", exact=True).fill("Gull")
    bob.get_by_label("Class").select_option("medium")
    bob.get_by_label("Weapon 2", exact=True).fill("Swivel")
    for _ in range(3):
        press(bob, "More Firepower 2")
    press(bob, "More Speed")
    bob.get_by_label("Shipwright family").fill("The Pellams")
    bob.get_by_label("Personality").fill("Hums when chased")
    expect(bob.get_by_role("main").get_by_role("status")).to_have_text("10 of 10 Structure")
    assert faults(bob) == []
    press(bob, "Launch")
    expect(bob.get_by_text("Hums when chased")).to_be_visible()
    tab(ann, "Ship")
    for page, post in ((bob, "Pilot"), (ann, "Crew")):
        press(page, "Crew")
        press(tray(page), post)
    expect(card(ann, "Gull")).to_contain_text("Molly Farthing at the helm, Lord Dragon")

    tab(referee, "Ship")
    follow(referee, "Build a ship")
    follow(referee, "Fleet Striker")
    expect(referee.get_by_role("main").get_by_role("status")).to_contain_text("Overspent")
    referee.get_by_label("An enemy ship").check()
    press(referee, "Launch")
    press(referee, "Allow it anyway")
    follow(referee, "All ships")
    connected(referee)
    press(referee, "Start a battle")
    press(referee, "Beat to quarters")


def ship_fight(referee, ann, bob):
    expect(latest(bob)).to_contain_text("in this order: Gull, Fleet Striker")
    press(bob, "Fire Swivel")
    dice_are(bob, 5 + 3, 3 + 2)
    throws(bob, "Fire", 4, 1)
    opens(bob, "Decide after")
    press(referee, "Take it")
    opens(bob, "Let it stand")
    for area in ("Speed", "Armor", "Starboard blaster"):
        picks(referee, f"0 off {area}")
    picks(referee, "3 off Port blaster")
    press(referee, "Take the damage")
    striker = card(ann, "Fleet Striker")
    expect(striker).to_contain_text("7 of 10")
    expect(striker).to_contain_text(re.compile(r"Port blaster\s+0 of 3"))
    assert faults(ann) == faults(bob) == []

    press(ann, "Fire Swivel")
    expect(tray(ann)).to_contain_text("already fired this turn")
    expect(tray(ann).get_by_role("button", name=starting("Fire"))).to_be_disabled()
    ann.keyboard.press("Escape")
    press(ann, "End turn")

    expect(latest(referee)).to_contain_text("Fleet Striker is up")
    press(referee, "Fire Starboard blaster")
    throws(referee, "Fire", 3, 0)
    tray(bob).get_by_label("Successes in evading").fill("4")
    press(bob, "Evade")
    expect(latest(ann)).to_contain_text("Gull evades. Gull's turn pays for the evasion")
    referee.keyboard.press("Escape")
    referee.get_by_text("Manage").click()
    press(referee, "End this battle now")
    press(referee, "Yes")
    expect(latest(bob)).to_contain_text("The battle is over")
