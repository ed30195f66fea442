"""Marking a ship by hand, for tables that roll real dice."""

from ...refusal import Refusal
from ...words import listed, signed
from .craft import Ship
from .hull import CONDITIONS

SYSTEM_STATES = ("working", "offline", "lost")


def mark(ship: Ship, track: str, change: int) -> str:
    """Move a track up or down, and say where it stands."""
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
            hull.patch(change)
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
    """A track's name, where it stands, and its top."""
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


def set_state(ship: Ship, box: str, state: str) -> str:
    hull, packet = ship.hull, ship.frame
    match box.split(":"):
        case ["surface", n] if n in map(str, range(len(packet.surfaces))):
            _check_state(state, ("sound", "damaged"))
            newly = int(n) in hull.sound_surfaces and state == "damaged"
            hull.set_surface(int(n), damaged=state == "damaged")
            name = packet.surfaces[int(n)]
        case ["system", key] if system := packet.system(key):
            _check_state(state, SYSTEM_STATES)
            newly = key not in hull.offline and state == "offline"
            hull.set_system(key, "" if state == "working" else state)
            name = system.name
        case ["part", key] if part := packet.part(key):
            _check_state(state, CONDITIONS)
            hull.set_condition(part, CONDITIONS.index(state))
            name, newly = part.name, False
        case _:
            raise Refusal("The ship has no such surface, system or part.")
    if newly and ship.foes:
        ship.turn.fresh.append(box)
    return f"{name} is {state}"


def _check_state(state: str, states: tuple[str, ...]) -> None:
    if state not in states:
        raise Refusal(f"That can be {listed(states, 'or')}.")
