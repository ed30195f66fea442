"""A voyage as legs, worked out afresh from where the ships are, such as after a mishap."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from ...refusal import Refusal, objections
from ..ships.voyage import DAY, MANEUVER_HOURS, Voyage, berth_at
from .chart import SHORTEST_CRUISE, Chart, cruise_au
from .entries import Star, World


class Step(StrEnum):
    CRUISE = "cruise"
    JUMP = "jump"
    UPKEEP = "upkeep"
    LAND = "land"


class Leg(NamedTuple):
    step: Step
    star: Star
    world: World | None = None
    """With `star`, where the leg ends."""
    hours: int = 0
    au: Decimal = Decimal(0)
    delay: int = 0
    """Hours before a cruise can start: to clear the planet, and for the drive to recharge."""

    @property
    def key(self) -> str:
        return f"{self.step}-{(self.world or self.star).id}"

    @property
    def words(self) -> str:
        place = (self.world or self.star).name
        match self.step:
            case Step.CRUISE:
                return f"Cruise {self.au.normalize():f} AU to {place}"
            case Step.JUMP:
                return f"Jump to {place}"
            case Step.UPKEEP:
                return "Roll upkeep"
        return f"Dock at {place}" if berth_at(self.world) == "port" else f"Land on {place}"


def plot(chart: Chart, ships: Sequence[Voyage], star: Star, world: World | None) -> list[Leg]:
    """The legs that take ships, which are all in one place, to a star or down to its world."""
    ship, where = ships[0].ship, ships[0].where
    if where.star not in chart.stars:
        raise Refusal(f"{ship.name} is not on the chart, so no course can be laid from there.")
    if replace(where, bound_star=star.id, bound_world=world.id if world else "").has_arrived:
        raise Refusal(f"{ship.name} is already there.")
    route = chart.route(where.star, star.id)
    near = ship.book.worlds.get(where.world)
    out, delay = near.au if near else where.au, max(one.delay for one in ships)

    def cruise(star: Star, world: World | None) -> Leg:
        au = cruise_au(out, world.au if world else 0) or SHORTEST_CRUISE
        return Leg(Step.CRUISE, star, world, max(one.cruise_hours(au) for one in ships), au, delay)

    legs = [Leg(Step.UPKEEP, route.stars[0])] if any(s.where.upkeep_due for s in ships) else []
    if (route.jumps or not world) and where.berth != "star":
        legs.append(cruise(route.stars[0], None))
    for there, days in zip(route.stars[1:], route.jumps, strict=True):
        legs += [Leg(Step.JUMP, there, hours=days * DAY), Leg(Step.UPKEEP, there)]
        out = delay = 0
    if world:
        if route.jumps or near != world:
            legs.append(cruise(star, world))
        legs.append(Leg(Step.LAND, star, world, MANEUVER_HOURS))
    return legs


def hours_of(legs: Sequence[Leg]) -> int:
    return sum(leg.delay + leg.hours for leg in legs)


def jumps_in(legs: Sequence[Leg]) -> list[Leg]:
    return [leg for leg in legs if leg.step == Step.JUMP]


def check_legs(voyage: Voyage, legs: Sequence[Leg]) -> None:
    """Forbids legs that the ship has not the drives or the fuel for."""
    steps, ship = {leg.step for leg in legs}, voyage.ship
    drives = []
    if Step.CRUISE in steps:
        drives += ["system-drive"] if voyage.is_clear else ["maneuver-drive", "system-drive"]
    if Step.JUMP in steps:
        drives.append("jump-drive")
    if steps != {Step.UPKEEP}:
        for drive in drives or [""]:
            voyage.check_drive(drive)
    if (fuel := len(jumps_in(legs))) > ship.hull.fuel:
        voyage.forbid(f"{ship.name} needs {fuel} fuel, and has {ship.hull.fuel or 'none'}.")


def troubles(ships: Sequence[Voyage], legs: Sequence[Leg]) -> list[str]:
    """Why the ships cannot fly these legs, as things stand."""

    def of(one: Voyage) -> list[str]:
        name = one.ship.name
        found = objections(lambda forbid: check_legs(replace(one, forbid=forbid), legs))
        return [why if name in why or len(ships) == 1 else f"{name}: {why}" for why in found]

    return [*dict.fromkeys(why for one in ships for why in of(one))]


def fly(voyage: Voyage, leg: Leg) -> None:
    """Takes a ship to the end of a leg with no roll. The caller lets its time pass."""
    where = voyage.where
    match leg.step:
        case Step.UPKEEP:
            where.upkeep_due = 0
            return
        case Step.JUMP:
            voyage.emerge("star", "")
            where.note_lane(leg.star)
        case Step.CRUISE:
            voyage.arrive("orbit" if leg.world else "star", "")
        case Step.LAND:
            voyage.arrive(berth_at(leg.world), "")
    where.put(leg.star, leg.world)
