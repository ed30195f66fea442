"""The demo's two maps: drawn from a few shapes, pinned, shown to the table and put away."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.pictures import Pixels
from rsecampaign.campaigns.taps import tapping
from rsecampaign.showing import actions
from rsecampaign.showing.models import SPAN
from rsecampaign.showing.pins import add_pin
from rsecampaign.story.actions.pages import set_picture

from . import story_text
from .pictures import CREAM, GOLD, NAVY, TEAL, as_webp

WIDTH, HEIGHT = 2400, 1600
INK, SAND, SEA = "#2a1a0e", "#e6d5ac", "#b4c4ad"


class Spot(NamedTuple):
    label: str
    x: int
    y: int
    target: str = ""
    hidden: bool = False

    @property
    def pixel(self) -> tuple[int, int]:
        return self.x * WIDTH // SPAN, self.y * HEIGHT // SPAN


STATION = [
    Spot("The Blue Comet", 500, 500, story_text.LIL),
    Spot("Airlock Four", 230, 330),
    Spot("The ore docks", 740, 270),
    Spot("The Martian legation", 720, 700, story_text.VIZ),
    Spot("A private berth", 330, 760, "Mar'don"),
    Spot("The rifle cache", 460, 220, hidden=True),
]
HARBOR = [
    Spot("Vane's anchorage", 560, 560, "Captain Vane"),
    Spot("The gallows", 300, 260),
    Spot("The wreck market", 210, 620),
    Spot("Where the box was found", 820, 250, "The Hollow Regent"),
]


def add_station(referee: Member) -> None:
    _chart(referee, "Ceres Station", _station(), STATION)
    with tapping(referee) as tap:
        actions.set_title(tap, title="Out of the Sun", subtitle="Three blips, and closing fast")


def add_harbor(referee: Member) -> None:
    _chart(referee, "Gallows Roads", _harbor(), HARBOR)


def _chart(referee: Member, title: str, picture: bytes, spots: Sequence[Spot]) -> None:
    pages = {page.title: page for page in referee.campaign.pages.all()}
    place = pages[title]
    with tapping(referee) as tap:
        set_picture(tap, page=place, pixels=Pixels(picture))
    for label, x, y, target, hidden in spots:
        with tapping(referee) as tap:
            leads_to = pages[target] if target else None
            add_pin(tap, place=place, x=x, y=y, label=label, target=leads_to, hidden=hidden)
    with tapping(referee) as tap:
        actions.show(tap, page=place)
    with tapping(referee) as tap:
        actions.put_away(tap)


def _coast(x: int, y: int, wide: float, tall: float, seed: int) -> list[tuple[float, float]]:
    """A ragged oval. The same seed gives the same shape at any size."""
    chance = random.Random(seed)
    waves = [(n, chance.uniform(0, math.tau), 0.2 / n) for n in (3, 5, 8, 13, 21, 34)]
    angles = (step * math.tau / 240 for step in range(241))
    return [
        (x + wide * reach * math.cos(angle), y + tall * reach * math.sin(angle))
        for angle in angles
        for reach in [1 + sum(size * math.sin(n * angle + phase) for n, phase, size in waves)]
    ]


def _station() -> bytes:
    image, chance = Image.new("RGB", (WIDTH, HEIGHT), NAVY), random.Random(1936)
    pen = ImageDraw.Draw(image)
    for _ in range(200):
        pen.circle((chance.randrange(WIDTH), chance.randrange(HEIGHT)), 3, fill=CREAM)
    pen.polygon(_coast(1200, 800, 980, 690, 4), fill="#3b4763")
    for size in (1, 0.9, 0.78):
        pen.line(_coast(1200, 800, 980 * size, 690 * size, 4), fill="#8792ad", width=4)
    # The secret spots are left off the drawing.
    hub, *domes = (spot.pixel for spot in STATION[:4])
    pen.circle(hub, 330, outline=GOLD, width=16)
    for dome in domes:
        pen.line((hub, dome), fill=GOLD, width=44)
        pen.line((hub, dome), fill=NAVY, width=24)
    for middle, radius in [(hub, 190), *((dome, 120) for dome in domes)]:
        pen.circle(middle, radius, fill=TEAL, outline=GOLD, width=10)
        pen.circle(middle, radius * 0.65, outline=CREAM, width=4)
    return as_webp(image)


def _harbor() -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), SEA)
    pen, rose = ImageDraw.Draw(image), (1980, 1220)

    def bearing(point: float, length: float) -> tuple[float, float]:
        angle = point * math.tau / 16
        return rose[0] + length * math.sin(angle), rose[1] - length * math.cos(angle)

    for point in range(16):
        pen.line((rose, bearing(point, 2600)), fill="#8d9c86", width=3)
    islands = [(260, 760, 560, 900, 1), (900, 200, 640, 340, 2), (1960, 400, 220, 150, 3)]
    for margin, color in ((70, "#c3cfb4"), (36, "#d2d8b8"), (6, INK), (0, SAND)):
        for x, y, wide, tall, seed in islands:
            pen.polygon(_coast(x, y, wide + margin, tall + margin, seed), fill=color)
    for x, y in ((200, 420), (290, 500), (160, 580), (1000, 170), (1110, 220), (250, 1300)):
        pen.line(((x - 50, y + 40), (x, y - 30), (x + 50, y + 40)), fill=INK, width=5)
    pen.circle(rose, 130, outline=INK, width=4)
    for point in (2, 6, 10, 14, 0, 4, 8, 12):
        tip = bearing(point, 140 if point % 4 else 230)
        pen.polygon([rose, tip, bearing(point + 2, 44)], fill=INK)
        pen.polygon([rose, tip, bearing(point - 2, 44)], fill=SAND, outline=INK, width=3)
    return as_webp(image)
