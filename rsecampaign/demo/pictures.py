"""The demo's portraits and its star chart, drawn from a few shapes."""

import random
from io import BytesIO

from PIL import Image, ImageDraw

from . import story_text

NAVY, CREAM, GOLD, RED, TEAL = "#14213d", "#f6edd6", "#e3b95a", "#c5371a", "#2f6f73"


def as_webp(image: Image.Image) -> bytes:
    """The image as WebP at half size, which smooths the edges."""
    encoded = BytesIO()
    image.reduce(2).save(encoded, "WEBP", method=0)
    return encoded.getvalue()


def _bust(sky: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """Shoulders against a sunburst."""
    image = Image.new("RGB", (600, 600), sky)
    pen = ImageDraw.Draw(image)
    for angle in range(0, 360, 20):
        pen.pieslice((-200, -200, 800, 800), angle, angle + 7, fill=GOLD)
    pen.ellipse((90, 70, 510, 490), fill=sky)
    pen.ellipse((70, 440, 530, 800), fill=NAVY)
    pen.rectangle((265, 360, 335, 470), fill=NAVY)
    return image, pen


def _martian(sky: str, eyes: str) -> bytes:
    image, pen = _bust(sky)
    pen.ellipse((195, 80, 405, 320), fill=NAVY)
    pen.polygon([(201, 240), (399, 240), (325, 420), (275, 420)], fill=NAVY)
    for side in (-1, 1):
        pen.polygon([(300 + side * x, y) for x, y in ((14, 275), (84, 225), (62, 275))], fill=eyes)
        pen.polygon(
            [(300 + side * x, y) for x, y in ((30, 480), (175, 350), (140, 520))], fill=NAVY
        )
    return as_webp(image)


def _warlord() -> bytes:
    image, pen = _bust(RED)
    pen.ellipse((205, 160, 395, 410), fill=NAVY)
    pen.polygon([(160, 150), (300, 95), (440, 150), (390, 235), (210, 235)], fill=NAVY)
    pen.line((205, 205, 395, 205), fill=GOLD, width=12)
    pen.ellipse((315, 250, 370, 305), outline=CREAM, width=8)
    for left in (130, 175, 220):
        pen.arc((left, 420, left + 150, 680), 170, 265, fill=CREAM, width=16)
    return as_webp(image)


def _landlady() -> bytes:
    image, pen = _bust(TEAL)
    pen.ellipse((215, 180, 385, 410), fill=NAVY)
    pen.chord((185, 125, 415, 420), 160, 20, fill=NAVY)
    pen.line((190, 245, 405, 215), fill=RED, width=24)
    pen.chord((274, 335, 326, 372), 0, 180, fill=RED)
    for step in range(-4, 5):
        pen.circle((300 + 20 * step, 520 - 4 * step * step), 9, fill=CREAM)
    return as_webp(image)


def _star_chart() -> bytes:
    image, chance = Image.new("RGB", (1600, 1200), NAVY), random.Random(1920)
    pen = ImageDraw.Draw(image)
    for radius in range(160, 1500, 190):
        pen.circle((1250, 600), radius, outline="#5b5a4e", width=3)
    for _ in range(160):
        place = chance.randrange(1600), chance.randrange(1200)
        pen.circle(place, chance.choice((2, 3, 3, 6)), fill=CREAM)
    course = [(170, 980), (420, 700), (360, 380), (720, 260), (900, 560), (1300, 620)]
    pen.line(course, fill=RED, width=9)
    for star in course:
        pen.circle(star, 36, fill=NAVY, outline=GOLD, width=5)
        pen.circle(star, 15, fill=GOLD)
    tear = [(1150 + chance.randrange(-45, 45), y) for y in range(0, 1201, 50)]
    pen.polygon([*tear, (1600, 1200), (1600, 0)], fill=CREAM)
    return as_webp(image)


def pictures() -> dict[str, bytes]:
    return {
        story_text.ZHANG: _warlord(),
        story_text.ZEV: _martian(RED, GOLD),
        story_text.VIZ: _martian(TEAL, CREAM),
        story_text.LIL: _landlady(),
        story_text.CHART: _star_chart(),
    }
