"""Each screen fits a small phone and passes axe, in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .. import weighing
from ..serving import Phone
from .moves import connected, gauge, go, press, tray, weapon

BUILDER = ["name", "focus", "class", "stat_bonuses", "skill_points", "kit"]
IN_THE_CAMPAIGN = ["", "referee/", "log/", "people/", "sessions/", "archive/"]
IN_THE_CAMPAIGN += ["story/", "story/6/", "story/glance/", "sessions/7/", "search/?q=zhang"]
IN_THE_CAMPAIGN += ["vessels/", "vessels/dogfight/", "vessels/1/", "vessels/2/stations/pilot/"]
IN_THE_CAMPAIGN += [f"vessels/1/stations/{seat}/" for seat in ("navigator", "engineer")]
IN_THE_CAMPAIGN += ["rules/", "homebrew/", "homebrew/edit/equipment/?entry=revolver"]
IN_THE_CAMPAIGN += ["heroes/5/", "heroes/3/levels/1/", "heroes/3/levels/3/", "heroes/3/"]
PAGES = ["/", "/account/", "/sign-in/", "/nowhere/"]
PAGES += [f"/campaigns/1/heroes/new/{step}/" for step in BUILDER]
PAGES += [f"/campaigns/1/{page}" for page in IN_THE_CAMPAIGN]


def faults(page):
    violations = Axe().run(page).response["violations"]
    found = [(v["id"], [node["target"] for node in v["nodes"]][:3]) for v in violations]
    return found + ["sideways scroll"] * page.evaluate("document.documentElement.scrollWidth > 360")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_screen(server, visit, theme):
    page = visit(server.links("referee")[0], color_scheme=theme, reduced_motion="reduce")
    go(page, "/campaigns/1/television/")
    found = {"television link": faults(page)}
    page.goto(page.get_by_label("Television link").input_value())
    found["television"] = faults(page)
    for path in PAGES:
        go(page, path)
        found[path] = faults(page)
    for name, opens in {
        "roll": lambda: weapon(page, "Submachine gun"),
        "life": lambda: gauge(page, "Life").click(),
        "numbers": lambda: gauge(page, "Logic").click(),
        "manage": lambda: press(page, "Portrait, retire or delete"),
        "add": lambda: press(page, "Add an item"),
        "item": lambda: press(page, "Rifle 5 loaded, 20 spare"),
    }.items():
        opens()
        expect(tray(page).get_by_role("heading")).not_to_have_text("One moment…")
        found[name] = faults(page)
        page.keyboard.press("Escape")
    assert {name: listed for name, listed in found.items() if listed} == {}


def test_a_phone_stays_awake_until_the_session_ends(server, visit):
    rae = visit(server.links("referee")[0])
    # Plain http has no such API, so this stands in for the browser's.
    rae.add_init_script(
        """navigator.wakeLock = {request: async () => {
            document.documentElement.dataset.lit = "yes";
            return {release: async () => { document.documentElement.dataset.lit = "no"; }};
        }}"""
    )
    go(rae, "/campaigns/1/")
    expect(rae.locator("html")).to_have_attribute("data-lit", "yes")
    connected(rae)
    assert Phone(server, server.links("referee")[0]).tap("/campaigns/1/sessions/8/end/").is_success
    expect(rae.locator("html")).to_have_attribute("data-lit", "no")


@pytest.mark.parametrize("page", weighing.PAGES)
def test_a_first_visit_is_light(server, browser, page):
    whole_kb, script_kb = weighing.first_visit(browser, server, page)
    assert 0 < script_kb <= 40
    assert whole_kb <= 200
