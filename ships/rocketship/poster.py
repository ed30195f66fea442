"""The chart as a drawing: what `rocketship/chart/poster.html` needs, for one audience."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.stars.chart import Chart, lane_key
from rsecampaign.rules.rocketship.stars.entries import UNCLAIMED, Star
from rsecampaign.rules.rocketship.stars.layout import lay_out, sheets_for
from rsecampaign.rules.rocketship.stars.legs import jumps_in

from .charts import chart_of
from .convoys import convoys
from .fleet import fleet_to_render

LEFT, TOP, WIDTH, HEIGHT = 150, 125, 1090, 695
"""The box that the stars fill, on a poster 1400 wide and 1120 tall."""
POSTER_WIDTH, OVERHANG = 1400, 110
MOST_IN_THE_KEY, SHIPS_AT_A_STAR = 12, 3
# Each has an ink in chart.css. Any other power gets one of the spare inks.
POWERS = (
    "League of Nations",
    "British Star Empire",
    "American Federal Territories",
    "The Reich",
    "Soviet Union",
    "Japan",
    "China",
    "Martian Hegemony",
    "Free ports",
    UNCLAIMED,
)
SPARE_INKS = 4


def ink_of(power: str) -> str:
    spare = len(POWERS) + zlib.crc32(power.encode()) % SPARE_INKS
    return f"ink-{POWERS.index(power) if power in POWERS else spare}"


class Mark(NamedTuple):
    star: Star
    x: int
    y: int
    ink: str
    hidden: bool
    has_full_port: bool


class Pennant(NamedTuple):
    name: str
    x: int
    y: int
    lean: int = 0
    """Which way it flies from its star: -1 left, 1 right, or 0 evenly."""

    @property
    def width(self) -> int:
        return 56 + 11 * len(self.name)

    @property
    def left(self) -> int:
        return (self.lean * (self.width - 50) - self.width) // 2

    def covers(self, mark: Mark) -> int:
        """How much it hides of a star and its name, along their width."""
        reach = max(25, 7 * len(mark.star.name)) if self.y > mark.y + 15 else 25
        start = self.x + self.left
        overlap = min(start + self.width, mark.x + reach) - max(start, mark.x - reach)
        return max(0, overlap) if -40 < self.y - mark.y < 70 else 0


@lru_cache(maxsize=64)
def _spots(chart: Chart) -> dict[str, tuple[int, int]]:
    size = sheets_for(len(chart.stars))
    spots = lay_out(chart.stars.values(), WIDTH * size, HEIGHT * size)
    return {key: (round(x), round(y)) for key, (x, y) in spots.items()}


class Poster:
    left, top = LEFT, TOP

    def __init__(self, campaign: Campaign, *, referee: bool = False) -> None:
        self.chart, self.known = chart_of(campaign, referee=referee), chart_of(campaign)
        self.fleet, self.spots = fleet_to_render(campaign), _spots(self.chart)
        self.scale = round(1 / sheets_for(len(self.spots)), 4)

    @cached_property
    def marks(self) -> list[Mark]:
        return [
            Mark(
                star,
                *self.spots[star.id],
                ink_of(star.power),
                star.id not in self.known.stars,
                any(world.port == "full" for world in self.chart.worlds_of(star.id)),
            )
            for star in self.chart.stars.values()
        ]

    def _path(self, pairs: Iterable[Iterable[str]]) -> str:
        return "".join("M{} {}L{} {}".format(*self.spots[a], *self.spots[b]) for a, b in pairs)

    def _lanes(self, *, known: bool) -> str:
        pairs = ((one.id, other.id) for one, other, _ in self.chart.lanes)
        return self._path(pair for pair in pairs if self.known.shows(lane_key(*pair)) == known)

    @property
    def lanes(self) -> str:
        return self._lanes(known=True)

    @property
    def hidden_lanes(self) -> str:
        return self._lanes(known=False)

    @property
    def track(self) -> str:
        flown = (pair for one in self.fleet.ships for pair in one.where.track)
        return self._path(pair for pair in flown if self.chart.shows(lane_key(*pair)))

    @property
    def courses(self) -> str:
        return "".join(
            self._path(pairwise([one.lead.where.star, *(j.star.id for j in jumps_in(one.legs))]))
            for one in convoys(self.fleet)
            if not one.lost
        )

    @property
    def pennants(self) -> Iterator[Pennant]:
        names = defaultdict(list)
        for one in sorted(self.fleet.ships, key=lambda one: not one.crew):
            if one.where.star in self.spots:
                names[one.where.star].append(one.name if len(one.name) < 22 else f"{one.name:.20}…")
        for star_id, here in names.items():
            if (more := len(here) - SHIPS_AT_A_STAR + 1) > 1:
                here[SHIPS_AT_A_STAR - 1 :] = [f"{more} more"]
            x, y = self.spots[star_id]
            for number, name in enumerate(here):
                ways = (Pennant(name, x, y - 46 - 33 * number, lean) for lean in (0, 1, -1))
                yield min(ways, key=self._in_the_way)

    def _in_the_way(self, pennant: Pennant) -> tuple[bool, int]:
        start = pennant.x + pennant.left
        overhangs = start < -OVERHANG or start + pennant.width > WIDTH / self.scale + OVERHANG
        return overhangs, sum(map(pennant.covers, self.marks))

    @property
    def focus(self) -> str:
        """Where a narrow screen starts, as a fraction of the poster's width."""
        x = next((one.x for one in self.pennants), WIDTH / self.scale / 2)
        return f"{(LEFT + x * self.scale) / POSTER_WIDTH:.3f}"

    @property
    def key(self) -> list[tuple[str, str, int, int]]:
        """Each power that holds a star, with its ink and its place in the key."""
        held = dict.fromkeys(star.power for star in self.chart.stars.values())
        powers = [*(p for p in POWERS if p in held), *(p for p in held if p not in POWERS)]
        return [
            (power, ink_of(power), number // 6 * 290, number % 6 * 26)
            for number, power in enumerate(powers[:MOST_IN_THE_KEY])
        ]
