"""A serial in three sessions, with a secret that a player hunts for in vain until it is out."""

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.inspection import faults
from tests.support.browser.moves import connected, follow, latest, press, tab, tray
from tests.support.samples import picture

SERIAL, ENVOY = "The Phantom Convoy", "Viz'nakor"
SECRET = "He sold the passengers to the slavers of Vesta."


def test_a_serial_with_a_secret(empty_server, visit):
    referee = visit(empty_server.links("owner")[0], desktop=True)
    ann = join(visit(found_a_campaign(referee)), "Ann")
    quick_build(ann, "Joe", "Soldier")

    envoy = cast_the_villain(referee)
    plan_the_serial(referee)
    first_session(referee, ann, envoy)
    second_session(referee, ann)
    third_session(referee, ann, envoy)


def chapter(page, name):
    tab(page, "Story")
    with page.expect_navigation():
        page.get_by_role("navigation", name="The story").get_by_role("link", name=name).click()


def main(page):
    return page.get_by_role("main")


def make(page, kind, name, template=None):
    press(page, f"New {kind}")
    tray(page).get_by_label("Name").fill(name)
    if template:
        tray(page).get_by_label("Fights like").select_option(label=template)
    press(tray(page), "Make the page")
    expect(page.get_by_role("heading", name=name, level=1)).to_be_visible()
    connected(page)


def write(page, label, text):
    field = page.get_by_role("textbox", name=label, exact=True)
    with page.expect_response(lambda reply: reply.request.method == "POST" and reply.ok):
        field.fill(text)
        field.blur()


def show_the_table(referee):
    press(referee, "Just reveal it")
    expect(referee.get_by_text("Only referees know of this page")).to_be_hidden()


def start(referee, number):
    tab(referee, "Referee")
    press(referee, f"Start session {number}")
    expect(latest(referee)).to_contain_text(f"Session {number} begins")


def end(referee, number, title, recap):
    tab(referee, "Referee")
    press(referee, "End session")
    press(tray(referee), "End it and award points")
    expect(latest(referee)).to_contain_text(f"Session {number} ends")
    tab(referee, "Story")
    follow(referee, f"Recap session {number}")
    write(referee, "Episode title", title)
    write(referee, "What happened", recap)
    expect(referee.get_by_role("heading", name=title, level=1)).to_be_visible()


def search(page, words):
    tab(page, "Search")
    page.get_by_role("searchbox").fill(words)


def hunt_in_vain(ann):
    assert "slavers" not in ann.content()
    search(ann, "slavers vesta")
    expect(ann.get_by_text("Nothing that you can read has")).to_be_visible()


def cast_the_villain(referee):
    chapter(referee, "Cast")
    make(referee, "person", ENVOY, template="Martian Envoy")
    write(referee, "What is known", "An envoy with *impeccable* manners. <script>alert(1)</script>")
    referee.get_by_text("Edit the secret").click()
    write(referee, "Secret", SECRET)
    expect(referee.get_by_role("button", name="Reveal the secret")).to_be_visible()
    return referee.url


def plan_the_serial(referee):
    tab(referee, "Story")
    make(referee, "serial", SERIAL)
    press(referee, "Plan it")
    tray(referee).get_by_label("Villain").select_option(label=ENVOY)
    press(tray(referee), "Save the plan")
    expect(main(referee).get_by_role("link", name=f"The villain {ENVOY}")).to_be_visible()
    press(referee, "Add a loose end")
    tray(referee).get_by_label("What is left hanging").fill("Where do the passengers go?")
    press(tray(referee), "Add it")
    show_the_table(referee)


def first_session(referee, ann, envoy):
    tab(ann, "Story")
    start(referee, 1)
    expect(main(ann)).to_contain_text("Episode 1 of 3")
    expect(main(ann)).to_contain_text("Where do the passengers go?")
    assert "nakor" not in ann.content()
    assert ann.goto(envoy).status == 404
    ann.go_back()

    referee.goto(envoy)
    show_the_table(referee)
    follow(main(ann), f"The villain {ENVOY}")
    expect(ann.get_by_role("emphasis")).to_have_text("impeccable")
    expect(main(ann)).to_contain_text("<script>alert(1)</script>")
    hunt_in_vain(ann)
    end(referee, 1, "Nobody Aboard", "An empty ship, and [[viz’nakor]] is *so* sorry.")


def second_session(referee, ann):
    start(referee, 2)
    tab(ann, "Story")
    expect(main(ann).get_by_role("link", name="viz’nakor")).to_be_visible()
    follow(ann, "Tonight's page")
    notes = ann.get_by_role("textbox", name="Notes on this session")
    notes.press_sequentially("I do not trust [[vizn")
    press(ann.get_by_role("group", name="Names to link"), ENVOY)
    expect(notes).to_have_value(f"I do not trust [[{ENVOY}]]")
    expect(main(ann).get_by_role("link", name=ENVOY, exact=True)).to_be_visible()
    assert faults(ann) == []

    chapter(referee, "Handouts")
    make(referee, "handout", "The manifest")
    upload = {"name": "manifest.png", "mimeType": "image/png", "buffer": picture()}
    referee.get_by_label("Picture", exact=True).set_input_files(upload)
    expect(referee.get_by_role("img", name="Picture of The manifest")).to_be_visible()
    show_the_table(referee)
    follow(latest(ann), "A handout: The manifest")
    expect(ann.get_by_role("img", name="Picture of")).to_have_js_property("naturalWidth", 40)
    hunt_in_vain(ann)
    end(referee, 2, "The Manifest", "[[Joe]] steals [[The manifest]].")
    expect(main(referee)).to_contain_text(f"I do not trust {ENVOY}")


def third_session(referee, ann, envoy):
    start(referee, 3)
    ann.goto(envoy)
    expect(main(ann).get_by_role("link", name="Session 1: Nobody Aboard")).to_be_visible()
    assert "slavers" not in ann.content()
    referee.goto(envoy)
    press(referee, "Reveal the secret")
    expect(main(ann)).to_contain_text(SECRET)
    press(referee, "Mark dead")
    press(referee, "Return as incarnation 2")
    expect(main(ann)).to_contain_text("Returned in session 3")
    search(ann, "slavers vesta")
    expect(main(ann).get_by_role("link", name=f"{ENVOY} The truth")).to_contain_text(SECRET)

    tab(referee, "Story")
    press(referee, "Tie up: Where do the passengers go?")
    end(referee, 3, "His Master's Voice", "Unmasked at last.")
    tab(ann, "Story")
    expect(main(ann)).to_contain_text("Episode 3 of 3")
    expect(main(ann)).to_contain_text("Nothing is left hanging.")
    follow(ann, "Episode 3, session 3")
    expect(main(ann)).to_contain_text(f"The truth about {ENVOY} is out")
    chapter(ann, "Charts")
    expect(ann.get_by_role("img", name="3 of 51 sessions survived")).to_be_visible()
    expect(ann.get_by_role("img", name="Survived: 1, 2 and 3.")).to_be_visible()
