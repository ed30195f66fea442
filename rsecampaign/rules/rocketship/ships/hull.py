"""What one ship has used and suffered, measured against its packet."""

from dataclasses import dataclass, field

from ...refusal import Refusal
from .packets import Packet, Part, Station, System, Weapon

GOOD, WORN, FAILED = 0, 1, 2
CONDITIONS = ("good", "worn", "failed")
FIFTHS = 5


def fifths_lost(lost: int, structure: int) -> int:
    return FIFTHS * lost // structure


@dataclass
class Hull:
    packet: Packet
    damage: int = 0
    shot_away: int = 0
    """The part of the damage that attacks did, which alone harms surfaces."""
    armor_used: int = 0
    fuel_used: int = 0
    velocity: int = 0
    rounds_used: dict[str, int] = field(default_factory=dict)
    charges_used: dict[str, int] = field(default_factory=dict)
    """The countermeasures used, by station."""
    damaged_surfaces: list[int] = field(default_factory=list)
    offline: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    wear: dict[str, int] = field(default_factory=dict)

    @classmethod
    def new(cls, packet: Packet) -> "Hull":
        return cls(packet, wear={part.id: WORN for part in packet.parts if part.worn})

    @property
    def structure(self) -> int:
        return max(0, self.packet.structure - self.damage)

    @property
    def armor(self) -> int:
        return max(0, self.packet.armor - self.armor_used)

    @property
    def fuel(self) -> int:
        return max(0, self.packet.fuel - self.fuel_used)

    def rounds(self, weapon: Weapon) -> int:
        return max(0, weapon.rounds - self.rounds_used.get(weapon.id, 0))

    def charges(self, station: Station) -> int:
        control = station.by_key.get("countermeasures")
        return max(0, control.charges - self.charges_used.get(station.id, 0)) if control else 0

    def condition(self, part: Part) -> int:
        return self.wear.get(part.id, GOOD)

    def failed_part(self, system_or_drive: str) -> Part | None:
        if FAILED not in self.wear.values():
            return None
        parts = (part for part in self.packet.parts if part.of == system_or_drive)
        return next((part for part in parts if self.condition(part) == FAILED), None)

    def state(self, system_id: str) -> str:
        """A system's state: "lost", "failed" (it needs a part), "offline", or "" while it works."""
        if system_id in self.lost:
            return "lost"
        if self.failed_part(system_id):
            return "failed"
        return "offline" if system_id in self.offline else ""

    def disabled_by(self, control_key: str) -> System | None:
        named = (system for system in self.packet.systems if system.disables == control_key)
        return next((system for system in named if self.state(system.id)), None)

    @property
    def sound_surfaces(self) -> list[int]:
        return [n for n in range(len(self.packet.surfaces)) if n not in self.damaged_surfaces]

    @property
    def working_systems(self) -> list[System]:
        return [system for system in self.packet.systems if not self.state(system.id)]

    def burn(self, blocks: int) -> None:
        self.fuel_used += min(blocks, self.fuel)

    def fire(self, weapon: Weapon, rounds: int) -> None:
        used = self.rounds_used.get(weapon.id, 0) + min(rounds, self.rounds(weapon))
        self.rounds_used[weapon.id] = used

    def strain(self, points: int) -> None:
        self.damage += min(points, self.structure)

    def batter(self, points: int) -> list[int]:
        """Loses structure to an attack. Returns the surfaces that this damages."""
        points, whole = min(points, self.structure), self.packet.structure
        fifths = fifths_lost(self.shot_away + points, whole) - fifths_lost(self.shot_away, whole)
        harmed = self.sound_surfaces[:fifths]
        self.damage += points
        self.shot_away += points
        self.damaged_surfaces += harmed
        return harmed

    def patch(self, points: int) -> None:
        self.damage = max(0, self.damage - points)
        self.shot_away = min(self.shot_away, self.damage)

    def correct(self, points: int) -> list[int]:
        """Takes back damage that was marked by mistake. Returns the surfaces that it had cost."""
        whole, was = self.packet.structure, self.shot_away
        self.patch(points)
        fifths = fifths_lost(was, whole) - fifths_lost(self.shot_away, whole)
        kept = max(0, len(self.damaged_surfaces) - fifths)
        self.damaged_surfaces, mended = self.damaged_surfaces[:kept], self.damaged_surfaces[kept:]
        return mended

    def set_surface(self, surface: int, *, damaged: bool) -> None:
        if not 0 <= surface < len(self.packet.surfaces):
            raise Refusal("The ship has no such surface.")
        others = [n for n in self.damaged_surfaces if n != surface]
        self.damaged_surfaces = sorted([*others, surface] if damaged else others)

    def set_system(self, system_id: str, state: str) -> None:
        self.offline = [key for key in self.offline if key != system_id]
        self.lost = [key for key in self.lost if key != system_id]
        if state:
            (self.lost if state == "lost" else self.offline).append(system_id)

    def set_condition(self, part: Part, condition: int) -> None:
        self.wear = {key: was for key, was in self.wear.items() if key != part.id}
        if condition:
            self.wear[part.id] = min(FAILED, condition)
