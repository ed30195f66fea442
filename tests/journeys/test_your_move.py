"""Three players fight without leaving their own sheet or panel, in a counted number of taps."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser.counting import taps_of
from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.moves import (
    connected,
    does,
    follow,
    go,
    latest,
    next_up,
    press,
    roll_real_dice,
    sends,
    shows,
    starting,
    tab,
    tray,
    weapon,
)

HEROES = ["Joe", "Sam", "Kit", "Lou"]


@contextmanager
def taps_by(*pages, are):
    def total():
        return sum(taps_of(page) for page in pages)

    before = total()
    yield
    assert total() - before == are


@pytest.fixture
def party(loaded_server, counted):
    """Ann plays Joe, Bob plays Sam, and Cleo plays both Kit and Lou."""
    referee = counted(loaded_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee)
    ann, bob, cleo = (join(counted(invitation), name) for name in ("Ann", "Bob", "Cleo"))
    builder = cleo.url
    for page, name in zip((ann, bob, cleo), HEROES, strict=False):
        quick_build(page, name, "Soldier", level=3)
    cleo.goto(builder)
    quick_build(cleo, "Lou", "Soldier", level=3)
    for hero in range(1, 5):
        sends(referee, "rocketship:adjust", hero, number="life_max", amount=50, reason="grit")
    return referee, ann, bob, cleo


def logged(page, words):
    expect(page.get_by_role("complementary", name="Latest at the table")).to_contain_text(words)


def prompt_of(page, name):
    """The prompt for one of a player's heroes."""
    return next_up(page).locator(".prompt", has_text=re.compile(rf"^\s*{name}\b"))


def test_a_ground_fight_and_then_a_dogfight(party):
    first_round(*party)
    with taps_by(*party, are=10):
        second_round(*party)
    a_round_with_a_gift_is_rewound(*party)
    crew_the_ship(*party)
    with taps_by(*party, are=14):
        first_turn(*party)
    with taps_by(*party, are=4):
        later_turn(*party)


def everyone_declares(ann, bob, cleo):
    does(ann, "Declare")
    does(bob, "Declare")
    for name in ("Kit", "Lou"):
        prompt_of(cleo, name).get_by_role("button", name=starting("Declare")).click()


def first_round(referee, ann, bob, cleo):
    """Everyone misses, which leaves six minions for the round that is counted."""
    tab(referee, "Fight")
    sends(referee, "rocketship:start_fight", who=[1, 2, 3, 4], enemy_1="dock-thug", number_1=6)
    expect(next_up(ann)).to_contain_text("Your move")
    expect(ann).to_have_title(starting("▶ Your move"))
    does(ann, "Choose")
    tray(ann).get_by_role("radio", name=starting("Revolver")).check()
    press(tray(ann), "Declare")
    expect(next_up(ann)).to_contain_text("Waiting for Sam, Kit and Lou")
    expect(ann).not_to_have_title(starting("▶"))
    does(bob, "Declare")
    for name in ("Kit", "Lou"):
        prompt_of(cleo, name).get_by_role("button", name=starting("Declare")).click()
    does(referee, "Lock the round")

    # On her turn, a weapon on Ann's sheet is her attack.
    expect(next_up(ann)).to_contain_text("Your turn")
    weapon(ann, "Revolver")
    roll_real_dice(ann, 0)
    logged(referee, "Joe: Revolver at Dock Thug")
    for page in (bob, cleo, cleo):
        does(page, "Options")
        roll_real_dice(page, 0)
    expect(referee.get_by_role("heading", level=1)).to_have_text("Round 2")


def second_round(referee, ann, bob, cleo):
    everyone_declares(ann, bob, cleo)
    does(ann, "Raise to edge 1")
    logged(referee, "Joe bids edge 1")
    expect(next_up(referee)).to_contain_text("Everyone has declared")
    does(referee, "Lock the round")
    expect(next_up(bob)).to_contain_text("Waiting for Joe")
    does(ann, "Roll")
    does(bob, "+1")
    for name in ("Kit", "Lou"):
        prompt_of(cleo, name).get_by_role("button", name=starting("Roll")).click()
    expect(referee.get_by_role("heading", level=1)).to_have_text("Round 3")


def a_round_with_a_gift_is_rewound(referee, ann, bob, cleo):
    sheets = [page.get_by_role("main") for page in (ann, bob)]
    shows(ann, aggression=5)
    before = [sheet.inner_text() for sheet in sheets]
    everyone_declares(ann, bob, cleo)
    does(bob, "Raise to edge 1")
    logged(referee, "Sam bids edge 1")
    expect(next_up(referee)).to_contain_text("Everyone has declared")
    does(referee, "Lock the round")
    does(ann, "Give Sam a die")
    logged(bob, "giving 1 aggression to Sam")
    does(bob, "Roll")
    expect(next_up(ann)).to_contain_text("Your turn")
    assert [sheet.inner_text() for sheet in sheets] != before

    referee.get_by_text("Manage").click()
    press(referee, "Rewind this round")
    expect(tray(referee)).to_contain_text("giving 1 aggression to Sam")
    tray(referee).get_by_role("button", name=starting("Rewind")).click()
    for page, sheet, was in zip((ann, bob), sheets, before, strict=True):
        expect(next_up(page)).to_contain_text("Round 3: declare")
        expect(sheet).to_have_text(was, use_inner_text=True)
    referee.get_by_text("Manage").click()
    press(referee, "End this fight now")
    press(referee, "Yes")
    expect(next_up(ann)).to_be_hidden()


def crew_the_ship(referee, ann, bob, cleo):
    sends(referee, "vessels:launch", packet="other-woman", name="Other Woman")
    for hero, station in enumerate(["pilot", "engineer", "dorsal-gunner", "belly-gunner"], 1):
        sends(referee, "vessels:take_seat", 1, station, hero=hero)
    for page in (ann, bob, cleo):
        tab(page, "Ship")
        connected(page)
    tab(referee, "Referee")


def gunners_fire(cleo):
    for name in ("Kit", "Lou"):
        prompt_of(cleo, name).get_by_role("button", name=starting("Fire")).click()


def first_turn(referee, ann, bob, cleo):
    tab(referee, "Ship")
    press(referee, "Start a dogfight")
    tray(referee).get_by_role("radio", name="2").check()
    press(tray(referee), "Scramble!")
    logged(referee, "Regular 2")
    does(ann, "Set my dice")
    does(bob, "Set my dice")
    for name in ("Kit", "Lou"):
        prompt_of(cleo, name).get_by_role("button", name="Set my dice").click()
    does(ann, "Fly a card")
    tray(ann).get_by_role("button", name=re.compile("Jink")).click()
    tray(ann).get_by_role("button", name=starting("Fly it")).click()
    does(bob, "Ready")
    gunners_fire(cleo)
    logged(referee, "Turn 1 ends")


def later_turn(referee, ann, bob, cleo):
    does(ann, "Jink")
    does(bob, "Ready")
    gunners_fire(cleo)
    logged(referee, "Turn 2 ends")


def test_lead_or_gold(empty_server, counted):
    referee = counted(empty_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee, game="Lead or Gold")
    ready_made = {"Ann": "Lord Dragon", "Bob": "Molly Farthing", "Cleo": "Yeva Ironwake"}
    players = [join(counted(invitation), name) for name in ready_made]
    ann = players[0]
    for page, name in zip(players, ready_made.values(), strict=True):
        follow(page, name)
        press(page, "Sign on")
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        connected(page)

    go(referee, "/campaigns/1/fight/")
    sends(referee, "gold:bring_on", name="Vane", virtues="Greed, Fame")
    sends(referee, "gold:start", who=[1, 2, 3, 4])
    for _ in players:
        expect(next_up(referee)).to_contain_text(re.compile("Waiting for (Lord|Molly|Yeva)"))
        waiting = next_up(referee).inner_text()
        name, page = next(
            p for p in zip(ready_made.values(), players, strict=True) if p[0] in waiting
        )
        expect(next_up(page)).to_contain_text("Your turn")
        lead_or_gold_attack(referee, page, players)
        expect(latest(referee)).to_contain_text("Vane is hit by 1")
        expect(next_up(referee)).not_to_contain_text(name)
        sends(referee, "gold:wounds", 4, temporary=0, lasting=0)
    expect(next_up(referee)).to_contain_text("Vane is up")
    sends(referee, "gold:end")
    expect(next_up(ann)).to_be_hidden()
    ann.keyboard.press("Escape")

    with taps_by(referee, *players, are=4):
        ann.get_by_role("button", name=starting("Honor")).first.click()
        tray(ann).get_by_role("checkbox", name="Dark").check()
        tray(ann).get_by_role("button", name=starting("Roll")).click()
        tray(ann).get_by_role("button", name=re.compile("Let it stand|Accept it|Go on")).click()
        expect(next_up(referee)).to_be_hidden()


def lead_or_gold_attack(referee, page, players):
    """Real dice make it hit. Entering them is no part of the count."""
    with taps_by(referee, *players, are=5):
        does(page, "Attack")
        tray(page).locator("[name=keyed]:not([value=''])").first.check()
        for name, successes in (("ours", 2), ("theirs", 1)):
            tray(page).locator(f"[name={name}]").evaluate(f"field => field.value = {successes}")
        tray(page).get_by_role("button", name=starting("Attack")).click()
        tray(page).get_by_role("button", name=starting("Let it stand")).click()
        expect(tray(referee).get_by_role("button", name="Dodge")).to_be_visible()
        press(tray(referee), "Take it")
