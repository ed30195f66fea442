from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join
from tests.support.browser.inspection import faults
from tests.support.browser.moves import connected, follow, press, starting, tab, tray


def test_a_renegade_loses_nothing_typed_and_changes_faces_live(empty_server, visit):
    referee = visit(empty_server.links("owner")[0])
    ann = join(visit(found_a_campaign(referee, game="Lead or Gold")), "Ann")
    so_far = ann.get_by_role("complementary", name="The sheet so far")
    ann.get_by_role("radio", name=starting("Karsk")).check()
    follow(ann, "Next")
    ann.get_by_label("Flaw 1").fill("Pride")
    follow(ann, "4 Papers")

    name, past = ann.get_by_label("Name", exact=True), ann.get_by_label("Background")
    name.fill("Зоя")
    past.fill("Raised by gulls.")
    press(ann, "Roll a past")
    expect(past).not_to_have_value("Raised by gulls.")
    press(ann, "Put my words back")
    portrait = ann.get_by_role("img", name="The portrait")
    first = portrait.get_attribute("src")
    ann.get_by_role("button", name=starting("Skin")).click()
    expect(portrait).not_to_have_attribute("src", first)
    chosen = portrait.get_attribute("src")
    assert faults(ann) == []

    ann.reload()
    expect(past).to_have_value("Raised by gulls.")
    expect(portrait).to_have_attribute("src", chosen)
    expect(so_far).to_contain_text("Зоя Karsk")
    ann.go_back()
    expect(ann.get_by_label("Flaw 1")).to_have_value("Pride")
    expect(ann.get_by_role("group", name="Karsk virtues")).to_be_visible()
    press(ann, "Sign on")
    expect(ann.get_by_role("heading", level=1)).to_have_text("Зоя")
    connected(ann)

    tab(referee, "Party")
    on_the_card = referee.locator(f'img[src="{chosen}"]')
    expect(on_the_card).to_be_visible()
    press(ann, "See the portrait whole")
    tray(ann).get_by_role("button", name=starting("Hat")).click()
    expect(portrait).not_to_have_attribute("src", chosen)
    press(tray(ann), "Keep this portrait")
    expect(on_the_card).to_have_count(0)
