"""A referee who has prepared nothing, on a phone. Each step's taps are all that it takes."""

from playwright.sync_api import expect

from tests.support.browser.moves import connected, go, latest, press, tray


def test_pay_a_name_and_a_fight_take_few_taps(server, visit):
    rae = visit(server.links("referee")[0])
    go(rae, "/campaigns/1/heroes/fight/")
    connected(rae)
    rae.get_by_text("Manage").click()
    press(rae, "End this fight now")
    press(rae, "Yes")
    expect(latest(rae)).to_contain_text("The fight is over")
    go(rae, "/campaigns/1/referee/")
    connected(rae)

    press(rae, "Pay or loot")
    expect(tray(rae).get_by_label("Dollars")).to_be_focused()
    rae.keyboard.type("50")
    press(rae, "Pay each")
    expect(latest(rae)).to_contain_text("Sam Okonkwo gains $50")

    press(rae, "Random tables")
    press(rae, "Martian names")
    name = tray(rae).locator(".outcome").inner_text()
    press(rae, "Add to the cast")
    expect(latest(rae)).to_contain_text(f"Enter {name}")

    press(rae, "Quick fight")
    tray(rae).get_by_label("Bilge Rat").check()
    tray(rae).get_by_label("×3").check()
    expect(tray(rae).get_by_role("status")).to_contain_text("A pushover")
    press(rae, "Fight!")
    expect(latest(rae)).to_contain_text("Bilge Rat 3")
