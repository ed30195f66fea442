"""What a change of packs does to the ships that are already flying."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Model

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.rulebook import Rulebook
from sheets.game import Reading, Readings
from sheets.rocketship.packs import rulebook_of

from .aboard import Aboard
from .fleet import Fleet
from .models import CrewStation, Vessel


def readings(campaign: Campaign) -> Readings:
    return [(aboard.name, list(_numbers(aboard))) for aboard in Fleet(campaign).ships]


def _numbers(aboard: Aboard) -> Iterator[Reading]:
    packet, hull = aboard.packet, aboard.ship.hull
    figures = {
        "Packet": f"{packet.name} (retired)" if packet.retired else packet.name,
        "Structure": f"{hull.structure} of {packet.structure}",
        "Armor": f"{hull.armor} of {packet.armor}",
        "Fuel": f"{hull.fuel} of {packet.fuel}",
        "To hit": packet.to_hit,
        "Top velocity": packet.top_velocity,
    }
    yield from (Reading(label, label, value) for label, value in figures.items())
    for weapon in packet.weapons:
        load = f"value {weapon.value}, {hull.rounds(weapon)} of {weapon.rounds} rounds"
        yield Reading(f"weapon.{weapon.id}", weapon.name, load)
    for seat in aboard.ship.seats:
        sitter = f"{seat.occupant}, {seat.pool.value} dice" if seat.occupant else "empty"
        yield Reading(f"seat.{seat.station.id}", f"{seat.station.name}'s seat", sitter)


def refit(campaign: Campaign, before: Rulebook) -> Iterator[tuple[Model, dict[str, Any]]]:
    """Cut whatever is recorded against something that a ship's packet no longer has."""
    packets = rulebook_of(campaign).packets
    for vessel in Vessel.objects.filter(ship__campaign=campaign):
        packet = packets[vessel.packet_id]
        damage, surfaces = min(vessel.damage, packet.structure), len(packet.surfaces)
        for fitted in (
            {"velocity": min(vessel.velocity, packet.top_velocity)},
            {"damage": damage, "shot_away": min(vessel.shot_away, damage)},
            {"armor_used": min(vessel.armor_used, packet.armor)},
            {"fuel_used": min(vessel.fuel_used, packet.fuel)},
            {"damaged_surfaces": [n for n in vessel.damaged_surfaces if n < surfaces]},
            {"offline": [key for key in vessel.offline if packet.system(key)]},
            {"lost": [key for key in vessel.lost if packet.system(key)]},
            {"wear": {key: wear for key, wear in vessel.wear.items() if packet.part(key)}},
        ):
            yield vessel, fitted
        # The rows stay, since a fleet finds its ships through them.
        stations = [station.id for station in packet.stations]
        gone = CrewStation.objects.filter(vessel=vessel).exclude(key__in=stations)
        # The dice are not put back, since the turn that they were placed for will be over.
        gone.update(dice=[], rolled={}, ready=False)
        yield from ((row, {"hero_id": None}) for row in gone)
