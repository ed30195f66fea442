"""Marking a ship by hand, for tables that roll real dice."""

from typing import NamedTuple

from ...refusal import Refusal
from ...words import listed, signed
from .craft import Ship
from .hull import CONDITIONS

SYSTEM_STATES = ("working", "offline", "lost")


def mark(ship: Ship, track: str, change: int) -> str:
    """Moves a track, such as fuel, by `change`. Returns the result in words."""
    hull, packet, harm = ship.hull, ship.frame, []
    label, left, full = reading(ship, track)
    if not 0 <= left + change <= full:
        if left == (0 if change < 0 else full):
            raise Refusal(f"That is already {'full' if left else 'at 0'}.")
        change = -left if change < 0 else full - left
    used = full - left - change
    match track.split(":"):
        case ["structure"] if change < 0:
            harm = ship.batter(-change)
        case ["structure"]:
            harm = [f"{packet.surfaces[n]} sound" for n in hull.correct(change)]
        case ["armor"]:
            hull.armor_used = used
        case ["fuel"]:
            hull.fuel_used = used
        case ["velocity"]:
            hull.velocity = min(packet.top_velocity, left + change)
        case ["rounds", weapon_id]:
            hull.rounds_used[weapon_id] = used
        case [_, station_id]:
            hull.charges_used[station_id] = used
    return f"{label} {signed(change)}, to {left + change}" + (f": {listed(harm)}" if harm else "")


def reading(ship: Ship, track: str) -> tuple[str, int, int]:
    """A track's name, present value and maximum."""
    hull, packet = ship.hull, ship.frame
    stations = {station.id: station for station in packet.stations}
    match track.split(":"):
        case ["structure"]:
            return "Structure", hull.structure, packet.structure
        case ["armor"]:
            return "Armor", hull.armor, packet.armor
        case ["fuel"]:
            return "Fuel", hull.fuel, packet.fuel
        case ["velocity"]:
            return "Velocity", min(hull.velocity, packet.top_velocity), packet.top_velocity
        case ["rounds", key] if weapon := packet.weapon(key):
            return weapon.name, hull.rounds(weapon), weapon.rounds
        case ["charges", key] if key in stations and "countermeasures" in stations[key].by_key:
            full = stations[key].by_key["countermeasures"].charges
            return "Countermeasures", hull.charges(stations[key]), full
    raise Refusal("The ship has no such track.")


class Box(NamedTuple):
    name: str
    state: str
    states: tuple[str, ...]
    note: str


def box_of(ship: Ship, key: str) -> Box:
    hull, packet = ship.hull, ship.frame
    match key.split(":"):
        case ["surface", n] if n in map(str, range(len(packet.surfaces))):
            state = "damaged" if int(n) in hull.damaged_surfaces else "sound"
            note = "A damaged surface needs a die on it, or it forces a control roll each turn."
            return Box(packet.surfaces[int(n)], state, ("sound", "damaged"), note)
        case ["system", system_id] if system := packet.system(system_id):
            note = "An offline system needs a die on it, or it is lost for good."
            if failed := hull.failed_part(system_id):
                note = f"It will not work until its {failed.name} is replaced."
            state = "offline" if system_id in hull.offline else "working"
            return Box(
                system.name, "lost" if system_id in hull.lost else state, SYSTEM_STATES, note
            )
        case ["part", part_id] if part := packet.part(part_id):
            note = f"A spare must have the {part.fitting} fitting."
            return Box(part.name, CONDITIONS[hull.condition(part)], CONDITIONS, note)
    raise Refusal("The ship has no such surface, system or part.")


def set_state(ship: Ship, key: str, state: str) -> str:
    box, (kind, which) = box_of(ship, key), key.split(":")
    if state not in box.states:
        raise Refusal(f"That can be {listed(box.states, 'or')}.")
    if state != box.state:
        if kind == "surface":
            ship.hull.set_surface(int(which), damaged=state == "damaged")
        elif kind == "system":
            ship.hull.set_system(which, "" if state == "working" else state)
        elif part := ship.frame.part(which):
            ship.hull.set_condition(part, CONDITIONS.index(state))
        if ship.foes and state in ("damaged", "offline"):
            ship.turn.fresh.append(key)
    return f"{box.name} is {state}"
