"""The geometry of the gauges, so that templates need no arithmetic."""

from dataclasses import dataclass
from math import cos, radians, sin

SWEEP = 270


def _point(angle: float, radius: float) -> tuple[float, float]:
    return round(radius * sin(radians(angle)), 1), round(-radius * cos(radians(angle)), 1)


@dataclass(frozen=True)
class Dial:
    """A round gauge, centered on the origin with a radius of 50."""

    value: int
    top: int

    def _angle(self, value: float) -> float:
        return SWEEP * (value / self.top - 0.5)

    @property
    def needle(self) -> int:
        return round(self._angle(min(self.value, self.top)))

    @property
    def ticks(self) -> str:
        angles = map(self._angle, range(self.top + 1))
        return "".join("M{} {}L{} {}".format(*_point(a, 37), *_point(a, 43)) for a in angles)

    @property
    def numerals(self) -> list[tuple[int, float, float]]:
        step = 1 if self.top <= 9 else 2 if self.top <= 16 else 5
        return [(n, *_point(self._angle(n), 28)) for n in range(0, self.top + 1, step)]

    @property
    def red_line(self) -> str:
        start, end = _point(self._angle(0), 41), _point(self._angle(self.top / 5), 41)
        return "M{} {}A41 41 0 0 1 {} {}".format(*start, *end)


def boxes(left: int, full: int) -> list[bool]:
    return [place < left for place in range(full)]


def blocks(left: int, full: int, size: int) -> list[list[bool]]:
    track = boxes(left, full)
    return [track[start : start + size] for start in range(0, full, size)]
