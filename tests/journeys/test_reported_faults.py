"""What users of other sheet tools complain of. These share the demo campaign."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.browser.moves import (
    connected,
    follow,
    gauge,
    go,
    latest,
    notices,
    press,
    shows,
    tab,
    tray,
)

JOE, HANK, SAM = (f"/campaigns/1/heroes/{number}/" for number in (1, 2, 3))


@pytest.fixture
def at(server, visit):
    """Rae referees; Ada plays Joe, Ben plays Hank and Cleo plays Sam."""
    links = dict(
        zip(
            ["rae", "ada", "ben", "cleo"],
            server.links("referee")[:1] + server.links("player")[:3],
            strict=True,
        )
    )

    def open_page(who, path, **options):
        page = visit(links[who], **options)
        go(page, path)
        connected(page)
        return page

    return open_page


def life(page):
    return int(gauge(page, "Life").locator("b").inner_text())


def notes(page):
    return page.get_by_role("textbox", name="Notes")


@pytest.mark.parametrize("saved_yet", [False, True])
def test_my_sentence_survives_the_referee_changing_my_life(at, saved_yet):
    ada, rae = at("ada", JOE), at("rae", JOE)
    if not saved_yet:
        ada.route("**/text/notes/", lambda route: route.abort())
    sentence = f"The butler {saved_yet} has the key"
    notes(ada).fill(sentence)
    for _ in range(4):
        ada.keyboard.press("ArrowLeft")
    expect(
        ada.get_by_text("Saved" if saved_yet else "Not saved yet", exact=saved_yet)
    ).to_be_visible()
    before, scroll = life(ada), ada.evaluate("scrollY")
    press(rae, "Take 1 damage")
    shows(ada, life=before - 1)
    assert ada.evaluate("scrollY") == scroll > 0
    ada.keyboard.type(" brass")
    expect(notes(ada)).to_have_value(sentence.replace("the key", "the brass key"))


def test_two_people_edit_one_field_and_neither_text_vanishes(at):
    ben, rae = at("ben", HANK), at("rae", HANK)
    ben.route("**/text/notes/", lambda route: route.abort())
    notes(ben).fill("Ben's clue")
    notes(ben).blur()
    notes(rae).fill("Rae's secret")
    expect(latest(ben)).to_contain_text("has new notes")
    expect(notes(ben)).to_have_value("Ben's clue")
    ben.unroute("**/text/notes/")
    expect(ben.get_by_role("blockquote")).to_have_text("Rae's secret")
    press(ben, "Keep both")
    expect(notes(rae)).to_have_value("Rae's secret\nBen's clue")


def test_five_quick_taps_count_five_though_an_answer_is_lost(at):
    ben, sent = at("ben", HANK), []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        if len(sent) > 1:
            return route.continue_()
        url = route.request.url.replace("table.test", "127.0.0.1")
        headers = route.request.all_headers() | {"origin": url[: url.index("/campaigns")]}
        headers["cookie"] = "; ".join(f"{c['name']}={c['value']}" for c in ben.context.cookies())
        assert route.fetch(url=url, headers=headers).status == 204
        return route.abort()

    ben.route("**/life/", lose_the_first_answer)
    before = life(ben)
    ben.get_by_role("button", name="Take 1 damage").click(click_count=5)
    shows(ben, life=before - 5)
    expect(ben.locator("[aria-busy]")).to_have_count(0)
    ben.reload()
    assert (life(ben), len(sent), len(set(sent))) == (before - 5, 6, 5)


def test_offline_it_says_so_then_catches_up_and_my_tap_counts_once(at):
    ada, rae = at("ada", JOE), at("rae", JOE)
    before = life(ada)
    ada.context.set_offline(True)
    expect(notices(ada)).to_contain_text("Offline")
    press(ada, "Take 1 damage")
    expect(notices(ada)).to_contain_text("1 tap waiting")
    press(rae, "Take 1 damage")
    shows(rae, life=before - 1)
    assert life(ada) == before
    ada.context.set_offline(False)
    for page in (ada, rae):
        shows(page, life=before - 2)
    expect(notices(ada).get_by_role("status")).to_be_empty()


def test_a_tap_that_waits_too_long_fails_visibly_and_can_be_tried_again(at):
    ada = at("ada", JOE)
    before = life(ada)
    ada.clock.install()
    ada.route("**/life/", lambda route: route.abort())
    press(ada, "Take 1 damage")
    ada.reload()
    expect(notices(ada)).to_contain_text("1 tap waiting")
    ada.clock.fast_forward("05:00")
    expect(notices(ada)).to_contain_text(re.compile(r"1 tap got no answer[\s\S]*Take 1 damage"))
    ada.unroute("**/life/")
    press(ada, "Send all")
    shows(ada, life=before - 1)


def test_a_sleeping_phone_lets_go_of_its_stream_and_catches_up(at):
    ada, rae = at("ada", JOE), at("rae", JOE)
    sleep = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    before = life(ada)
    ada.evaluate(sleep, True)
    press(rae, "Heal 1")
    shows(rae, life=before + 1)
    assert life(ada) == before
    ada.evaluate(sleep, False)
    shows(ada, life=before + 1)


def test_a_stale_token_is_explained_and_what_i_typed_is_kept(at):
    cleo = at("cleo", SAM)
    cleo.context.clear_cookies(name="csrftoken")
    cleo.get_by_role("textbox", name="Background").fill("Typed with a stale token")
    expect(notices(cleo)).to_contain_text("had gone stale")
    expect(cleo.get_by_text("Saved", exact=True)).to_be_visible()
    go(cleo, "/account/")
    cleo.get_by_label("Your name").fill("Cleopatra")
    cleo.context.clear_cookies(name="csrftoken")
    press(cleo, "Save name")
    expect(notices(cleo)).to_contain_text("had gone stale")
    press(cleo, "Save name")
    expect(notices(cleo)).to_contain_text("Name saved")
    expect(cleo.get_by_label("Your name")).to_have_value("Cleopatra")


def test_a_stale_sign_in_is_explained_and_what_i_typed_is_kept(at, server):
    cleo = at("cleo", SAM)
    cleo.context.clear_cookies(name="sessionid")
    notes(cleo).fill("Typed while signed out")
    expect(notices(cleo)).to_contain_text("Your sign-in has expired")
    cleo.goto(server.links("player")[2].replace("127.0.0.1", "table.test"))
    go(cleo, SAM)
    expect(notes(cleo)).to_have_value("Typed while signed out")
    expect(notes(at("rae", SAM))).to_have_value("Typed while signed out")


def test_deleted_in_one_tab_and_edited_in_another(at):
    one, other = at("cleo", SAM), at("cleo", SAM)
    press(one, "Portrait, retire or delete")
    press(tray(one), "Delete")
    expect(notices(other)).to_contain_text("Sam Okonkwo has been deleted")
    notes(other).fill("Last words")
    expect(other.get_by_text("Not saved yet")).to_be_visible()
    press(one, "Bring back")
    expect(notices(other)).not_to_contain_text("has been deleted")
    expect(notes(at("rae", SAM))).to_have_value("Last words")
    tab(one, "Party")
    expect(one.get_by_role("article", name="Sam Okonkwo")).to_have_count(1)


def test_halloween_in_los_angeles_is_still_the_31st_in_berlin(at):
    rae = at("rae", "/campaigns/1/referee/", timezone_id="America/Los_Angeles")
    rae.clock.set_fixed_time(datetime(2026, 11, 1, 6, 30, tzinfo=UTC))
    ada = at("ada", "/campaigns/1/sessions/", timezone_id="Europe/Berlin", locale="de-DE")
    press(rae, "End session")
    press(tray(rae), "Go straight on to session 9")
    press(tray(rae), "Settle it and start session 9")
    press(rae, "Yes")
    expect(ada.get_by_role("listitem").first).to_contain_text("Saturday 31 October 2026")


def test_a_walk_through_ten_pages_and_back_stalls_nothing(at):
    rae = at("rae", "/campaigns/1/")
    for name in ["Referee", "Log", "People", "Party"] * 3:
        tab(rae, name)
        connected(rae)
    follow(rae, "Hurricane Joe Walker")
    connected(rae)
    rae.go_back()
    connected(rae)
    press(at("ada", JOE), "Heal 1")
    expect(latest(rae)).to_contain_text("Hurricane Joe Walker heals 1")
