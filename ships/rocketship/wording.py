"""What the parts of a panel are called in English."""

from rsecampaign.rules.rocketship.ships.craft import Ship
from rsecampaign.rules.rocketship.ships.packets import Control, Packet


def control_name(packet: Packet, control: Control) -> str:
    weapon = packet.weapon(control.weapon or "")
    return weapon.name if weapon else control.kind.capitalize()


def place_name(ship: Ship, place: str) -> str:
    kind, _, which = place.partition(":")
    if kind in ("aim", "defense"):
        foe = next(foe.name for foe in ship.foes if foe.key == which)
        return f"aim at {foe}" if kind == "aim" else f"defense against {foe}"
    if kind == "surface":
        return ship.frame.surfaces[int(which)]
    system = ship.frame.system(which)
    return system.name if system else place
