"""From an empty server to a party."""

from playwright.sync_api import expect

from .moves import connected, follow, press, starting, tab


def found_a_campaign(page, game="Rocketship Empires 1936"):
    """An empty one, with its checklist put away. Ends on People, and gives the invitation."""
    page.get_by_label("Your name").fill("Rae")
    page.get_by_label("Sign-in name").fill("rae")
    page.get_by_label("New password").fill("rocket to ceres")
    press(page, "Make my account")
    page.get_by_label(game).check()
    page.get_by_label("Start empty").check()
    page.get_by_label("Campaign name").fill("Raiders of Ceres")
    press(page, "Make a campaign")
    press(page, "Put this away")
    expect(page.get_by_role("region", name="Your first night")).to_be_hidden()
    tab(page, "People")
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
