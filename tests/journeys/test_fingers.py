"""Small screens, bounced fingers and bad Wi-Fi."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join
from tests.support.browser.moves import (
    connected,
    does,
    follow,
    go,
    latest,
    next_up,
    notices,
    press,
    sends,
    shows,
    starting,
    tab,
    tray,
)

NARROW = {"viewport": {"width": 320, "height": 640}}
BAR_HEIGHT = 45
SMALLEST_TEXT = """nodes => Math.min(
    ...nodes.map(node => parseFloat(getComputedStyle(node).fontSize))
)"""
BROKEN_WORDS = """nodes => nodes.filter(node => {
    const text = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
    while (text.nextNode()) {
        for (const word of text.currentNode.data.matchAll(/[A-Za-z]+/g)) {
            const range = new Range();
            range.setStart(text.currentNode, word.index);
            range.setEnd(text.currentNode, word.index + word[0].length);
            const lines = [...range.getClientRects()];
            const edge = node.getBoundingClientRect().right + 1;
            if (lines.length > 1 || lines.some(line => line.right > edge)) return true;
        }
    }
}).map(node => node.innerText)"""


@pytest.fixture
def server(demo, tmp_path):
    """One for each test, since these end the demo's fights."""
    with demo.copied(tmp_path / "data") as running:
        yield running


def at_the_table(visit, link, **options):
    page = visit(link, **options)
    go(page, "/campaigns/1/")
    connected(page)
    return page


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_narrow_phone_with_large_text(server, visit):
    referee = at_the_table(visit, server.links("referee")[0])
    joe = at_the_table(visit, server.links("player")[0], **NARROW)
    sends(referee, "vessels:finish_dogfight")
    sends(referee, "vessels:rename_ship", 1, name="W" * 60)
    sends(referee, "vessels:chore", 1, chore="upkeep", override="yes")
    expect(latest(joe)).to_contain_text("upkeep", ignore_case=True)
    assert fits(joe)
    expect(latest(joe).locator("time")).to_have_text(re.compile(r"^\d\d:\d\d$"))
    for page, selector in (("Sheet", ".pool-name"), ("Ship", ".instrument h2")):
        tab(joe, page)
        assert joe.locator(selector).evaluate_all(SMALLEST_TEXT) >= 12
        joe.evaluate("document.documentElement.style.fontSize = '125%'")
        assert joe.locator(selector).evaluate_all(BROKEN_WORDS) == []
        assert fits(joe)


def test_my_last_tap_stays_in_reach_and_stalled_taps_are_one_notice(server, visit):
    referee = at_the_table(visit, server.links("referee")[0])
    joe = at_the_table(visit, server.links("player")[0])
    tab(joe, "Sheet")
    connected(joe)
    life = int(joe.get_by_role("button", name=starting("Life")).locator("b").first.inner_text())
    press(joe, "Take 1 damage")
    shows(joe, life=life - 1)
    sends(referee, "rocketship:spend", 2, kind="logic")
    joe.get_by_role("button", name=starting("Undo my last tap")).click()
    shows(joe, life=life)

    mine = joe.get_by_role("button", name=starting("Undo my last tap"))
    press(joe, starting("Declare"))
    expect(latest(joe)).to_contain_text("Walker declares")
    sends(referee, "rocketship:spend", 2, kind="aggression")
    expect(mine).to_be_visible()
    press(referee, "Lock the round")
    expect(mine).to_be_hidden()
    joe.reload()
    connected(joe)
    expect(mine).to_be_hidden()

    joe.clock.install()
    joe.context.set_offline(True)
    joe.get_by_role("button", name="Take 1 damage", exact=True).click(click_count=8)
    joe.get_by_role("button", name=starting("Undo my last tap")).click()
    joe.clock.fast_forward("00:50")
    expect(notices(joe).locator(".notice")).to_have_count(1)
    expect(notices(joe).get_by_role("status")).to_contain_text("Offline")
    assert notices(joe).get_by_role("status").bounding_box()["y"] >= BAR_HEIGHT
    joe.context.set_offline(False)
    joe.reload()
    expect(notices(joe)).to_contain_text("7 taps got no answer")
    expect(notices(joe).get_by_role("button", name="Discard")).to_be_visible()
    press(joe, "Send all")
    shows(joe, life=life - 7)


def test_a_result_never_covers_the_next_move(server, visit):
    referee = at_the_table(visit, server.links("referee")[0])
    sam = at_the_table(visit, server.links("player")[2])
    sends(referee, "vessels:finish_dogfight")
    sends(referee, "rocketship:adjust", 3, number="life_max", amount=90, reason="grit")
    does(sam, "Declare")
    does(referee, "Lock the round")
    does(referee, "Skip")
    does(sam, "Roll")
    expect(tray(sam).locator(".result")).to_be_visible()
    result, foot = tray(sam).bounding_box(), next_up(sam).bounding_box()
    assert result["y"] + result["height"] <= foot["y"] + 1
    expect(tray(sam)).to_be_hidden()


def test_enter_and_a_bounce_do_nothing_in_lead_or_gold(empty_server, visit):
    referee = visit(empty_server.links("owner")[0])
    ann = join(visit(found_a_campaign(referee, game="Lead or Gold")), "Ann")
    follow(ann, "Lord Dragon")
    ann.get_by_label("Name", exact=True).press("Enter")
    ann.get_by_label("Name", exact=True).fill("Dragon")
    press(ann, "Sign on")
    expect(ann.get_by_role("heading", level=1)).to_have_text("Dragon")
    connected(ann)

    press(ann, "Roll")
    tray(ann).get_by_label("Other words").fill("Dark")
    tray(ann).get_by_label("Other words").press("Enter")
    roll = tray(ann).get_by_role("button", name=starting("Roll "))
    expect(roll).to_contain_text("%")
    roll.dblclick(delay=120)
    expect(tray(ann)).to_contain_text("may expend")
    go(referee, "/campaigns/1/")
    expect(next_up(referee)).to_contain_text("Waiting for Dragon")
