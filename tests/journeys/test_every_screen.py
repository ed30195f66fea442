"""Each screen fits a small phone and passes axe, in both themes."""

from urllib.parse import urlsplit

import pytest
from django.urls import resolve
from playwright.sync_api import expect

from tests.support import page_weight
from tests.support.browser.inspection import faults
from tests.support.browser.moves import gauge, go, press, tray, weapon
from tests.support.server import Phone

BUILDER = ["name", "focus", "class", "stat_bonuses", "skill_points", "kit"]
# Links are followed to one page of each route. These are visited whatever is found.
VARIANTS = [f"heroes/new/{step}/" for step in BUILDER]
VARIANTS += ["story/6/", "sessions/7/", "search/?q=zhang", "vessels/dogfight/"]
VARIANTS += ["homebrew/edit/equipment/?entry=revolver", "vessels/2/stations/pilot/"]
VARIANTS += [f"vessels/1/stations/{seat}/" for seat in ("navigator", "engineer")]
VARIANTS += ["heroes/5/", "heroes/3/levels/1/", "heroes/3/levels/3/", "heroes/3/"]
VARIANTS += ["vessels/", "vessels/1/"]
VARIANTS += ["rules/timeline/", "rules/classes/soldier/", "rules/chapters/psyche/", "rules/skills/"]
# The links must lead at least to these.
LANDMARKS = ["", "referee/", "log/", "people/", "sessions/", "archive/", "story/", "story/glance/"]
LANDMARKS += ["rules/", "homebrew/", "television/", "discord/"]
STARTS = {
    "rocketship-empires": ["/", "/sign-in/", *(f"/campaigns/1/{page}" for page in VARIANTS)],
    "lead-or-gold": ["/campaigns/2/"],
}
ADDRESSES = "links => links.map(link => link.pathname + link.search)"


def route_of(path):
    return resolve(urlsplit(path).path).view_name


@pytest.mark.parametrize(("referee", "game"), list(enumerate(STARTS)))
def test_every_page(server, visit, referee, game):
    link = server.links("referee")[referee]
    page, phone = visit(link), Phone(server, link)
    paths, found = list(STARTS[game]), {}
    routes = set(map(route_of, paths))
    for path in paths:
        with phone.stream("GET", path) as answer:
            is_download = "Content-Disposition" in answer.headers
            if is_download or "text/html" not in answer.headers["Content-Type"]:
                continue
        go(page, path)
        found[path] = faults(page)
        for one in page.locator("a[href^='/']").evaluate_all(ADDRESSES):
            if route_of(one) not in routes:
                routes.add(route_of(one))
                paths.append(one)
    assert routes >= {"account", *(route_of(f"/campaigns/1/{one}") for one in LANDMARKS)}
    assert {name: listed for name, listed in found.items() if listed} == {}


def test_trays_and_pages_that_nothing_links_to(server, visit):
    page = visit(server.links("referee")[0])
    go(page, "/nowhere/")
    found = {"error": faults(page)}
    go(page, "/campaigns/1/television/")
    page.goto(page.get_by_label("Television link").input_value())
    found["television"] = faults(page)
    go(page, "/campaigns/1/heroes/3/")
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


@pytest.mark.parametrize("page", page_weight.PAGES)
def test_a_first_visit_is_light(server, browser, page):
    whole_kb, script_kb = page_weight.first_visit(browser, server, page)
    assert 0 < script_kb <= 40
    assert whole_kb <= 200
