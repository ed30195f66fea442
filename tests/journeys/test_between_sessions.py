"""A group in three time zones: a date, a note, their channel, a program, and a lost signal."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import httpx
import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tests.support import discord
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
    starting,
    tab,
    tray,
)
from tests.support.browser.offline import with_the_network_off
from tests.support.server import WORKERS, eventually

LONDON, NEW_YORK, TOKYO = map(ZoneInfo, ("Europe/London", "America/New_York", "Asia/Tokyo"))
CAMPAIGN = "/campaigns/1/"
# Long enough for the server to stop before it may try again.
RETRY_AFTER = 6


@pytest.fixture
def server(unused, tmp_path):
    with unused.copied(tmp_path / "data", *WORKERS, **discord.SETTINGS) as running:
        yield running
        assert "Traceback" not in running.output


def test_between_sessions(server, visit):
    rae = visit(server.links("owner")[0], desktop=True, timezone_id=LONDON.key)
    invitation = found_a_campaign(rae)
    ann = quick_build(join(visit(invitation, timezone_id=NEW_YORK.key), "Ann"), "Joe", "Soldier")
    bob = quick_build(join(visit(invitation, timezone_id=TOKYO.key), "Bob"), "Sam", "Soldier")

    night = settle_a_date(rae, ann, bob)
    read_it_from_the_feeds(server, rae, ann, bob, night)
    pass_a_secret_note(rae, ann, bob)
    roll_for_the_channel(server, rae, ann)
    roll_through_the_api(server, ann, bob)
    tab(ann, "Sheet")
    with with_the_network_off(server, ann):
        expect(ann.get_by_role("heading", level=1)).to_have_text("Joe")
        expect(ann.get_by_role("button", name=starting("Stealth"))).to_be_attached()


def settle_a_date(rae, ann, bob):
    tab(rae, "Referee")
    press(rae, "Start session 1")
    press(rae, "End session")
    press(tray(rae), "End it and award points")
    expect(latest(rae)).to_contain_text("Session 1 ends")
    press(rae, "Propose the next night")
    first, second = (
        datetime.combine(datetime.now(LONDON).date() + timedelta(days), time(19), LONDON)
        for days in (5, 6)
    )
    for number, typed in enumerate((f"{first:%Y-%m-%dT%H:%M}", f"{second:%Y-%m-%dT%H:%M}", ""), 1):
        tray(rae).get_by_label(f"Date {number}").fill(typed)
    press(tray(rae), "Ask the table")

    for page, zone, answers in ((ann, NEW_YORK, ("No", "Yes")), (bob, TOKYO, ("Yes", "Maybe"))):
        for start, answer in zip((first, second), answers, strict=True):
            expect(next_up(page)).to_contain_text(f"Can you play {as_read(start, zone)}?")
            does(page, answer)
        expect(next_up(page)).to_be_hidden()

    follow(next_up(rae), "Choose a date")
    best = rae.get_by_role("listitem").filter(has_text="Suits most")
    expect(best).to_contain_text(re.compile(r"Yes\s+Ann\s+Maybe\s+Bob"))
    press(best, f"Choose: {as_read(second, LONDON)}")
    expect(latest(ann)).to_contain_text("The next night is set")
    return second


def read_it_from_the_feeds(server, rae, ann, bob, night):
    addresses = []
    for page, zone in ((ann, NEW_YORK), (bob, TOKYO)):
        go(page, "/")
        follow(page, as_read(night, zone))
        follow(page, "Add to my calendar")
        press(page, "Make my calendar address")
        link = page.get_by_role("textbox", name="Calendar address").input_value()
        addresses.append(link.replace("table.test", "127.0.0.1"))
    events = [only_event(address) for address in addresses]
    for event in events:
        assert (event.start, event["summary"]) == (night, "Raiders of Ceres")

    go(ann, f"{CAMPAIGN}dates/")
    connected(ann)
    moved = night + timedelta(days=1)
    press(rae, f"Move or cancel: {as_read(night, LONDON)}")
    tray(rae).get_by_label("When").fill(f"{moved:%Y-%m-%dT%H:%M}")
    press(tray(rae), "Save the change")
    expect(ann.get_by_role("region", name="The next night")).to_contain_text(
        as_read(moved, NEW_YORK)
    )
    assert faults(ann) == []
    event = only_event(addresses[0])
    assert (event.uid, event.start) == (events[0].uid, moved)
    assert event.sequence > events[0].sequence
    assert addresses[0].rpartition("/")[2] not in server.output


def pass_a_secret_note(rae, ann, bob):
    tab(ann, "Sheet")
    go(bob, CAMPAIGN)
    connected(bob)
    press(ann, "Words")
    ann.get_by_label("To", exact=True).select_option("referees")
    ann.get_by_label("Your words").fill("I pocket the key")
    press(tray(ann), "Pass")
    expect(latest(rae)).to_contain_text("I pocket the key")
    expect(rae.get_by_role("button", name="Words, 1 unread")).to_be_visible()
    ann.keyboard.press("Escape")
    # Once Bob has a later entry, the note has had its chance to reach him.
    press(ann, "Take 1 damage")
    expect(latest(bob)).to_contain_text("Joe takes 1")
    assert "pocket the key" not in bob.content()


def roll_for_the_channel(server, rae, ann):
    with discord.StandIn() as channel:
        go(rae, f"{CAMPAIGN}discord/")
        rae.get_by_label("Webhook address").fill(channel.url)
        press(rae, "Connect")
        expect(rae.get_by_role("heading", name="On the air")).to_be_visible()

        channel.will_limit(RETRY_AFTER)
        roll(ann, "Deception", seen_by="Referee (blind)")
        roll(ann, "Stealth", seen_by="The table")
        assert eventually(lambda: channel.posts)
        server.stop()
        assert [post.status for post in channel.posts] == [429]
        assert discord.SECRET not in server.output
        server.start()
        assert eventually(lambda: "Stealth" in channel.text)
        assert channel.posts[1].at - channel.posts[0].at >= RETRY_AFTER

        # Messages keep their order, so nothing earlier can come after this one.
        roll(ann, "Brawl", seen_by="The table")
        assert eventually(lambda: "Brawl" in channel.text)
        assert channel.text.count("Stealth") == 1
        assert not any("Deception" in str(post.body) for post in channel.posts)


def roll_through_the_api(server, ann, bob):
    go(ann, "/account/")
    ann.get_by_text("Make a token").click()
    ann.get_by_label("What it is for").fill("Dice bot")
    press(ann, "Make the token")
    token = ann.get_by_role("textbox", name="Token").input_value()
    go(ann, CAMPAIGN)
    with httpx.Client(
        base_url=f"{server.url}/api/v1{CAMPAIGN}",
        headers={"Authorization": f"Bearer {token}"},
        trust_env=False,
    ) as api:
        joe = next(one for one in api.get("characters/").json()["items"] if one["name"] == "Joe")
        rolled = api.post(
            f"characters/{joe['id']}/rolls/", json={"skill": "drive", "difficulty": 5}
        )
    expect(latest(bob)).to_contain_text("Joe rolls Drive")
    expect(latest(bob)).to_have_attribute("data-number", str(rolled.json()["number"]))


def as_read(start, zone):
    local = start.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B, %H:%M}"


def only_event(address):
    (event,) = Calendar.from_ical(httpx.get(address, trust_env=False).content).events
    return event


def roll(page, skill, *, seen_by):
    page.get_by_label("Find a skill").fill(skill)
    page.locator("[data-skill]").get_by_role("button", name=starting(skill)).click()
    tray(page).get_by_label(seen_by, exact=True).check()
    tray(page).get_by_role("button", name=starting("Roll")).click()
    expect(tray(page).locator(".result")).to_be_visible()
    page.keyboard.press("Escape")
