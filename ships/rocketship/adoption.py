"""What a change of packs does to the ships that are already flying."""

from collections.abc import Iterator

from rsecampaign.campaigns.models import Campaign
from sheets.rocketship.packs import rulebook_of

from .aboard import Aboard
from .fleet import Fleet
from .models import CrewStation, Vessel


def readings(campaign: Campaign) -> list[tuple[str, dict[str, object]]]:
    return [(aboard.name, dict(_numbers(aboard))) for aboard in Fleet(campaign).ships]


def _numbers(aboard: Aboard) -> Iterator[tuple[str, object]]:
    packet, hull = aboard.packet, aboard.ship.hull
    yield "Packet", f"{packet.name} (retired)" if packet.retired else packet.name
    yield "Structure", f"{hull.structure} of {packet.structure}"
    yield "Armor", f"{hull.armor} of {packet.armor}"
    yield "Fuel", f"{hull.fuel} of {packet.fuel}"
    yield from {"To hit": packet.to_hit, "Top velocity": packet.top_velocity}.items()
    for weapon in packet.weapons:
        yield weapon.name, f"value {weapon.value}, {hull.rounds(weapon)} of {weapon.rounds} rounds"
    for seat in aboard.ship.seats:
        sitter = f"{seat.occupant}, {seat.pool.value} dice" if seat.occupant else "empty"
        yield f"{seat.station.name}'s seat", sitter


def refit(campaign: Campaign) -> None:
    """Forget whatever is recorded against something that a ship's packet no longer has."""
    packets = rulebook_of(campaign).packets
    for vessel in Vessel.objects.filter(ship__campaign=campaign):
        packet = packets[vessel.packet_id]
        vessel.velocity = min(vessel.velocity, packet.top_velocity)
        vessel.damage = min(vessel.damage, packet.structure)
        vessel.shot_away = min(vessel.shot_away, vessel.damage)
        vessel.armor_used = min(vessel.armor_used, packet.armor)
        vessel.fuel_used = min(vessel.fuel_used, packet.fuel)
        vessel.damaged_surfaces = [n for n in vessel.damaged_surfaces if n < len(packet.surfaces)]
        vessel.offline = [key for key in vessel.offline if packet.system(key)]
        vessel.lost = [key for key in vessel.lost if packet.system(key)]
        vessel.wear = {key: wear for key, wear in vessel.wear.items() if packet.part(key)}
        vessel.save()
        # The rows stay, since a fleet finds its ships through them.
        CrewStation.objects.filter(vessel=vessel).exclude(
            key__in=[station.id for station in packet.stations]
        ).update(hero=None, dice=[], rolled={}, ready=False)
