"""Launching a ship, and taking its seats."""

from dataclasses import asdict

from django.core.exceptions import PermissionDenied

from rsecampaign.campaigns.models import Kind, Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships.hull import Hull
from rsecampaign.rules.rocketship.ships.packets import Packet
from rsecampaign.rules.rocketship.ships.voyage import Whereabouts, berth_at
from rsecampaign.rules.rocketship.stars.entries import World
from sheets.access import can_edit, check_can_edit
from sheets.models import Character
from sheets.rocketship.models import Hero
from ships.actions import check_room
from ships.models import Ship

from ..aboard import Aboard, Place
from ..fleet import Fleet, hull_columns, save_station
from ..models import CrewStation, Vessel


def launch(tap: Tap, *, packet: Packet, name: str, world: World | None = None) -> Vessel:
    """Creates a ship. Like making a character, it cannot be undone: delete the ship instead."""
    check_room(tap.campaign)
    ship = Ship.objects.create(campaign=tap.campaign, name=name)
    tap.log(Kind.SHIP, f"{name} is launched" + (f": {packet.name}" if name != packet.name else ""))
    where = Whereabouts()
    if world:
        where = Whereabouts(berth_at(world), world.name, star=world.star, world=world.id)
    return create_vessel(ship, Hull.new(packet), **asdict(where))


def create_vessel(ship: Ship, hull: Hull, **where: object) -> Vessel:
    packet = hull.packet
    vessel = Vessel.objects.create(ship=ship, packet_id=packet.id, **hull_columns(hull), **where)
    CrewStation.objects.bulk_create(CrewStation(vessel=vessel, key=s.id) for s in packet.stations)
    return vessel


def may_sit(member: Member, fleet: Fleet, aboard: Aboard, place: Place, hero: Hero) -> bool:
    """Whether to offer `member` this seat for `hero`."""
    return (
        hero != place.hero
        and can_edit(member, hero.character)
        and _may_take(member, aboard, place, hero)
        and (member.is_referee or not _changes_ships_in_a_dogfight(fleet, aboard, hero))
    )


def _may_take(member: Member, aboard: Aboard, place: Place, hero: Hero) -> bool:
    return not place.hero or hero in aboard.crew or can_edit(member, place.hero.character)


def _changes_ships_in_a_dogfight(fleet: Fleet, aboard: Aboard, hero: Hero) -> bool:
    seated = {row.vessel_id for row in fleet.stations if row.hero_id == hero.pk}
    left = [one for one in fleet.ships if one.vessel.pk in seated]
    return bool(seated - {aboard.vessel.pk}) and any(one.fight for one in (aboard, *left))


def take_seat(tap: Tap, fleet: Fleet, *, aboard: Aboard, place: Place, hero: Hero) -> None:
    """Seats a hero, swapping with any crewmate already there. The dice stay on their panels."""
    check_can_edit(tap.member, hero.character)
    if place.hero == hero:
        return
    title, sitter = place.seat.station.name, place.hero
    old = next((row for row in fleet.stations if row.hero_id == hero.pk), None)
    swapping = sitter and hero in aboard.crew
    if not _may_take(tap.member, aboard, place, hero):
        assert sitter
        raise PermissionDenied(f"{sitter.name} has that seat. They or the referee can give it up.")
    if _changes_ships_in_a_dogfight(fleet, aboard, hero):
        tap.forbid("Nobody changes ships in the middle of a dogfight.")
    # The last occupant, even if dead, is a subject too, so that undo cannot seat a hero twice.
    moved = [hero, *(Hero(pk=key) for key in [place.row.hero_id] if key)]
    if old:
        tap.change(old, hero_id=None, ready=False)
    save_station(tap, place.row, hero_id=hero.pk, ready=False)
    text = f"{hero.name} takes the {title}'s seat on {aboard.name}"
    if old and sitter and swapping:
        tap.change(old, hero_id=sitter.pk)
        text += f", swapping with {sitter.name}"
    tap.log(Kind.SHIP, text, about=moved)


def leave_seat(tap: Tap, *, aboard: Aboard, place: Place) -> None:
    if not place.hero:
        raise Refusal("That seat is already empty.")
    check_can_edit(tap.member, place.hero.character)
    tap.change(place.row, hero_id=None, ready=False)
    text = f"{place.hero.name} leaves the {place.seat.station.name}'s seat on {aboard.name}"
    tap.log(Kind.SHIP, text, about=[place.hero])


def leave_play(tap: Tap, character: Character) -> str:
    seats = CrewStation.objects.filter(hero=character.pk).select_related("vessel__ship")
    if not (row := seats.first()):
        return ""
    tap.change(row, hero_id=None, ready=False)
    return f"Their seat on {row.vessel} is free"
