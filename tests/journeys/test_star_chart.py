"""A crew hauls freight from Earth to Procyon, fights on the way, and shares the profit."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import loaded_dice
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

CHART, OFFICE = "/campaigns/1/vessels/chart/", "/campaigns/1/vessels/1/port/"
SECRET = "The pianos are full of rifles"


@pytest.fixture
def loaded_server(unused, tmp_path):
    with unused.copied(tmp_path / "data", program=(loaded_dice.__file__,)) as running:
        yield running


@pytest.fixture
def screens(loaded_server, visit):
    """Ann's Lou is the pilot. Bob has Kit at the drives and Sam in a turret."""
    referee = visit(loaded_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee)
    ann, bob = (join(visit(invitation), name) for name in ("Ann", "Bob"))
    builder = bob.url
    quick_build(ann, "Lou", "Void Pilot")
    quick_build(bob, "Kit", "Astrogator")
    bob.goto(builder)
    quick_build(bob, "Sam", "Soldier")
    sends(referee, "vessels:launch", packet="other-woman", name="Other Woman", world="earth")
    for hero, station in enumerate(["pilot", "navigator", "dorsal-gunner"], 1):
        sends(referee, "vessels:take_seat", 1, station, hero=hero)
    sends(referee, "pay-in", amount=300, reason="An advance")
    sends(referee, "new-debt", name="The note", amount=40, due_on="1936-01-10", every=30)
    sends(referee, "vessels:televise_chart", on="yes")
    sends(referee, "set-television", on="yes")
    tab(referee, "Television")
    address = re.search(r"/tv/[\w-]+/", referee.content())[0]
    return referee, ann, bob, visit(loaded_server.url + address, desktop=True)


def opens(path, *pages):
    for page in pages:
        go(page, path)
        connected(page)


def reads(pages, *words):
    for page in pages:
        for some in words:
            expect(page.get_by_role("main")).to_contain_text(some)


def purse_is(pages, balance):
    for page in pages:
        expect(page.get_by_role("region", name="The purse").locator(".balance")).to_have_text(
            balance
        )


def chart_shows(pages, *, star, lanes_flown, date):
    """The ship's pennant flies over `star`, with her track behind her."""
    for page in pages:
        expect(page.get_by_text(date).first).to_be_visible()
        track = page.locator("#sky path.track").first
        expect(track).to_have_attribute("d", re.compile(rf"^(M[^M]+){{{lanes_flown}}}$"))
        across = page.locator(f"#star-{star}").get_attribute("transform").split()[0]
        pennant = page.locator("#sky .pennant", has_text="Other Woman")
        expect(pennant).to_have_attribute("transform", starting(f"{across} "))


def test_freight_from_earth_to_procyon(screens):
    referee, ann, bob, television = screens
    take_freight(referee, ann, bob)
    fly_to_sirius(*screens)
    fight(referee, ann, bob)
    fly_to_procyon(*screens)
    repair_and_deliver(referee, ann, bob)
    share_and_undo(referee, ann, bob)
    chart_shows([television], star="procyon", lanes_flown=2, date="18 January 1936")


def take_freight(referee, ann, bob):
    opens(OFFICE, referee, ann, bob)
    reads([referee, ann, bob], "Earth", "1 Jan 1936", "$300", "Ready for space")
    press(referee, "Post")
    tray(referee).get_by_label("Cargo").fill("Grand pianos")
    tray(referee).get_by_label("Bound for").select_option("port-victoria")
    tray(referee).get_by_label("Pay", exact=True).fill("$500")
    tray(referee).get_by_label("Complication").fill(SECRET)
    press(tray(referee), "Post it")
    expect(ann.get_by_role("article", name="Grand pianos")).to_contain_text("23 days · 2 fuel")
    press(ann, "Sign for Grand pianos")
    reads([referee, ann, bob], "30 of 40 tons free")
    reads([referee], SECRET)
    assert SECRET not in ann.content() + bob.content()
    assert not faults(ann)


def fly_to_sirius(referee, ann, bob, television):
    opens(CHART, referee, bob)
    opens("/campaigns/1/purse/", ann)
    charts = [referee, bob, television]
    chart_shows(charts, star="sol", lanes_flown=0, date="1 January 1936")
    bob.get_by_role("button", name=starting("Procyon")).click()
    press(tray(bob), "Plot a course to Port Victoria")
    expect(tray(bob)).to_contain_text("Jump to Sirius")
    press(tray(bob), "Set the course")
    does(bob, "Engage")
    chart_shows(charts, star="sol", lanes_flown=0, date="5 January 1936")
    # Four successes take three days off the lane's nine, and the note falls due on the way.
    does(bob, "Jump")
    chart_shows(charts, star="sirius", lanes_flown=1, date="11 January 1936")
    purse_is([ann], "$260")
    reads([ann], "11 January 1936", "Due 9 February 1936")
    does(ann, "Roll upkeep")
    expect(latest(referee)).to_contain_text("Lou sees to the upkeep")


def fight(referee, ann, bob):
    def hero_does(name, label):
        prompt = next_up(bob).locator(".prompt", has_text=re.compile(rf"^\s*{name}[:,]"))
        prompt.get_by_role("button", name=starting(label)).click()

    does(referee, "Break in")
    does(referee, "Start a dogfight")
    tray(referee).get_by_role("radio", name="2").check()
    with referee.expect_navigation():
        press(tray(referee), "Scramble!")
    does(ann, "Set my dice")
    expect(next_up(ann)).to_contain_text("Fly a card")
    does(ann, "Ready")
    for label in ("Set my dice", "Fire"):
        for name in ("Sam", "Kit"):
            hero_does(name, label)
    expect(latest(referee)).to_contain_text("Turn 1 ends")
    referee.get_by_text("Manage").click()
    press(referee, "End the dogfight")
    press(referee, "Yes")
    does(referee, "Fly on")


def fly_to_procyon(referee, ann, bob, television):
    opens(CHART, referee)
    does(ann, "Roll upkeep")
    does(bob, "Jump")
    does(ann, "Roll upkeep")
    does(bob, "Engage")
    does(bob, "Take her in")
    reads([referee, bob], "Docked in port, Port Victoria. Fuel 18 of 20")
    chart_shows([referee, bob, television], star="procyon", lanes_flown=2, date="18 January 1936")


def repair_and_deliver(referee, ann, bob):
    follow(bob.locator("#sailings"), "Other Woman")
    follow(bob, "Port office")
    connected(bob)
    opens(OFFICE, referee)
    reads([referee, bob], "18 Jan 1936", "2 blocks of fuel", "3 rounds and 1 missile", "1 yard job")
    press(bob, "Make her ready: $223.50")
    reads([referee, bob], "Ready for space", "$36.50")
    press(bob, "Deliver for $500")
    reads([referee, bob], "40 of 40 tons free", "$536.50")
    purse_is([ann], "$536.50")


def share_and_undo(referee, ann, bob):
    tab(referee, "Purse")
    connected(referee)
    go(bob, "/campaigns/1/characters/3/")
    connected(bob)
    cash = bob.get_by_role("button", name=starting("Cash"))
    expect(cash).to_contain_text("$40")
    press(ann, "Share it out: $178.83 each")
    purse_is([referee, ann], "$0.01")
    expect(cash).to_contain_text("$218.83")
    assert not faults(ann)

    referee.get_by_role("button", name=starting("Undo: A share of $178.83")).click()
    purse_is([referee, ann], "$536.50")
    expect(cash).to_contain_text("$40")
    for page in (referee, ann):
        sums = page.get_by_role("table").locator("td:nth-child(2)")
        expect(sums).to_have_text(["+$500", "−$223.50", "−$40", "+$300"])
