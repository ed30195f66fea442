"""A new player looks up a word in the middle of a roll, and tries the chapter's dice."""

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.inspection import faults
from tests.support.browser.moves import follow, press, tab, weapon


def test_a_word_opens_over_the_tray_and_leaves_it_as_it_was(empty_server, visit):
    referee = visit(empty_server.links("owner")[0], desktop=True)
    player = quick_build(join(visit(found_a_campaign(referee)), "Ann"), "Joe", "Soldier")
    weapon(player, "Revolver")
    tray = player.get_by_role("dialog", name="Revolver")
    tray.get_by_role("radio", name="Edge 1").check()
    press(tray, "Edge")
    entry = player.get_by_role("dialog", name="From the rules")
    expect(entry).to_contain_text("Nobody rolls initiative")
    follow(entry, "The whole chapter")
    entry.get_by_role("radio", name="4").check()
    expect(entry.get_by_text("edged die")).to_have_count(4)
    press(entry, "Roll it for practice")
    expect(entry.get_by_text("die showing")).to_have_count(5)
    assert faults(player) == []
    player.keyboard.press("Escape")
    expect(entry).to_be_hidden()
    expect(tray.get_by_role("radio", name="Edge 1")).to_be_checked()

    tab(referee, "Rules")
    follow(referee, "The Martians")
    press(referee, "Reveal it to the players The failing lines")
    expect(referee.get_by_role("button", name="Hide it again")).to_be_visible()
    player.goto(referee.url)
    expect(player.get_by_role("heading", name="The failing lines")).to_be_visible()
    assert faults(player) == []
