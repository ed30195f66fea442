"""A referee's short cuts for the whole party: giving it ships, and towing them in."""

from dataclasses import asdict
from itertools import count

from django.utils import timezone

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships.crewing import seating
from rsecampaign.rules.rocketship.ships.hull import Hull
from rsecampaign.rules.rocketship.ships.packets import Packet
from rsecampaign.rules.rocketship.ships.voyage import Whereabouts, berth_at
from rsecampaign.rules.rocketship.stars.entries import Star, World
from rsecampaign.rules.words import NAME_LIMIT, listed
from ships.actions import check_room
from ships.models import Ship
from ships.scene_buttons import ship_called

from ..aboard import Aboard
from ..fleet import Fleet, save_station
from .crew import create_vessel


def _check_no_dogfight(fleet: Fleet) -> None:
    if fleet.fight:
        raise Refusal("The dogfight must end first.")


def _found_or_launched(tap: Tap, name: str, packet: Packet, where: Whereabouts) -> Aboard:
    if not (ship := ship_called(tap, name)):
        check_room(tap.campaign)
        # She starts out deleted, so that undoing this takes her away again.
        ship = Ship.objects.create(campaign=tap.campaign, name=name, deleted_at=timezone.now())
        create_vessel(ship, Hull.new(packet), **asdict(where))
        tap.change(ship, deleted_at=None)
    return Fleet(tap.campaign).aboard(ship.pk)


def hand_over(
    tap: Tap, *, name: str, packet: Packet, escort: Packet | None, star: Star, world: World | None
) -> None:
    """Seats every hero in the ship of this name or, once she is full, in escorts beside her."""
    fleet, where = Fleet(tap.campaign), Whereabouts(berth_at(world))
    _check_no_dogfight(fleet)
    where.put(star, world)
    ships = [lead := _found_or_launched(tap, name, packet, where)]
    numbers = count(2)
    while escort and sum(len(one.places) for one in ships) < len(fleet.heroes):
        called = f"{name[: NAME_LIMIT - 3]} {next(numbers)}"
        ships.append(_found_or_launched(tap, called, escort, lead.where))
    _seat(tap, [one.vessel.pk for one in ships])


def _seat(tap: Tap, ship_ids: list[int]) -> None:
    fleet = Fleet(tap.campaign)
    ships, heroes = list(map(fleet.aboard, ship_ids)), list(fleet.heroes.values())
    # A party that is all aboard already keeps the seats that it has chosen.
    if {hero for one in ships for hero in one.crew} != set(heroes):
        # Everyone stands up first, since nobody can hold two seats.
        for row in fleet.stations:
            if row.hero_id in fleet.heroes:
                tap.change(row, hero_id=None, ready=False)
        seats = seating([one.packet for one in ships], [hero.sheet for hero in heroes])
        for who, (ship, key) in seats.items():
            save_station(tap, ships[ship].place(key).row, hero_id=heroes[who].pk, ready=False)
    said = [
        f"{fleet.heroes[place.row.hero_id].name} is {place.seat.station.name.lower()}"
        + ("" if aboard is ships[0] else f" of {aboard.name}")
        for aboard in ships
        for place in aboard.places
        if place.row.hero_id in fleet.heroes
    ]
    tap.log(Kind.SHIP, f"All aboard {ships[0].name}: {listed(said)}", about=heroes)


def tow(tap: Tap, fleet: Fleet, *, ships: list[Aboard], star: Star, world: World | None) -> None:
    """Puts ships in a place, whole and supplied, with no time passing."""
    _check_no_dogfight(fleet)
    for aboard in ships:
        where = aboard.where
        where.drop_course()
        where.put(star, world)
        where.berth, where.recharge, where.upkeep_due, where.repairs = berth_at(world), 0, 0, 0
        aboard.ship.hull, aboard.last_fight = Hull(aboard.packet), None
    fleet.save(tap)
    names = listed(aboard.name for aboard in ships)
    tap.log(Kind.SHIP, f"Towed to {(world or star).name}, and made as good as new: {names}")
