"""From an empty server to a party."""

from playwright.sync_api import expect

from .moves import connected, follow, press, starting


def found_a_campaign(page, game="Rocketship Empires 1936"):
    page.get_by_label("Your name").fill("Rae")
    page.get_by_label("Sign-in name").fill("rae")
    page.get_by_label("New password").fill("rocket to ceres")
    press(page, "Make my account")
    page.get_by_label("Campaign name").fill("Raiders of Ceres")
    page.get_by_label("Game").select_option(label=game)
    press(page, "Make a campaign")
    expect(page.locator("svg.qr")).to_be_visible()
    return page.get_by_role("textbox", name="Invitation link").input_value()


def join(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    follow(page, "Make a character")
    return page


def quick_build(page, name, kind, level=1):
    page.get_by_label("Name", exact=True).fill(name)
    if level > 1:
        page.get_by_label("Starting level").select_option(str(level))
    page.get_by_role("button", name=starting(kind)).click()
    press(page, "Join the party")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    connected(page)
    return page
