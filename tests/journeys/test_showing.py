"""A map on a phone and the television, and dice landing there."""

import re

from playwright.sync_api import expect

from tests.support.browser.inspection import faults
from tests.support.browser.moves import connected, go, press
from tests.support.server import Phone

CAMPAIGN = "/campaigns/1/"


def test_a_map_is_shown_zoomed_pointed_at_and_folded_away(server, visit):
    rae = Phone(server, server.links("referee")[0])
    television = visit(
        server.url + re.search(r"/tv/[\w-]+/", rae.get(f"{CAMPAIGN}television/").text)[0],
        desktop=True,
    )
    ada = visit(server.links("player")[0])
    go(ada, CAMPAIGN)
    for page in (ada, television):
        connected(page)
    offered = rae.get(f"{CAMPAIGN}showing/tray/").text
    rae.tap(re.search(r'formaction="(\S+)"\s+aria-label="Show Ceres Station', offered)[1])

    picture = ada.get_by_role("img", name="Picture of Ceres Station")
    expect(picture).to_have_js_property("naturalWidth", 1200)
    expect(ada.locator(".viewer-lens")).to_have_attribute("style", re.compile("scale"))
    prompts = ada.get_by_role("region", name="What is next")
    prompts.get_by_role("button").first.click(trial=True)
    assert faults(ada) == []
    width = picture.bounding_box()["width"]
    press(ada, "Zoom in")
    expect(ada.locator(".viewer-lens")).to_have_attribute("style", re.compile(r"scale\(1\.6"))
    box = picture.bounding_box()
    ada.touchscreen.tap(box["x"] + box["width"] * 0.4, box["y"] + box["height"] * 0.7)
    for page in (television, ada):
        pointer = page.locator("svg:has(> .pointer)")
        expect(pointer).to_contain_text("Ada")
        assert round(float(pointer.get_attribute("x").rstrip("%"))) == 40
    assert picture.bounding_box()["width"] > 1.5 * width, "A redraw must leave the zoom alone."

    ada.get_by_text("Fold away").click()
    ada.reload()
    connected(ada)
    expect(ada.get_by_text("Look", exact=True)).to_be_visible()
    rae.tap(f"{CAMPAIGN}showing/away/")
    expect(ada.get_by_role("region", name="Shown to the table")).to_be_hidden()
    expect(television.get_by_role("heading", name="Round 1")).to_be_visible()

    rae.tap(f"{CAMPAIGN}heroes/1/roll/", roll="stat.will", override="yes").raise_for_status()
    expect(television.locator("#landing")).to_contain_text("rolls Will")
    assert television.locator("#landing .die").first.bounding_box()["width"] > 100
