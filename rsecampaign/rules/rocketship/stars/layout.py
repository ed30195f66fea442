"""Flattening the stars onto paper, with room for each one's name."""

from collections import defaultdict
from collections.abc import Collection
from itertools import product
from math import cos, hypot, radians, sin, sqrt

from .entries import Star

Point = tuple[float, float]
# Of all views, this one leaves the built-in stars least in each other's way.
TURN, TILT = radians(60), radians(-20)
ROOM = (190, 112)
"""The width and height of the oval that each star keeps to itself."""
STARS_A_SHEET, NUDGES = 30, 2400


def sheets_for(stars: int) -> float:
    """How many times as wide and as tall as usual the paper must be."""
    return max(1, sqrt(stars / STARS_A_SHEET))


def lay_out(stars: Collection[Star], width: float, height: float) -> dict[str, Point]:
    """Each star's spot within a box. Stars that would overlap are nudged apart."""
    if not stars:
        return {}
    across, down = zip(*map(_projected, stars), strict=True)
    spots = [list(spot) for spot in zip(_fit(across, width), _fit(down, height), strict=True)]
    for _ in range(max(8, NUDGES // max(len(spots), STARS_A_SHEET))):
        _nudge(spots)
        spots = [[min(max(x, 0), width), min(max(y, 0), height)] for x, y in spots]
    return {star.id: (x, y) for star, (x, y) in zip(stars, spots, strict=True)}


def _projected(star: Star) -> Point:
    depth = star.x * cos(TURN) + star.y * sin(TURN)
    return star.y * cos(TURN) - star.x * sin(TURN), depth * sin(TILT) - star.z * cos(TILT)


def _fit(values: Collection[float], length: float) -> list[float]:
    least, spread = min(values), max(values) - min(values)
    return [(value - least) / spread * length if spread else length / 2 for value in values]


def _nudge(spots: list[list[float]]) -> None:
    wide, tall = ROOM
    cells: dict[tuple[int, int], list[list[float]]] = defaultdict(list)
    for number, spot in enumerate(spots):
        column, row = int(spot[0] // wide), int(spot[1] // tall)
        for cell in product(range(column - 1, column + 2), range(row - 1, row + 2)):
            for other in cells[cell]:
                x, y = (spot[0] - other[0]) / wide, (spot[1] - other[1]) / tall
                if not (x or y):
                    x, y = cos(number) / 100, sin(number) / 100
                if (gap := hypot(x, y)) < 1:
                    push = (1 - gap) / gap / 2
                    spot[:] = spot[0] + x * push * wide, spot[1] + y * push * tall
                    other[:] = other[0] - x * push * wide, other[1] - y * push * tall
        cells[column, row].append(spot)
