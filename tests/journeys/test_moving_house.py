"""A referee takes the campaign away, imports it, and a player claims their place."""

from playwright.sync_api import expect

from tests.support.browser.inspection import faults
from tests.support.browser.moves import card, follow, go, press, tab, tray
from tests.support.samples import SAMPLES


def saved(page, name, folder):
    with page.expect_download() as download:
        follow(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_moving_house(server, visit, tmp_path):
    rae = visit(server.links("referee")[0])
    go(rae, "/campaigns/1/files/")
    campaign = saved(rae, "The whole campaign", tmp_path)

    go(rae, "/")
    follow(rae, "Import a campaign")
    rae.get_by_label("Campaign file").set_input_files(campaign)
    expect(rae.get_by_role("heading", name="The Claw of Khibor Zhang")).to_be_visible()
    assert faults(rae) == []
    press(rae, "Import a copy")
    press(rae.get_by_role("listitem").filter(has_text="Ada").first, "Invite back")

    ada = visit(tray(rae).get_by_role("textbox").input_value())
    press(ada, "Take my place")
    expect(card(ada, "Hurricane Joe")).to_be_visible()
    tab(ada, "Files")
    chooser = ada.get_by_label("Character or ship file")
    chooser.set_input_files(campaign)
    expect(ada.get_by_text("That is a whole campaign")).to_be_visible()
    chooser.set_input_files(SAMPLES / "dot-marlowe.yaml")
    expect(ada.get_by_text("Level 3 Soldier")).to_be_visible()
    assert faults(ada) == []
    press(ada, "Import a copy")
    expect(ada.get_by_role("heading", name="Dot Marlowe")).to_be_visible()
