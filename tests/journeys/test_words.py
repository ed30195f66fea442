"""A note written with no signal, and read on one of two devices."""

from playwright.sync_api import expect

from tests.support.browser.inspection import faults
from tests.support.browser.moves import connected, go, notices, press, tray
from tests.support.server import Phone

CAMPAIGN = "/campaigns/1/"


def test_a_note_waits_for_a_signal_and_is_marked_until_read(server, visit):
    ada = visit(server.links("player")[0])
    laptop = visit(server.links("referee")[0], desktop=True)
    phone = visit(laptop.url, storage_state=laptop.context.storage_state())
    rae = Phone(server, server.links("referee")[0])
    rae.tap(f"{CAMPAIGN}words/read/", through=10**9)
    for page in (laptop, phone):
        go(page, CAMPAIGN)
    go(ada, f"{CAMPAIGN}heroes/1/")
    for page in (ada, laptop, phone):
        connected(page)
    ada.get_by_role("button", name="Spend").first.click()
    expect(laptop.locator("#feed .entry").first).to_contain_text("spends")

    ada.context.set_offline(True)
    ada.locator("#say").click()
    ada.get_by_label("To", exact=True).select_option("referees")
    ada.get_by_label("Your words").fill("I pocket the key")
    ada.keyboard.press("Escape")
    ada.locator("#say").click()
    press(tray(ada), "Pass")
    expect(ada.get_by_text("On its way")).to_be_visible()
    ada.context.set_offline(False)
    expect(tray(ada)).to_contain_text("I pocket the key")
    assert faults(ada) == []
    expect(ada.get_by_role("button", name="Undo my last tap")).to_be_visible()

    for page in (laptop, phone):
        expect(page.get_by_role("button", name="Words, 1 unread")).to_be_visible()
    press(phone, "Words, 1 unread")
    expect(phone.get_by_label("To", exact=True)).to_contain_text("Ada")
    expect(phone.locator("#say")).to_have_accessible_name("Words")
    laptop.evaluate("dispatchEvent(new Event('focus'))")
    expect(laptop.locator("#say")).to_have_accessible_name("Words")

    phone.get_by_label("Your words").fill("Nobody notices")
    phone.keyboard.press("Enter")
    expect(tray(ada).locator(".note-entry").last).to_contain_text("to Ada Nobody notices")
    ada.get_by_role("button", name="Take back: Ada").last.click()
    expect(laptop.locator("#feed")).not_to_contain_text("I pocket the key")

    ada.get_by_label("Your words").fill("  ")
    expect(ada.get_by_label("Your words")).to_have_js_property(
        "validationMessage", "Type something to say."
    )

    ada.route("**/words/", lambda route: route.fulfill(status=429, body="Wait a moment."))
    ada.get_by_label("Your words").fill("And the map")
    press(tray(ada), "Pass")
    expect(notices(ada)).to_contain_text("“And the map” was not sent")


def test_the_published_story_is_read_and_revoked(server, visit):
    referee = visit(server.links("referee")[0])
    go(referee, f"{CAMPAIGN}story/")
    press(referee, "Publish the story…")
    revoke = tray(referee).get_by_role("button", name="Revoke this link")
    link = tray(referee).get_by_label("Link to the story")
    friend = visit(link.input_value())
    assert faults(friend) == []
    revoke.click()
    expect(link).to_have_count(0)
    assert friend.reload().status == 404
