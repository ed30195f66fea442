"""A called roll, a secret one and its revealing, with a television in the room."""

from playwright.sync_api import expect

from tests.support.browser.moves import card, connected, gauge, go, latest, press, shows, tab, tray

JOE = "Hurricane Joe Walker"


def test_a_call_a_secret_and_a_television(server, visit):
    rae = visit(server.links("referee")[0], desktop=True)
    ada, ben = (visit(link) for link in server.links("player")[:2])
    for page in (ada, ben):
        go(page, "/campaigns/1/")
        connected(page)
    go(rae, "/campaigns/1/")
    tab(rae, "Television")
    television = visit(rae.get_by_label("Television link").input_value(), desktop=True)
    connected(television)
    on_television = television.get_by_role("region", name="Latest at the table")
    expect(card(television, JOE)).to_be_in_viewport(ratio=1)

    tab(rae, "Referee")
    press(rae, "Call for a roll")
    tray(rae).get_by_label("Skill or stat").select_option(label="Guile")
    for box in tray(rae).get_by_role("checkbox").all():
        box.uncheck()
    tray(rae).get_by_role("checkbox", name=JOE).check()
    tray(rae).get_by_label("Referee (blind)").check()
    press(rae, "Call for it")
    expect(tray(ada).get_by_role("heading")).to_have_text("Guile")
    expect(tray(ada).get_by_role("radio", name="Dicey")).to_be_disabled()
    expect(tray(ada)).to_contain_text("only the referee sees the dice")
    tray(ada).get_by_role("button", name="Roll").click()
    expect(tray(ada)).to_contain_text("Only the referee knows")
    expect(rae.get_by_role("region", name="What is next")).to_contain_text("1 of 1 answered")

    life = int(gauge(card(rae, JOE), "Life").locator("b").inner_text())
    press(card(rae, JOE), "Take 1 damage")
    expect(card(television, JOE)).to_contain_text(f"{life - 1} of")
    for page in (ada, ben):
        shows(card(page, JOE), life=life - 1)
    for page in (ada, ben, television):
        expect(page.locator("body")).not_to_contain_text("Guile")
    expect(tray(ben)).to_be_hidden()
    rae.get_by_role("button", name=f"Reveal: {JOE} rolls Guile").click()
    for shown in (latest(ben), on_television):
        expect(shown).to_contain_text(f"Revealed: {JOE} rolls Guile (Hard Boiled)")

    tab(rae, "Television")
    press(rae, "Revoke this link")
    expect(television.get_by_text("has been revoked")).to_be_visible()
    expect(card(television, JOE)).to_have_count(0)
