"""PDFs made by Chromium from the dark theme, with backgrounds off."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from rsecampaign.campaigns.texts import version_of
from tests.support.browser.moves import follow, go, tab
from tests.support.samples import BOOK
from tests.support.server import Phone

POINTS = {"A4": (595, 842), "Letter": (612, 792), "Tabloid": (1224, 792)}
PIXELS_A_MM = 96 / 25.4
ITEMS = [f"Souvenir {number} from the canals of Mars" for number in range(40)]
NOTES = " ".join(f"Clue {number} leads to Ceres." for number in range(210))
ONE_PAGE = {
    "Lord Dragon": ("Ruthlessness", "Lasting penalties"),
    "A blank sheet": ("Virtues", "Lasting penalties"),
    "The Queen's Displeasure": ("Structure", "Ship combat"),
    "A blank ship": ("Structure", "Ship combat"),
}
SMALLEST_TEXT = """leaves => Math.min(...[...leaves.querySelectorAll("*")]
    .filter(one => [...one.childNodes].some(part => part.nodeType == 3 && part.data.trim()))
    .map(one => parseFloat(getComputedStyle(one).fontSize) * 0.75))"""


class Printed:
    def __init__(self, page, paper="A4"):
        page.evaluate("document.fonts.ready")
        made = page.pdf(format=paper, prefer_css_page_size=True, print_background=False)
        self.pages = list(pypdfium2.PdfDocument(made))
        self.texts = [" ".join(one.get_textpage().get_text_range().split()) for one in self.pages]
        self.text = " ".join(self.texts)

    def check(self, paper):
        for page in self.pages:
            assert page.get_size() == pytest.approx(POINTS[paper], abs=1.5)
            width, height = page.get_size()
            text, picture = page.get_textpage(), page.render(scale=2).to_pil().convert("L")
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                # A line that a page break has cut runs into the margin.
                assert min(left, bottom, width - right, height - top) > 18
                box = (left, height - top, right, height - bottom)
                darkest, _ = picture.crop([round(2 * side) for side in box]).getextrema()
                assert right - left < 8 or darkest < 140, text.get_text_bounded(
                    left, bottom, right, top
                )

    def has(self, *phrases):
        return all(phrase.lower() in self.text.lower() for phrase in phrases)


@pytest.fixture
def rae(server, visit):
    return visit(server.links("referee")[0], desktop=True, color_scheme="dark")


def test_a_crowded_sheet_is_whole_on_either_paper(server, rae):
    ada = Phone(server, server.links("player")[0])
    for name in ITEMS:
        ada.tap("/campaigns/1/heroes/1/gear/add/", name=name, quantity=1).raise_for_status()
    assert len(NOTES) > 5000
    saved = ada.tap("/campaigns/1/characters/1/text/notes/", text=NOTES, version=version_of(""))
    saved.raise_for_status()
    follow(rae, "The Claw of Khibor Zhang")
    tab(rae, "Print")
    follow(rae, "Hurricane Joe Walker")
    for paper in ("A4", "Letter"):
        printed = Printed(rae, paper)
        printed.check(paper)
        assert printed.has("Hurricane Joe Walker", "True Child of Cane", NOTES, *ITEMS)
        assert all(skill.label in printed.texts[0] for skill in BOOK.skills.values())


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_blank_sheets_and_lead_or_gold(server, visit, rae, paper):
    go(rae, "/campaigns/1/print/sheet/")
    blank = Printed(rae, paper)
    blank.check(paper)
    assert (len(blank.pages), blank.has("Pistols", "Shticks", "Gear")) == (2, True)
    gold = visit(server.links("referee")[1], desktop=True, color_scheme="dark")
    go(gold, "/campaigns/2/print/")
    for link, words in ONE_PAGE.items():
        follow(gold, link)
        printed = Printed(gold, paper)
        printed.check(paper)
        assert (len(printed.pages), printed.has(*words)) == (1, True)
        follow(gold, "Back")


def test_each_packet_has_a_cover_and_a_page_for_each_station(rae):
    for packet in BOOK.packets.values():
        go(rae, f"/campaigns/1/print/packet/{packet.id}/?secrets=yes")
        printed = Printed(rae)
        printed.check("Tabloid")
        cover, *panels, log = printed.texts
        assert (packet.name in cover, "The hold" in log) == (True, True)
        assert len(panels) == len(packet.stations), packet.id
        assert all(seat.name in panel for seat, panel in zip(packet.stations, panels, strict=True))
        sides = rae.locator(".die-space").evaluate_all(
            "spaces => spaces.flatMap(one => [one.clientWidth, one.clientHeight])"
        )
        assert min(sides) >= 16 * PIXELS_A_MM


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_packet_fits_small_paper_without_shrinking(rae, paper):
    for what in ("ship/1", *(f"packet/{packet}" for packet in BOOK.packets)):
        go(rae, f"/campaigns/1/print/{what}/?paper=a4&secrets=yes")
        printed = Printed(rae, paper)
        printed.check(paper)
        assert rae.locator(".leaves").evaluate(SMALLEST_TEXT) > 7.99
        sides = rae.locator(".die-space").evaluate_all("all => all.map(one => one.clientWidth)")
        assert min(sides) >= 16 * PIXELS_A_MM
        # Anything too wide for the paper would make the browser shrink the whole page.
        leaves = rae.locator(".leaf, .fitting")
        assert leaves.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")


def test_a_phones_preview_is_the_page_scaled_down(server, visit):
    phone = visit(server.links("referee")[0])
    for what in ("sheet/1/", "ship/1/", "ship/1/?paper=a4", "chronicle/"):
        go(phone, f"/campaigns/1/print/{what}")
        leaves = phone.locator(".leaves")
        expect(leaves).to_have_attribute("style", re.compile("--fit"))
        expect(leaves).to_have_css("zoom", "1")
        box, desk = leaves.bounding_box(), phone.locator(".desk").bounding_box()
        assert (box["x"], box["width"]) == pytest.approx((12, 336), abs=1)
        assert desk["height"] == pytest.approx(box["height"] + 24, abs=2)


def test_cards_and_the_chronicle(rae):
    go(rae, "/campaigns/1/print/cards/All/")
    for paper in ("A4", "Letter"):
        cards = Printed(rae, paper)
        cards.check(paper)
        assert len(cards.pages) == 5
        assert cards.has(*(card.name for card in BOOK.maneuvers.values()))
    assert rae.locator(".cut > div").evaluate_all(
        "cards => cards.every(one => one.scrollHeight <= one.clientHeight)"
    )
    go(rae, "/campaigns/1/print/chronicle/")
    booklet = Printed(rae)
    booklet.check("A4")
    assert booklet.has("Serial 1 Mutiny on Ceres Station", "Session 2: Eleven Minutes", "Dutch Lil")
