"""The demo's star chart, drawn from a few shapes."""

import random
from io import BytesIO

from PIL import Image, ImageDraw

NAVY, CREAM, GOLD, RED, TEAL = "#14213d", "#f6edd6", "#e3b95a", "#c5371a", "#2f6f73"


def as_webp(image: Image.Image) -> bytes:
    """The image as WebP at half size, which smooths the edges."""
    encoded = BytesIO()
    image.reduce(2).save(encoded, "WEBP", method=0)
    return encoded.getvalue()


def star_chart() -> bytes:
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
