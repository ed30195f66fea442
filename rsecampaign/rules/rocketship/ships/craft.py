"""The two kinds of thing that fly in a dogfight: ships with crews, and bogies with figures."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ...dice import Die, Roller, pick, throw
from ..conditions import Condition, read, sway
from ..pools import skill_pool
from ..rolls import Attempt, Roll
from ..rulebook import Rulebook
from .hull import Hull, fifths_lost
from .maneuvers import STRAIGHT_AND_LEVEL, Handling
from .packets import Airframe, BogieTemplate, Packet, Spare, Weapon
from .seats import SKILL_OF, Seat

PLAIN_PLACES = ("velocity", "control", *SKILL_OF)
BOGIE_SURFACES = 4
A_SURFACE = "a surface damaged"


@dataclass
class Turn:
    """What a craft has done and suffered since the turn began."""

    card: str = ""
    best: bool = False
    card_target: str = ""
    fired: list[str] = field(default_factory=list)
    worked: dict[str, int] = field(default_factory=dict)
    """The successes of the controls rolled this turn, by `STATION/PLACE`."""
    fresh: list[str] = field(default_factory=list)
    """Surfaces and systems hit this turn, which nobody has been able to cover yet."""

    def successes(self, place: str) -> int:
        return sum(number for key, number in self.worked.items() if key.endswith(f"/{place}"))


@dataclass(eq=False, kw_only=True)
class Craft(ABC):
    book: Rulebook
    key: str
    name: str
    hostile: bool
    turn: Turn = field(default_factory=Turn)
    out: bool = False
    """Whether the craft has left the fight, by breaking off or being wrecked."""

    @property
    @abstractmethod
    def frame(self) -> Airframe: ...

    @property
    @abstractmethod
    def structure(self) -> int: ...

    @property
    @abstractmethod
    def armor(self) -> int: ...

    @abstractmethod
    def defense_against(self, attacker: str) -> int: ...

    @abstractmethod
    def roll_control(self, difficulty: int, roller: Roller) -> tuple[Die, ...]: ...

    @abstractmethod
    def use_armor_box(self) -> None: ...

    @abstractmethod
    def strain(self, points: int) -> None:
        """Lose structure in a way that harms no surface."""

    @abstractmethod
    def batter(self, points: int) -> list[str]:
        """Lose structure to an attack, and say what else that breaks."""

    @abstractmethod
    def critical(self, roller: Roller) -> list[str]: ...

    @property
    def flying(self) -> bool:
        return not self.out and self.structure > 0

    @property
    def handling(self) -> Handling:
        card = self.book.maneuvers.get(self.turn.card) if self.turn.card else None
        if not card:
            return STRAIGHT_AND_LEVEL
        return card.best if self.turn.best else card.plain

    @property
    def to_hit(self) -> int:
        return self.frame.to_hit + self.handling.to_be_hit


@dataclass(eq=False, kw_only=True)
class Ship(Craft):
    hull: Hull
    seats: list[Seat]
    hostile: bool = False
    cloaked: bool = False
    foes: Sequence[Craft] = ()
    """Everything on the other side of its dogfight, flying or not."""
    atmo: int = 0

    @property
    def frame(self) -> Packet:
        return self.hull.packet

    @property
    def structure(self) -> int:
        return self.hull.structure

    @property
    def armor(self) -> int:
        return self.hull.armor

    @property
    def to_hit(self) -> int:
        return super().to_hit + (1 if self.cloaked else 0) - (0 if self.hull.velocity else 1)

    @property
    def pilot(self) -> Seat:
        return next((seat for seat in self.seats if seat.has("control")), self.seats[0])

    def atmo_dice(self, seat: Seat) -> int:
        """The dice that flying in atmosphere takes from this seat's pool automatically."""
        return min(self.atmo, seat.pool.value) if seat.has("atmo") else 0

    def is_open(self, seat: Seat, place: str) -> bool:
        """Whether there is such a place on this panel, as things stand."""
        kind, _, which = place.partition(":")
        if kind in ("aim", "defense"):
            exists = seat.has("bogies") and (seat.armed or kind == "defense")
            return exists and any(foe.key == which and foe.flying for foe in self.foes)
        if kind == "surface":
            return seat.has("surfaces") and which in map(str, self.hull.damaged_surfaces)
        if kind == "system":
            shown = seat.has("systems") and which in seat.station.by_key["systems"].systems
            return shown and self.hull.state(which) == "offline"
        return place in PLAIN_PLACES and seat.has(place) and not self.hull.disabled_by(place)

    def placed(self, seat: Seat) -> dict[str, int]:
        """A seat's placed dice that still count. If its pool has shrunk, the latest come off."""
        room, standing = seat.pool.value - self.atmo_dice(seat), {}
        for place, dice in seat.dice.items():
            if room and self.is_open(seat, place):
                standing[place] = min(dice, room)
                room -= standing[place]
        return standing

    def shed(self, seat: Seat) -> int:
        """How many dice a shrunken pool has taken off."""
        wanted = sum(dice for place, dice in seat.dice.items() if self.is_open(seat, place))
        return wanted - sum(self.placed(seat).values())

    def free(self, seat: Seat) -> int:
        return seat.pool.value - self.atmo_dice(seat) - sum(self.placed(seat).values())

    def dice_on(self, place: str) -> int:
        return sum(self.placed(seat).get(place, 0) for seat in self.seats if place in seat.dice)

    def defense_against(self, attacker: str) -> int:
        return self.dice_on(f"defense:{attacker}")

    def roll_control(self, difficulty: int, roller: Roller) -> tuple[Die, ...]:
        action = self.pilot.control_action(self.dice_on("control"))
        return Roll(action, Attempt(difficulty)).throw(roller).dice

    def use_armor_box(self) -> None:
        self.hull.armor_used += min(1, self.hull.armor)

    def strain(self, points: int) -> None:
        self.hull.strain(points)

    def batter(self, points: int) -> list[str]:
        return [self._surface_hit(surface) for surface in self.hull.batter(points)]

    def critical(self, roller: Roller) -> list[str]:
        hull = self.hull
        spill = ["a block of fuel spilled"] if hull.fuel else []
        hull.burn(1)
        surfaces, systems = hull.sound_surfaces, hull.working_systems
        if surfaces and (not systems or roller(1)[0] <= 3):
            hull.set_surface(surfaces[0], damaged=True)
            return [self._surface_hit(surfaces[0]), *spill]
        if systems:
            system = pick(systems, roller)
            hull.set_system(system.id, "offline")
            self.turn.fresh.append(f"system:{system.id}")
            return [f"{system.name} offline", *spill]
        return spill

    def _surface_hit(self, surface: int) -> str:
        self.turn.fresh.append(f"surface:{surface}")
        return f"{self.frame.surfaces[surface]} damaged"


@dataclass(eq=False, kw_only=True)
class Bogie(Craft):
    template_id: str
    packet_id: str = ""
    """A packet to fly, if any. The template then supplies only the pilot."""
    hostile: bool = True
    target: str = ""
    last_card: str = ""
    damage: int = 0
    shot_away: int = 0
    armor_used: int = 0
    surfaces_hit: int = 0
    rounds_used: dict[str, int] = field(default_factory=dict)
    stripped: list[int] = field(default_factory=list)
    """The parts that someone has tried to salvage, by position."""
    conditions: list[dict[str, Any]] = field(default_factory=list)

    @property
    def under(self) -> tuple[Condition, ...]:
        return read(self.conditions)

    @property
    def pilot(self) -> BogieTemplate:
        return self.book.bogies[self.template_id]

    @property
    def frame(self) -> BogieTemplate | Packet:
        return self.book.packets[self.packet_id] if self.packet_id else self.pilot

    @property
    def structure(self) -> int:
        return max(0, self.frame.structure - self.damage)

    @property
    def armor(self) -> int:
        return max(0, self.frame.armor - self.armor_used)

    @property
    def aim(self) -> int:
        return max(0, self.pilot.aim - self.surfaces_hit)

    @property
    def defense(self) -> int:
        return max(0, self.pilot.defense - max(0, self.surfaces_hit - self.pilot.aim))

    @property
    def looks(self) -> str:
        """The bogie's damage in one word, which is all that players are told of it."""
        if not self.structure:
            return "wrecked"
        lost = 3 * self.damage // self.frame.structure
        return ("holed", "smoking", "burning")[lost] if self.damage else "unhurt"

    @property
    def parts_left(self) -> list[tuple[int, Spare]]:
        return [(n, part) for n, part in enumerate(self.frame.parts) if n not in self.stripped]

    def rounds(self, weapon: Weapon) -> int:
        return max(0, weapon.rounds - self.rounds_used.get(weapon.id, 0))

    def defense_against(self, attacker: str) -> int:
        return self.defense

    def roll_control(self, difficulty: int, roller: Roller) -> tuple[Die, ...]:
        pilot, swayed = self.pilot, sway(self.under)
        ranks = max(0, pilot.gunnery + swayed.dice)
        dice = skill_pool(stat=pilot.stat, ranks=ranks, difficulty=swayed.difficulty(difficulty))
        return throw(dice, roller)

    def use_armor_box(self) -> None:
        self.armor_used += min(1, self.armor)

    def strain(self, points: int) -> None:
        self.damage += min(points, self.structure)

    def batter(self, points: int) -> list[str]:
        points, whole = min(points, self.structure), self.frame.structure
        fifths = fifths_lost(self.shot_away + points, whole) - fifths_lost(self.shot_away, whole)
        self.damage += points
        self.shot_away += points
        return self._lose_surfaces(fifths)

    def correct(self, points: int) -> None:
        """Takes back damage that was marked by mistake, with the surfaces that it cost."""
        whole, was = self.frame.structure, self.shot_away
        self.damage = max(0, self.damage - points)
        self.shot_away = min(was, self.damage)
        fifths = fifths_lost(was, whole) - fifths_lost(self.shot_away, whole)
        self.surfaces_hit = max(0, self.surfaces_hit - fifths)

    def critical(self, roller: Roller) -> list[str]:
        """Damages a surface, since a bogie has no systems for a critical to hit."""
        return self._lose_surfaces(1)

    def _lose_surfaces(self, number: int) -> list[str]:
        number = min(number, BOGIE_SURFACES - self.surfaces_hit)
        self.surfaces_hit += number
        return [A_SURFACE] * number
