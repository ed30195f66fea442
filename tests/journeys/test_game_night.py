"""A referee and two phones, from an empty server to level 2."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join
from tests.support.browser.keyboard import put_away_the_mouse
from tests.support.browser.moves import (
    card,
    connected,
    follow,
    gauge,
    latest,
    next_up,
    notices,
    press,
    shows,
    starting,
    tab,
    tray,
    weapon,
)
from tests.support.samples import AWKWARD_NAME, picture

JOE, ZOYA = "Hurricane Joe", AWKWARD_NAME


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_game_night(empty_server, visit, monkeypatch, by):
    if by == "keyboard":
        put_away_the_mouse(monkeypatch)
    referee = visit(empty_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee)
    ann, bob = (join(visit(invitation), name) for name in ("Ann", "Bob"))
    expect(referee.get_by_role("listitem").filter(has_text="Guest")).to_have_count(2)
    press(referee, "Revoke this link")
    expect(referee.get_by_text("Nobody can join")).to_be_visible()
    expect(visit(invitation).get_by_text("has been revoked")).to_be_visible()
    tab(referee, "Referee")

    build_step_by_step(ann)
    quick_build_a_veteran(bob)
    expect(card(referee, JOE)).to_contain_text("Level 1 Soldier")
    expect(card(referee, ZOYA).get_by_role("img", name="Portrait")).to_have_js_property(
        "naturalWidth", 40
    )

    press(referee, "Start session 1")
    expect(latest(ann)).to_contain_text("Session 1 begins")
    roll_dice(referee, ann, bob)
    mark_ammo(referee, ann)
    bleed_and_mend(referee, ann)
    undo_and_rewind(referee, ann)
    rule_on_a_number(referee, ann)
    reach_level_two(referee, ann, bob)
    lose_a_phone_and_hand_over(referee, ann, bob, visit)


def build_step_by_step(page):
    preview = page.get_by_role("complementary", name="The sheet so far")
    page.get_by_label("Name", exact=True).fill(JOE)
    press(page, "Step by step")
    page.get_by_role("radio", name=starting("Body")).check()
    expect(preview).to_contain_text("Life 10")
    press(page, "Next")
    page.get_by_role("radio", name=starting("Soldier")).check()
    press(page, "Next")
    for stat in ("Agility", "Will", "Guile"):
        page.get_by_role("checkbox", name=stat).check()
    expect(page.get_by_text("Raise two different sub-stats. You have chosen 3.")).to_be_visible()
    page.get_by_role("checkbox", name="Guile").uncheck()
    press(page, "Next")

    def spend(*skills):
        for skill in skills:
            page.get_by_role("radiogroup", name=skill).get_by_role("radio", name="+2").check()

    spend("Pistols", "Rifles", "Brawl")
    expect(page.get_by_text("10 points left")).to_be_visible()
    page.reload()
    expect(preview).to_contain_text("Brawl 3")
    press(page, "Next")
    expect(page.get_by_text("You have spent 6 of 16 skill points. Spend 10.")).to_be_visible()
    spend("Stealth", "Medical", "Leadership", "Drive", "Melee")
    press(page, "Next")
    page.get_by_label("Background").fill("Never learned to sit still.")
    press(page, "Join the party")
    shows(page, life=10, aggression=4, logic=2)
    expect(page.locator("[data-skill]")).to_have_count(64)


def quick_build_a_veteran(page):
    page.get_by_label("Name", exact=True).fill(ZOYA)
    page.get_by_label("Starting level").select_option("3")
    page.get_by_role("button", name=starting("Soldier")).click()
    press(page, "Join the party")
    expect(page.get_by_role("heading", level=1)).to_have_text(ZOYA)
    press(page, "Portrait, retire or delete")
    chooser = tray(page).get_by_label("Portrait")
    chooser.set_input_files({"name": "me.png", "mimeType": "image/png", "buffer": b"not one"})
    expect(notices(page)).to_contain_text("not a whole JPEG")
    press(notices(page), "Dismiss")
    chooser.set_input_files({"name": "me.png", "mimeType": "image/png", "buffer": picture()})
    expect(tray(page)).to_be_hidden()


def roll_dice(referee, ann, bob):
    weapon(ann, "Revolver")
    press(tray(ann), "Roll 78%")
    for page in (referee, bob):
        expect(latest(page)).to_contain_text(f"{JOE} attacks with Revolver (Dicey)")
    outcome = tray(ann).locator(".outcome").inner_text()
    expect(latest(bob)).to_contain_text(outcome)
    expect(notices(bob).locator("[aria-live]")).to_contain_text(outcome)

    press(bob, "Use Combat Leader")
    press(tray(bob), f"Give the die to {JOE}")
    shows(bob, aggression=4, logic=2)
    weapon(ann, "Revolver")
    expect(tray(ann).get_by_role("checkbox", name="Die from")).to_be_checked()
    for label, chance in (("4 Hard Boiled", "94%"), ("Edge 1", "92%"), ("1 aggression", "96%")):
        tray(ann).get_by_role("radio", name=label).check()
        expect(tray(ann).get_by_role("button", name=f"Roll {chance}")).to_be_visible()
    tray(ann).get_by_text("I roll real dice").click()
    tray(ann).get_by_label("Faces").fill("4 4 4 1")
    press(tray(ann), "Enter these faces")
    expect(notices(ann)).to_contain_text("5 dice, but you typed 4 faces")
    tray(ann).get_by_label("Faces").fill("4 4 4 1 6")
    press(tray(ann), "Enter these faces")
    expect(latest(referee)).to_contain_text("3 successes, 9 damage")
    shows(card(referee, JOE), aggression=3, logic=1)

    press(tray(ann), "Close")
    press(ann, "Strength 3 needs 4+")
    press(tray(ann), "2 successes")
    expect(latest(bob)).to_contain_text("2 successes, half an action left")
    press(tray(ann), "Close")
    press(ann, "Spend 1 aggression")
    shows(card(referee, JOE), aggression=2, logic=0)


def mark_ammo(referee, ann):
    ann.get_by_role("button", name="Mark a round of Revolver").click()
    expect(card(referee, JOE)).to_contain_text("Revolver 3/6")
    press(ann, "Reload Revolver: 18 spare")
    expect(ann.get_by_role("button", name="Reload Revolver: 15 spare")).to_be_visible()
    expect(card(referee, JOE)).to_contain_text("Revolver 6/6")


def bleed_and_mend(referee, ann):
    gauge(card(referee, JOE), "Life").click()
    tray(referee).get_by_label("Points").fill("11")
    press(tray(referee), "Damage")
    expect(gauge(ann, "Life")).to_contain_text("down")
    gauge(ann, "Life").click()
    press(tray(ann), "Use Healing spray (2 left)")
    shows(ann, life=3)
    gauge(ann, "Life").click()
    tray(ann).get_by_text("Rest: 1 life a day").click()
    tray(ann).get_by_label("Days").fill("2")
    press(tray(ann), "Rest")
    shows(card(referee, JOE), life=5)


def undo_and_rewind(referee, ann):
    press(ann, "Take 1 damage")
    shows(ann, life=4)
    latest(ann).get_by_role("button", name="Undo").click()
    shows(ann, life=5)
    tab(referee, "Log")
    referee.get_by_role("button", name=starting(f"Undo: {JOE} takes 11")).click()
    press(tray(referee), "Undo all 3")
    shows(ann, life=10)
    expect(referee.get_by_role("main").locator("s")).to_have_count(4)


def rule_on_a_number(referee, ann):
    tab(referee, "Referee")
    gauge(card(referee, JOE), "Aggression").click()
    tray(referee).get_by_text("Adjust Aggression pool").click()
    tray(referee).get_by_role("textbox", name="Reason").fill("Martian serum")
    press(tray(referee), "Raise")
    shows(ann, aggression=3)
    gauge(ann, "Aggression").click()
    expect(tray(ann).get_by_role("row", name="Referee: Martian serum +1")).to_be_visible()
    press(tray(ann), "Close")


def reach_level_two(referee, ann, bob):
    def mark(name, fate):
        tray(referee).get_by_role("group", name=name).get_by_role("radio", name=fate).check()

    press(referee, "End session")
    tray(referee).get_by_role("button", name="End it and award points").dblclick()
    expect(tray(referee)).to_contain_text(f"{JOE} spent 2 aggression, and rolls Will")
    expect(card(referee, JOE)).to_contain_text("2 more to level 2")

    press(referee, "Start session 2")
    expect(card(referee, JOE)).to_contain_text("Spent tonight: 0 aggression")
    expect(bob.get_by_role("button", name="Use Combat Leader", exact=True)).to_be_visible()
    press(referee, "End session")
    press(tray(referee), "Go straight on to session 3")
    expect(tray(referee)).to_contain_text("Settle it and start")
    mark(JOE, "Absent")
    press(tray(referee), "Settle it and start session 3")
    expect(latest(ann)).to_contain_text("Session 3 begins")
    press(referee, "End session")
    mark(ZOYA, "Died")
    press(tray(referee), "End it and award points")
    expect(card(referee, JOE)).to_contain_text("1 more to level 2")
    expect(card(referee, ZOYA)).to_have_count(0)

    tab(referee, "Archive")
    press(referee, "Bring back")
    expect(bob.get_by_role("button", name="Take 1 damage")).to_be_visible()
    tab(referee, "Log")
    follow(referee, "Sessions")
    press(referee, "Correct session 2")
    mark(JOE, "Survived")
    press(tray(referee), "Save the correction")

    follow(next_up(ann), "Choose")
    for skill in ("Pistols", "Brawl", "Dance"):
        ann.get_by_role("checkbox", name=skill).check()
    ann.get_by_role("radio", name="Logic").check()
    expect(ann).to_have_url(re.compile("psyche=logic"))
    ann.reload()
    expect(ann.get_by_text("Choose four different skills. You have chosen 3.")).to_be_visible()
    ann.get_by_role("checkbox", name="Forgery").check()
    press(ann, "Take level 2")
    shows(ann, life=15, logic=3)
    expect(ann.get_by_text("Atlantean Born", exact=True)).to_be_visible()
    tab(referee, "Referee")
    expect(card(referee, JOE)).to_contain_text("Level 2 Soldier")


def lose_a_phone_and_hand_over(referee, ann, bob, visit):
    def row(name):
        return referee.get_by_role("main").get_by_role("listitem").filter(has_text=name)

    tab(referee, "People")
    press(row("Ann"), "Sign-in link")
    new_phone = visit(tray(referee).get_by_role("textbox").input_value())
    press(tray(referee), "Close")
    press(new_phone, "Sign in as Ann")
    connected(new_phone)
    follow(new_phone, "Your campaigns")
    follow(new_phone, "Add a password")
    new_phone.get_by_label("Sign-in name").fill("Ann")
    new_phone.get_by_label("New password").fill("another rocket")
    press(new_phone, "Save password")
    expect(notices(new_phone)).to_contain_text("Password saved")

    press(row("Bob"), "Remove")
    expect(bob.get_by_role("main")).to_contain_text("you are not in it")
    expect(ann.get_by_label("Sign-in name")).to_be_visible()
    press(referee, "Leave the campaign")
    expect(notices(referee)).to_contain_text("Rae is the last referee")
    press(row("Ann"), "Make referee")
    expect(row("Ann")).to_contain_text("Make player")
    press(referee, "Leave the campaign")
    expect(notices(referee)).to_contain_text("You have left Raiders of Ceres")
