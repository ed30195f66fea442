"""The route finder, on a homebrew chart of 500 stars."""

import random
import time
from statistics import median

from rsecampaign.rules.rocketship.stars.chart import Chart
from rsecampaign.rules.rocketship.stars.entries import Star

STARS, SIDE = 500, 50
"""A cube this many light-years across holds them about as thickly as the real near stars lie."""


def route_across(rounds):
    """From corner to corner, on a new chart each time, so that finding the lanes is counted."""
    chance = random.Random(1936)
    stars = [
        Star(id=f"s{n}", name=f"Star {n}", **{axis: chance.uniform(0, SIDE) for axis in "xyz"})
        for n in range(STARS)
    ]
    start, *_, end = sorted(stars, key=lambda star: sum(star.position))
    times = []
    for _ in range(rounds):
        began = time.perf_counter()
        route = Chart(stars).route(start.id, end.id)
        times.append((time.perf_counter() - began) * 1000)
    return {"route_ms": median(times), "route_stars": STARS, "route_jumps": route.fuel}
