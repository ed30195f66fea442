"""Who should sit where, when a whole party boards at once."""

from collections.abc import Sequence
from itertools import product

from ..rolls import prowess
from ..sheet import Sheet
from .packets import Packet, Station


def _need(packet: Packet, station: Station) -> tuple[bool, bool, bool]:
    """A short crew fills the pilot's seat, then those with guns, then those with missiles."""
    kinds = {weapon.kind for weapon in packet.weapons if weapon.id in station.by_key}
    return "maneuver" in station.by_key, "gun" in kinds, bool(kinds)


def seating(packets: Sequence[Packet], sheets: Sequence[Sheet]) -> dict[int, tuple[int, str]]:
    """Each seated hero's ship and station, with heroes and ships given by their places.

    The first ship fills first. The best pilot flies her, and then the best match left is made.
    """
    seats = [
        (ship, station)
        for ship, packet in enumerate(packets)
        for station in sorted(packet.stations, key=lambda one: _need(packet, one), reverse=True)
    ][: len(sheets)]

    def fitness(pair: tuple[int, tuple[int, Station]]) -> tuple[bool, int]:
        sheet, seat = sheets[pair[0]], pair[1]
        skills = (sheet.book.skills[key] for key in seat[1].skills)
        return seat == seats[0], max(prowess(sheet, skill) for skill in skills)

    seated: dict[int, tuple[int, str]] = {}
    for who, (ship, station) in sorted(
        product(range(len(sheets)), seats), key=fitness, reverse=True
    ):
        if who not in seated and (ship, station.id) not in seated.values():
            seated[who] = ship, station.id
    return seated
