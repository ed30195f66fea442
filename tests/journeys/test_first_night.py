"""From an empty server through the first episode, with two new players, in counted taps.

The first roll may take a referee 8 taps at most, and a player 6.
"""

import re

from playwright.sync_api import expect

from tests.support.browser.counting import taps_of
from tests.support.browser.inspection import faults
from tests.support.browser.moves import (
    card,
    connected,
    does,
    latest,
    next_up,
    notices,
    press,
    shows,
    starting,
    tab,
    tray,
)

BILLIE, TAM = "Billie Thibodeaux", "Sergeant Tam Rennie"


def enter(page, label, text):
    page.get_by_label(label).click()
    page.keyboard.insert_text(text)


def checklist(referee):
    return referee.get_by_role("region", name="Your first night")


def hints(scope):
    return scope.get_by_role("note", name="Hint")


def make_an_account(referee):
    enter(referee, "Your name", "Rae")
    enter(referee, "New password", "rocket to ceres")
    press(referee, "Make my account")
    expect(referee.get_by_label("Start with the adventure")).to_be_checked()


def make_the_campaign(referee):
    """Gives the invitation."""
    press(referee, "Make a campaign")
    expect(checklist(referee).locator("svg.qr")).to_be_visible()
    return referee.get_by_role("textbox", name="Invitation link").input_value()


def joins(page, name):
    enter(page, "Your name", name)
    press(page, "Join")
    expect(page.get_by_role("link", name="Make a character")).to_be_visible()
    connected(page)
    return page


def picks(page, hero):
    press(page, f"Play {hero}")
    expect(page.get_by_role("heading", level=1)).to_have_text(hero)
    connected(page)


def scene(referee):
    """The scene that is open."""
    return referee.locator(".scene.now")


def cue(referee, caption):
    with referee.expect_response(re.compile("/press/$")) as pressed:
        scene(referee).get_by_role("button", name=starting(caption)).first.click()
    assert pressed.value.ok, pressed.value.text()


def answers(player):
    expect(tray(player)).to_contain_text("The referee calls for this roll")
    tray(player).get_by_role("button", name=re.compile(r"^Roll \d")).click()
    expect(tray(player).locator(".result, .contest")).to_be_visible()


def everyone_rolls(referee, *players, caption):
    cue(referee, caption)
    for player in players:
        answers(player)
    done(referee)


def done(referee):
    expect(next_up(referee)).to_contain_text("2 of 2 answered")
    does(referee, "Done")
    expect(next_up(referee)).to_be_hidden()


def shown(referee, *players, title):
    cue(referee, f"Show {title}")
    for player in players:
        expect(latest(player)).to_contain_text(title)


def put_away(referee, *players):
    press(referee, "Put away")
    for player in players:
        expect(player.locator("#showing")).to_be_hidden()


def on_to(referee, title):
    press(scene(referee), "Next scene")
    expect(scene(referee).get_by_role("heading").first).to_have_text(title)
    expect(scene(referee).get_by_role("heading").first).to_be_in_viewport()


def test_the_first_episode_of_rocketship_empires(loaded_server, counted):
    referee = counted(loaded_server.links("owner")[0], desktop=True)
    make_an_account(referee)
    invitation = make_the_campaign(referee)
    ann, bob = (joins(counted(invitation), name) for name in ("Ann", "Bob"))
    expect(checklist(referee)).to_contain_text("Bob is choosing a hero")
    assert faults(ann) == []

    # Bob's phone has not heard that Ann was quicker.
    bob.route(re.compile(r"\?live="), lambda route: route.abort())
    bob.reload()
    picks(ann, BILLIE)
    press(bob, f"Play {BILLIE}")
    expect(notices(bob)).to_contain_text(f"Ann got to {BILLIE} first")
    bob.unroute_all()
    expect(card(bob, BILLIE)).to_contain_text("Played by Ann")
    picks(bob, TAM)
    expect(checklist(referee)).to_contain_text(f"{TAM} Bob")

    press(referee, "Open the first scene")
    expect(checklist(referee)).to_be_hidden()
    cue(referee, "Call for Investigation")
    expect(hints(tray(ann))).to_have_text([re.compile("Psyche")])
    answers(ann)
    answers(bob)
    # Bob's one more is the card that he lost.
    assert (taps_of(referee), taps_of(ann), taps_of(bob)) == (6, 4, 5)
    done(referee)

    the_wake(referee, ann, bob)
    the_brawl(referee, ann, bob)
    the_inquiry(referee, ann, bob)
    the_ship(referee, ann, bob)
    the_cliffhanger(referee, ann, bob)


def the_wake(referee, *players):
    for title in ("A black-edged card", "Mr. Pell"):
        shown(referee, *players, title=title)
    put_away(referee, *players)
    on_to(referee, "Gentlemen in gray mufflers")


def the_brawl(referee, *players):
    """Whoever is asked presses the red button, until there is no fight."""
    cue(referee, "Fight")
    everyone, pressed = (referee, *players), []
    while "End the fight" not in pressed:
        assert len(pressed) < 40, pressed
        caught_up(*everyone)
        asked = (next_up(page).locator("[data-cue] .primary") for page in everyone)
        button = next(one.first for one in asked if one.count())
        pressed.append(button.locator("span").first.text_content().strip())
        with button.page.expect_response(lambda reply: reply.request.method == "POST") as answer:
            button.click()
        assert answer.value.ok, answer.value.text()
    assert {"Declare", "Roll"} <= set(pressed)
    on_to(referee, "A friend to sailors")


def caught_up(referee, *players):
    """Waits until every screen shows the newest line that players can read."""
    html = players[0].evaluate("fetch('/campaigns/1/log/').then(reply => reply.text())")
    number = re.search(r'data-number="(\d+)"', html)[1]
    for page in (referee, *players):
        page.locator(f'#feed [data-number="{number}"]').wait_for(state="attached")


def the_inquiry(referee, ann, bob):
    shown(referee, ann, bob, title="Lady Strake")
    shown(referee, ann, bob, title="The Evening Comet")
    put_away(referee, ann, bob)
    cue(referee, "Start Time lost")
    everyone_rolls(referee, ann, bob, caption="Call for Conversation")
    cue(referee, "Pay 100")
    expect(ann.get_by_role("button", name=starting("Cash"))).to_contain_text("$160")
    on_to(referee, "Where does a Martian go to die?")

    cue(referee, "Call for Investigation")
    press(hints(tray(ann)).filter(has_text="Psyche"), "Got it")
    expect(hints(ann)).to_have_text([re.compile("Edge")])
    tray(ann).get_by_label("1 logic").check()
    expect(tray(ann).get_by_role("list", name="Your dice")).to_contain_text("logic")
    expect(hints(ann)).to_have_count(1)
    answers(ann)
    answers(bob)
    done(referee)
    shows(ann, Logic=1)
    on_to(referee, "Tuesday's Child")


def the_ship(referee, *players):
    everyone_rolls(referee, *players, caption="Call for Deception")
    cue(referee, "All aboard")
    for player in players:
        tab(player, "Ship")
        expect(player.get_by_role("heading", level=1)).to_have_text("Tuesday's Child")
        expect(hints(player)).to_contain_text("This panel is your station")
        press(hints(player), "Got it")
        expect(hints(player)).to_have_count(0)
    on_to(referee, "The fourth note")


def the_cliffhanger(referee, *players):
    cue(referee, "Title card")
    press(referee, "End session")
    press(tray(referee), "End it and award points")
    expect(referee.get_by_role("button", name="Start session 2")).to_be_visible()
    expect(referee.get_by_text("Episode 2").first).to_be_visible()
    expect(scene(referee).get_by_role("heading").first).to_have_text("The wrong side of the door")
    expect(checklist(referee)).to_be_hidden()
    for player in players:
        tab(player, "Sheet")
        expect(player.get_by_role("button", name="1 survived")).to_be_visible()


def test_the_first_roll_of_lead_or_gold_from_a_phone_with_every_choice_made(loaded_server, counted):
    referee = counted(loaded_server.links("owner")[0])
    make_an_account(referee)
    referee.get_by_label("Lead or Gold").check()
    enter(referee, "Campaign name", "Fridays")
    ann = joins(counted(make_the_campaign(referee)), "Ann")
    picks(ann, "Captain Jo Halfpenny")
    expect(checklist(referee)).to_contain_text("Captain Jo Halfpenny")
    assert faults(referee) == []
    press(referee, "Open the first scene")
    expect(checklist(referee)).to_be_hidden()
    cue(referee, "Call for")
    expect(hints(tray(ann))).to_contain_text("A Key")
    answers(ann)
    assert (taps_of(referee), taps_of(ann)) == (8, 4)
    expect(hints(tray(ann)).first).to_contain_text("Expending")
