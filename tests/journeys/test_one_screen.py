"""An episode prepared two sessions ahead, run from one page for two players and a television."""

import re

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign, join, quick_build
from tests.support.browser.moves import (
    card,
    connected,
    follow,
    latest,
    press,
    roll_real_dice,
    starting,
    tab,
    tray,
)
from tests.support.samples import picture

SCENES = ["Xyzzy docks", "Xyzzy ambush", "Xyzzy payoff", "Xyzzy cliffhanger"]


def overhear(page):
    """Collects every answer that a device gets, and all that its streams carry."""
    heard, answers, wire = [], [], page.context.new_cdp_session(page)
    wire.send("Network.enable")
    wire.on("Network.eventSourceMessageReceived", lambda message: heard.append(message["data"]))
    page.on("requestfinished", answers.append)

    def so_far():
        while answers:
            request = answers.pop()
            if request.resource_type in ("document", "fetch", "xhr"):
                answer = request.response()
                heard.append(answer.text() if answer.status == 200 else "")
        return "".join(heard)

    page.reload()
    connected(page)
    return so_far


def make_page(referee, kind, title):
    referee.keyboard.press("Control+k")
    referee.get_by_role("searchbox").fill("make a page")
    referee.keyboard.press("Enter")
    tray(referee).get_by_role("radio", name=kind).check()
    tray(referee).get_by_label("Name", exact=True).fill(title)
    tray(referee).get_by_label("Referees, for now").check()
    tray(referee).get_by_label("Name", exact=True).press("Enter")
    expect(referee.get_by_role("heading", level=1)).to_have_text(title)


def prepare(referee, scene, kind, fill):
    scene = referee.get_by_role("region", name=scene)
    before = scene.get_by_role("button", name=starting("Edit:")).count()
    press(scene, kind)
    fill(tray(referee))
    press(tray(referee), "Save the button")
    expect(scene.get_by_role("button", name=starting("Edit:"))).to_have_count(before + 1)


def prepare_the_third_episode(referee):
    make_page(referee, "Handout", "The torn chart")
    file = {"name": "chart.png", "mimeType": "image/png", "buffer": picture((400, 300))}
    referee.get_by_label("Picture", exact=True).set_input_files(file)
    expect(referee.get_by_role("button", name="Remove the picture")).to_be_attached()
    make_page(referee, "Serial", "The Claw")
    press(referee, "Just reveal it")
    follow(referee, "Prepare episode 3")
    connected(referee)
    for title in SCENES:
        referee.get_by_label("A new scene's title").fill(title)
        press(referee, "Add the scene")
        expect(referee.get_by_role("region", name=title)).to_be_visible()
    docks = referee.get_by_role("region", name=SCENES[0])
    docks.get_by_label("Read aloud").fill("Xyzzy fog rolls in.")
    docks.get_by_label("Secret notes").fill("Xyzzy waits with a [[Dock thug]].")
    expect(docks.get_by_role("link", name="Dock thug")).to_be_visible()

    def thugs(form):
        form.get_by_label("Enemies: group 1").select_option("dock-thug")
        form.get_by_label("Enemies: how many in group 1").fill("2")

    prepare(
        referee,
        SCENES[0],
        "Show a page",
        lambda form: form.get_by_label("Page").select_option(label="The torn chart"),
    )
    prepare(
        referee,
        SCENES[0],
        "Call for a roll",
        lambda form: form.get_by_label("Skill or stat").select_option(label="Guile"),
    )
    prepare(referee, SCENES[1], "Start a fight", thugs)
    prepare(
        referee, SCENES[2], "Pay the party", lambda form: form.get_by_label("Dollars").fill("75")
    )
    expect(referee.get_by_role("region", name=SCENES[1])).to_contain_text("The party")


def end_session(referee, number):
    press(referee, "End session")
    press(tray(referee), "End it and award points")
    expect(referee.get_by_role("button", name=f"Start session {number + 1}")).to_be_visible()


def test_a_prepared_episode_is_run_from_one_screen(empty_server, visit):
    referee = visit(empty_server.links("owner")[0], desktop=True)
    invitation = found_a_campaign(referee)
    ann = quick_build(join(visit(invitation), "Ann"), "Joe", "Soldier")
    bob = quick_build(join(visit(invitation), "Bob"), "Sam", "Soldier")
    tab(referee, "Television")
    press(referee, "Make a television link")
    television = visit(
        referee.get_by_role("textbox", name="Television link").input_value(), desktop=True
    )
    bytes_of = [overhear(page) for page in (ann, bob, television)]
    prepare_the_third_episode(referee)

    tab(referee, "Referee")
    connected(referee)
    left = []
    referee.on("framenavigated", left.append)
    plan, action = (referee.get_by_role("region", name=name) for name in ("The plan", "The action"))
    for number in (1, 2):
        expect(plan).to_contain_text(f"Nothing is prepared for session {number}")
        press(referee, f"Start session {number}")
        end_session(referee, number)
    press(referee, "Start session 3")

    def tap(label):
        plan.get_by_role("button", name=starting(label)).click()

    # The first scene: words, a link that opens in place, a picture and a called roll.
    expect(plan.get_by_text("Xyzzy fog rolls in.")).to_be_visible()
    follow(plan, "Dock thug")
    expect(tray(referee)).to_contain_text("referees only")
    referee.keyboard.press("Escape")
    tap("Show The torn chart")
    for page in (ann, bob, television):
        expect(page.get_by_role("img", name=re.compile("The torn chart")).first).to_be_visible()
    expect(referee.get_by_role("region", name="On the television")).to_contain_text("torn chart")
    press(referee, "Put away")
    tap("Call for Guile")
    for player in (ann, bob):
        roll_real_dice(player)
    expect(referee.get_by_text("2 of 2 answered")).to_be_visible()
    press(referee, "Done")
    tap(f"Played: {SCENES[0]}")

    # The second: a condition, and a fight that starts in one tap and is played where it appears.
    press(referee, "Conditions")
    tray(referee).get_by_role("checkbox", name="Joe").check()
    tray(referee).get_by_label("Condition", exact=True).fill("Winded")
    press(tray(referee), "Impose it")
    expect(card(referee, "Joe")).to_contain_text("Winded")
    expect(ann.get_by_role("main")).to_contain_text("Winded")
    tap("Fight Dock Thug ×2")
    expect(action.get_by_role("listitem", name="Dock Thug 2")).to_be_visible()
    expect(television.get_by_role("main")).to_contain_text("Dock Thug")
    press(referee, "Lock the round")
    expect(action).to_contain_text("Edge 0 acts")
    action.get_by_text("Manage").click()
    press(action, "End this fight now")
    press(referee, "Yes")
    expect(action.get_by_role("table", name=starting("Difficulty"))).to_be_visible()
    tap(f"Played: {SCENES[1]}")

    tap("Pay 75 dollars each")
    expect(latest(bob)).to_contain_text(re.compile(r"Joe gains \$75.*Sam gains \$75"))
    tap(f"Played: {SCENES[2]}")

    # The night ends before the fourth.
    expect(plan.get_by_role("button", name=f"Edit the scene: {SCENES[3]}")).to_be_visible()
    end_session(referee, 3)
    expect(plan.get_by_role("listitem")).to_have_text(
        [re.compile(f"{SCENES[3]}.*Carried over", re.DOTALL)]
    )
    assert left == []

    for page, so_far in zip((ann, bob, television), bytes_of, strict=True):
        expect(page.locator("body")).to_contain_text("Session 3 ends")
        heard = so_far()
        assert "The torn chart" in heard
        assert not re.search("xyzzy|press/|Carried over", heard, re.IGNORECASE)
