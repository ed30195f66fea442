"""Two players and a referee bid edges, kill at once, undo it, and finish the fight."""

import re

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.inspection import faults
from tests.support.browser.moves import (
    connected,
    does,
    follow,
    go,
    latest,
    next_up,
    press,
    sends,
    starting,
    tab,
    tray,
)


def fighter(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def opens(page, name):
    fighter(page, name).get_by_role("button").first.click()


def manages(page, label):
    page.get_by_text("Manage").click()
    press(page, label)


def raises(referee, name, edge):
    opens(referee, name)
    tray(referee).get_by_role("radio", name=starting(f"Edge {edge}")).check()
    press(tray(referee), "Declare")


def rolls(page, faces):
    does(page, "Options")
    expect(tray(page).get_by_role("list", name="Your dice")).to_be_visible()
    if not (typed := tray(page).get_by_label("Faces, in the order shown")).is_visible():
        tray(page).get_by_text("I roll real dice").click()
    typed.fill(faces)
    press(tray(page), "Enter these faces")
    expect(tray(page)).to_contain_text("damage")
    page.keyboard.press("Escape")


def test_a_bar_fight(empty_server, visit):
    referee = visit(empty_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee)
    ann = quick_build(join(visit(invitation), "Ann"), "Joe", "Soldier")
    bob = quick_build(join(visit(invitation), "Bob"), "Sam", "Soldier")

    tab(referee, "Fight")
    press(referee, "Start a fight")
    tray(referee).get_by_label("Enemy group 1").select_option("void-pirate")
    tray(referee).get_by_label("How many in group 1").fill("2")
    press(referee, "Fight!")
    manages(referee, "Move on by itself")
    for player in (ann, bob):
        follow(player, "Round 1: declare")
        connected(player)
        expect(fighter(player, "Void Pirate 1")).to_contain_text("Cutlass at Joe")
        expect(fighter(player, "Void Pirate 1")).not_to_contain_text("Life")

    # Joe bids, and the pirate answers. Sam takes what is offered, and stays at edge 0.
    does(ann, "Choose")
    tray(ann).get_by_role("radio", name=starting("Revolver")).check()
    tray(ann).get_by_role("radio", name="Void Pirate 1").check()
    press(tray(ann), "Declare")
    does(ann, "Raise to edge 1")
    expect(fighter(bob, "Joe").get_by_role("img", name="Edge 1")).to_be_visible()
    does(bob, "Declare")
    raises(referee, "Void Pirate 1", 1)
    expect(fighter(ann, "Void Pirate 1").get_by_role("img", name="Edge 1")).to_be_visible()
    does(ann, "Raise to edge 2")
    raises(referee, "Void Pirate 1", 2)
    opens(referee, "Joe")
    tray(referee).get_by_text("Life, cover and other rulings").click()
    tray(referee).get_by_label("Points or rounds").fill("5")
    press(tray(referee), "Damage")
    expect(next_up(referee)).to_contain_text("Everyone has declared")
    expect(fighter(referee, "Joe").get_by_role("img", name="Edge 2")).to_be_visible()
    does(referee, "Lock the round")

    # Equal edges act at once, so each drops the other.
    expect(next_up(bob)).to_contain_text("Waiting for Joe")
    rolls(ann, "6 6 2")
    opens(referee, "Void Pirate 1")
    press(tray(referee), "3 successes")
    coming = bob.get_by_role("region", name="About to land")
    expect(coming).to_contain_text(re.compile(r"Joe hits Void Pirate 1\s+for 6"))
    expect(coming).to_contain_text(re.compile(r"Void Pirate 1 hits Joe\s+for 6 drops"))
    does(referee, "Apply 2 hits")
    for name in ("Joe", "Void Pirate 1"):
        expect(fighter(bob, name)).to_contain_text("Down")
    expect(next_up(ann)).to_contain_text("Waiting for Sam")

    # The referee takes it back: the table gave Joe some shelter.
    latest(referee).get_by_role("button", name=starting("Undo")).click()
    expect(fighter(ann, "Joe")).to_contain_text("Life 5 of")
    referee.get_by_role("button", name=starting("Void Pirate 1 hits Joe")).click()
    tray(referee).get_by_label("Damage").fill("4")
    press(referee, "Correct the hit")
    expect(coming).to_contain_text("for 4")
    does(referee, "Apply 2 hits")
    expect(fighter(ann, "Joe")).to_contain_text("Life 1 of")

    does(bob, "Options")
    tray(bob).get_by_text("I roll real dice").click()
    press(tray(bob), "3 successes")
    opens(referee, "Void Pirate 2")
    press(tray(referee), "0 successes")
    does(referee, "Apply 1 hit")
    does(referee, "End the fight")
    expect(ann.get_by_role("heading", level=1)).to_have_text("No fight is on")
    expect(latest(bob)).to_contain_text("The fight is over")


def test_the_demos_fight_fits_a_phone_and_passes_axe(server, visit):
    referee = visit(server.links("referee")[0])
    player = visit(server.links("player")[0])
    found = {}

    def check(name, page, heading=None):
        if heading:
            expect(tray(page).get_by_role("heading")).to_contain_text(heading)
        found[name] = faults(page)
        page.keyboard.press("Escape")

    for page in (referee, player):
        go(page, "/campaigns/1/fight/")
        connected(page)
    check("declaring", referee)
    does(player, "Choose")
    check("moves", player, "Joe")
    opens(referee, "Void Pirate 1")
    tray(referee).get_by_text("Life, cover and other rulings").click()
    check("rulings", referee, "Void Pirate 1")
    manages(referee, "Add fighters")
    check("muster", referee, "Add fighters")
    sends(referee, "set-auto-advance", on="no")
    does(referee, "Lock the round")
    does(referee, "Roll for all")
    expect(player.get_by_role("region", name="About to land")).to_be_visible()
    check("hits", player)
    referee.get_by_role("region", name="About to land").get_by_role("button").first.click()
    check("hit", referee, "Hank")
    assert {name: listed for name, listed in found.items() if listed} == {}
