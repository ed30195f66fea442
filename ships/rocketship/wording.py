"""What the parts of a panel are called, in English and in its own lettering."""

import re
from collections.abc import Collection, Iterable, Mapping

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


def layout_words(ship: Ship, layout: Mapping[str, int]) -> str:
    return ", ".join(f"{dice} on {place_name(ship, place)}" for place, dice in layout.items())


def glossary(packet: Packet, hidden: Collection[str]) -> dict[str, str]:
    """The lettering for each English name that would give away one of the `hidden` controls."""
    names: dict[str, str] = {}
    for station in packet.stations:
        for control in station.controls:
            if f"{station.id}/{control.key}" not in hidden:
                continue
            own = [
                control_name(packet, control),
                *(packet.surfaces if control.kind == "surfaces" else ()),
            ]
            own += [system.name for system in packet.systems if system.disables == control.key]
            own += ["countermeasure"] if control.kind == "countermeasures" else []
            listed_there = (
                system.name for system in packet.systems if system.id in control.systems
            )
            lettered = f"“{control.lettering}”"
            names = dict.fromkeys(listed_there, lettered) | names | dict.fromkeys(own, lettered)
    return names


def in_lettering(text: str, names: Mapping[str, str], proper: Iterable[str] = ()) -> str:
    """The text with a glossary's names replaced. `proper` names, such as a ship's, are kept."""
    if not names:
        return text
    terms = {name.lower(): lettering for name, lettering in names.items()}
    choices = "|".join(map(re.escape, sorted([*terms, *proper], key=len, reverse=True)))
    # A control roll is a rule, and not the control of that name.
    pattern = rf"(?:out of|in) control|control \d|(?<!\w)(?:{choices})(?!\w)"
    return re.sub(pattern, lambda found: terms.get(found[0].lower(), found[0]), text, flags=re.I)
