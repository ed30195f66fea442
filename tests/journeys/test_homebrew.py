"""A referee who has never seen YAML writes a class and a ship, and shares them."""

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.inspection import faults
from tests.support.browser.moves import (
    connected,
    follow,
    go,
    latest,
    notices,
    press,
    shows,
    starting,
    tab,
    tray,
    weapon,
)
from tests.support.samples import picture

CLASS, PACKET = "Rocket <b>Ranger", "Sky Wasp"


def test_homebrew(empty_server, visit, tmp_path):
    referee = visit(empty_server.links("owner")[0])
    invitation = found_a_campaign(referee)
    tab(referee, "Homebrew")
    referee.get_by_label("Name of a new pack").fill("Saturday Matinee")
    press(referee, "Start it")
    follow(referee, "Saturday Matinee")
    write_a_class(referee)
    write_a_packet(referee)
    adopt(referee, "new")

    ann = quick_build(join(visit(invitation), "Ann"), "Dash", CLASS)
    shows(ann, life=13, aggression=5)
    expect(ann.get_by_role("listitem").filter(has_text="Square Jaw")).to_contain_text(
        "+3 full life"
    )
    weapon(ann, "Revolver")
    tray(ann).get_by_role("button", name=starting("Roll ")).click()
    expect(latest(ann)).to_contain_text("Dash attacks with Revolver")
    ann.keyboard.press("Escape")
    sheet = ann.url
    follow(ann, "Class rules")
    expect(ann.get_by_role("article")).to_contain_text("+3 full life.")
    assert faults(ann) == []
    fly(ann)
    panel, ann_again = ann, ann.context.new_page()
    ann_again.goto(sheet)
    connected(ann_again)

    edit_both(referee)
    expect(ann_again.get_by_text(f"Level 1 {CLASS} · Ann")).to_be_visible()
    shows(ann_again, life=13)
    adopt(referee, "Full life was 13 becomes 16", "was Gunner becomes Tail Gunner")
    shows(ann_again, life=16)
    expect(ann_again.get_by_text("Level 1 Space Ranger")).to_be_visible()
    expect(panel.get_by_role("link", name="Tail Gunner")).to_be_visible()

    move_to_another_campaign(referee, tmp_path)


def row(scope, name):
    return scope.get_by_role("group", name=name, exact=True).last


def field(scope, label):
    return scope.get_by_label(label, exact=True).first


def preview(page):
    return page.get_by_role("region", name="Preview")


def add_named(scope, page, noun, name):
    """The new row opens with its name selected, ready to be typed over."""
    press(scope, f"Add {noun}")
    expect(field(row(scope, f"New {noun}"), "Name")).to_be_focused()
    page.keyboard.type(name)
    page.keyboard.press("Tab")
    expect(row(scope, name)).to_be_visible()
    return row(scope, name)


def save(page):
    press(page, "Save")
    expect(notices(page)).to_contain_text("is saved")


def write_a_class(page):
    press(page, "Add: class")
    follow(tray(page), "Start a new one")
    field(page, "Name").fill(CLASS)
    field(page, "Description").fill("Has a jet pack.")
    expect(preview(page)).to_contain_text("Has a jet pack.")
    expect(preview(page).get_by_role("heading")).to_contain_text(CLASS)
    field(page, "Primary stat").select_option("Agility")
    field(page, "Aggression").fill("500")
    press(page, "Add kit item")
    field(page, "Item").select_option("Revolver")
    shtick = add_named(page, page, "shtick", "Square Jaw")
    press(shtick, "Add effect")
    field(shtick, "Effect").select_option("Life")
    field(row(shtick, "Life"), "Amount").fill("3")

    press(page, "Save")
    expect(page.get_by_role("alert").first).to_contain_text("Aggression: This should be 99 or less")
    expect(field(page, "Aggression")).to_be_focused()
    assert faults(page) == []
    field(page, "Aggression").fill("5")
    expect(preview(page)).to_contain_text("+3 full life.")
    page.context.set_offline(True)
    press(page, "Save")
    expect(notices(page)).to_contain_text("What you typed is still here")
    page.context.set_offline(False)
    save(page)


def write_a_packet(page):
    press(page, "Add: packet")
    follow(tray(page), "Start a new one")
    field(page, "Name").fill(PACKET)
    for label, size in (("Picture", (120, 60)), ("Map", (90, 50))):
        file = {"name": "art.png", "mimeType": "image/png", "buffer": picture(size)}
        field(page, label).set_input_files(file)
        expect(page.get_by_role("img", name=f"The uploaded {label.lower()}")).to_be_visible()
    add_named(page, page, "weapon", "Stinger")
    expect(preview(page)).to_contain_text("There is no control on any panel for “Stinger”")
    gunner = add_named(page, page, "station", "Gunner")
    gunner.get_by_label("Add to skills").select_option("Gunnery: Auto Weapons")
    press(gunner, "Remove Ship: Sensor Operations")
    expect(gunner.get_by_role("button", name="Remove Ship: Sensor Operations")).to_be_hidden()
    press(gunner, "Add control")
    expect(gunner.get_by_role("group", name="Bogies")).to_have_count(2)
    field(row(gunner, "Bogies"), "Kind").select_option("Weapon")
    gunner.get_by_role("combobox", name="Weapon").select_option("Stinger")
    expect(preview(page).get_by_role("figure", name="Gunner")).to_contain_text("Stinger")
    assert faults(page) == []
    save(page)


def adopt(page, *differences):
    follow(page, "See the differences")
    for words in differences:
        expect(page.get_by_role("main")).to_contain_text(words)
    assert faults(page) == []
    press(page, "Adopt these changes")
    expect(page.get_by_role("heading", level=1)).to_have_text("Homebrew")
    expect(page.get_by_text("waiting")).to_be_hidden()


def launch(page):
    tab(page, "Hangar")
    page.get_by_role("button", name=starting(PACKET)).click()
    expect(tray(page).locator("img").first).to_have_js_property("naturalWidth", 120)
    deck = tray(page).get_by_role("img", name="Deck map")
    deck.scroll_into_view_if_needed()
    expect(deck).to_have_js_property("naturalWidth", 90)
    press(tray(page), "Launch her")
    expect(page.get_by_role("heading", level=1)).to_have_text(PACKET)


def fly(page):
    launch(page)
    press(page, "Take the Gunner's seat")
    press(tray(page), "Seat Dash")
    page.get_by_role("button", name="Stinger: 24 of 24 rounds").click()
    tray(page).get_by_role("button").filter(has_text="−3").click()
    expect(page.get_by_role("button", name="Stinger: 21 of 24 rounds")).to_be_attached()
    page.keyboard.press("Escape")


def edit_both(page):
    tab(page, "Rules")
    page.get_by_role("searchbox").fill("jet pack ranger")
    expect(page.get_by_role("heading", name="1 found")).to_be_visible()
    follow(page, CLASS)
    follow(page, "Change it for this campaign")
    field(page, "Name").fill("Space Ranger")
    page.locator("summary", has_text="Square Jaw").click()
    page.locator("summary", has_text=starting("Life")).click()
    field(page, "Amount").fill("6")
    save(page)
    follow(page, PACKET)
    page.locator("summary", has_text="Gunner").click()
    field(row(page, "Gunner"), "Name").fill("Tail Gunner")
    save(page)


def move_to_another_campaign(page, folder):
    follow(page, "Saturday Matinee")
    assert faults(page) == []
    with page.expect_download() as download:
        follow(page, "Download")
    file = folder / download.value.suggested_filename
    download.value.save_as(file)
    faulty = folder / "faulty.json"
    faulty.write_text(file.read_text().replace('"revolver"', '"revolvr"'))

    go(page, "/")
    page.get_by_label("Campaign name").fill("The Second Feature")
    page.get_by_label("Start empty").check()
    press(page, "Make a campaign")
    expect(page.locator("svg.qr")).to_be_visible()
    tab(page, "Homebrew")
    page.get_by_label("Upload a pack file").set_input_files(faulty)
    expect(tray(page)).to_contain_text("There is no item “revolvr”. Did you mean “revolver”?")
    page.keyboard.press("Escape")
    page.get_by_label("Upload a pack file").set_input_files(file)
    adopt(page, "Space Ranger", PACKET)
    launch(page)
    expect(page.get_by_role("button", name="Take the Tail Gunner's seat")).to_be_visible()
