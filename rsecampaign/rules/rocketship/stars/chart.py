"""The chart: which lanes join which stars, what is hidden, and the quickest route."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

from ...packs import normalized
from ...refusal import Refusal
from .entries import Charted, Lane, Star, World

LANE_REACH = 9.5
SHORTEST_CRUISE = Decimal("0.2")
# Floats put some whole distances a hair over, which must not cost a day or a lane.
_HAIR = 1e-9


class Route(NamedTuple):
    stars: tuple[Star, ...]
    jumps: tuple[int, ...]
    """The days of each jump."""

    @property
    def days(self) -> int:
        return sum(self.jumps)

    @property
    def fuel(self) -> int:
        return len(self.jumps)


def light_years(one: Star, other: Star) -> float:
    return dist(one.position, other.position)


def cruise_au(start: float, end: float) -> Decimal:
    """The length of a cruise between two distances from a star, where 0 is the star itself."""
    gap = abs(Decimal(str(start)) - Decimal(str(end)))
    return max(gap, SHORTEST_CRUISE) if start and end else gap


def lane_key(one: str, other: str) -> str:
    """How a lane is named among hidden things. Most lanes have no entry, and so no id."""
    return f"lanes:{min(one, other)}+{max(one, other)}"


def hidden_keys(
    stars: Iterable[Star],
    lanes: Collection[Lane],
    worlds: Collection[World],
    rulings: Mapping[str, bool],
) -> frozenset[str]:
    """All that players must not know of, as `list:id`. A star takes its lanes and worlds along.

    `rulings` says what a referee has hidden or revealed, whatever the packs say.
    """
    flags: dict[str, Charted] = {f"stars:{one.id}": one for one in stars}
    flags |= {f"worlds:{one.id}": one for one in worlds}
    flags |= {lane_key(*one.stars): one for one in lanes if not one.retired}
    ruled = {key: entry.hidden for key, entry in flags.items()} | dict(rulings)
    hidden = {key for key, is_hidden in ruled.items() if is_hidden}
    hidden |= {f"worlds:{one.id}" for one in worlds if f"stars:{one.star}" in hidden}
    for lane in lanes:
        ends = {lane_key(*lane.stars), *(f"stars:{end}" for end in lane.stars)}
        if ends & hidden or (lane.retired and lane.hidden):
            hidden.add(f"lanes:{lane.id}")
    return frozenset(hidden)


class Chart:
    """The stars, lanes and worlds that are neither retired nor among the `hidden` keys."""

    def __init__(
        self,
        stars: Iterable[Star],
        lanes: Iterable[Lane] = (),
        worlds: Iterable[World] = (),
        hidden: Collection[str] = (),
    ) -> None:
        self.stars = {s.id: s for s in stars if not (s.retired or f"stars:{s.id}" in hidden)}
        self.worlds = {
            one.id: one
            for one in sorted(worlds, key=lambda world: world.au)
            if one.star in self.stars and not (one.retired or f"worlds:{one.id}" in hidden)
        }
        self._by_x = sorted((star.position, star.id) for star in self.stars.values())
        self._xs = [position[0] for position, _ in self._by_x]
        self._lanes: dict[str, dict[str, int]] = {}
        # Exceptions to the rule of reach: a lane's days, or None where there is no lane.
        self._ruled: dict[str, dict[str, int | None]] = defaultdict(dict)
        for lane in lanes:
            if not lane.retired and all(end in self.stars for end in lane.stars):
                usual = _days(light_years(*(self.stars[end] for end in lane.stars)))
                self._rule(*lane.stars, None if lane.closed else lane.days or usual)
        for key in hidden:
            one, joined, other = key.removeprefix("lanes:").partition("+")
            if joined:
                self._rule(one, other, None)

    def _rule(self, one: str, other: str, days: int | None) -> None:
        self._ruled[one][other] = self._ruled[other][one] = days

    def lanes_from(self, star_id: str) -> dict[str, int]:
        """The days of a jump to each star that a lane joins to this one."""
        if star_id not in self._lanes:
            here, reach = self.stars[star_id].position, LANE_REACH + _HAIR
            band = slice(
                bisect_left(self._xs, here[0] - reach), bisect_right(self._xs, here[0] + reach)
            )
            near: dict[str, int | None] = {
                key: _days(far)
                for there, key in self._by_x[band]
                if (far := dist(here, there)) <= reach
            }
            near |= self._ruled.get(star_id, {}) | {star_id: None}
            self._lanes[star_id] = {key: days for key, days in near.items() if days}
        return self._lanes[star_id]

    @cached_property
    def lanes(self) -> list[tuple[Star, Star, int]]:
        return [
            (star, self.stars[other], days)
            for star in self.stars.values()
            for other, days in self.lanes_from(star.id).items()
            if star.id < other
        ]

    def shows(self, key: str) -> bool:
        """Whether this has the star, world or lane that a hidden key would name."""
        kind, _, name = key.partition(":")
        if kind == "lanes":
            one, _, other = name.partition("+")
            return one in self.stars and other in self.lanes_from(one)
        return name in self.stars if kind == "stars" else kind == "worlds" and name in self.worlds

    @property
    def home(self) -> World | None:
        """Where a new ship is launched, unless another port is chosen."""
        ports = (world for world in self.worlds.values() if world.has_port)
        return self.worlds.get("earth") or next(ports, None)

    def worlds_of(self, star_id: str) -> list[World]:
        return self._systems.get(star_id, [])

    @cached_property
    def _systems(self) -> dict[str, list[World]]:
        systems = defaultdict(list)
        for world in self.worlds.values():
            systems[world.star].append(world)
        return systems

    def star_named(self, name: str) -> Star | None:
        wanted = normalized(name)
        named = (star for star in self.stars.values() if normalized(star.name) == wanted)
        return self.stars.get(wanted) or next(named, None)

    def world_named(self, star_id: str, name: str) -> World | None:
        worlds = self.worlds_of(star_id)
        return next((one for one in worlds if normalized(one.name) == normalized(name)), None)

    def no_lane(self, start: Star, end: Star) -> str:
        far = f"{light_years(start, end):.1f} light-years"
        return f"No lane joins {start.name} to {end.name}, {far} away."

    def route(self, start_id: str, end_id: str) -> Route:
        """The route of fewest days and then of least fuel."""
        best, came_from = self._search(start_id, end_id)
        if end_id in best:
            return self._traced(came_from, end_id)
        start, end = self.stars[start_id], self.stars[end_id]
        nearest = min((self.stars[key] for key in best), key=lambda star: light_years(star, end))
        raise Refusal(
            f"{end.name} cannot be reached from {start.name}: the lanes go no nearer than "
            f"{nearest.name}, {light_years(nearest, end):.1f} light-years from it."
        )

    def reach(self, start_id: str) -> dict[str, tuple[int, int]]:
        """The days and fuel of the route to each star that has one."""
        return self._search(start_id)[0]

    def _search(
        self, start_id: str, end_id: str = ""
    ) -> tuple[dict[str, tuple[int, int]], dict[str, str]]:
        """Dijkstra's method: each star's days and fuel, and the star before it."""
        best, came_from, queue = {start_id: (0, 0)}, dict[str, str](), [(0, 0, start_id)]
        while queue:
            days, fuel, here = heappop(queue)
            if here == end_id:
                break
            if (days, fuel) > best[here]:
                continue
            for there, more in self.lanes_from(here).items():
                cost = (days + more, fuel + 1)
                if there not in best or cost < best[there]:
                    best[there], came_from[there] = cost, here
                    heappush(queue, (*cost, there))
        return best, came_from

    def _traced(self, came_from: Mapping[str, str], end_id: str) -> Route:
        ids = [end_id]
        while ids[-1] in came_from:
            ids.append(came_from[ids[-1]])
        ids.reverse()
        jumps = tuple(self.lanes_from(one)[other] for one, other in pairwise(ids))
        return Route(tuple(self.stars[key] for key in ids), jumps)


def _days(distance: float) -> int:
    return ceil(distance - _HAIR) or 1
