"""Ships: how Structure is divided, what a crew rolls, damage and repair."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from ..files import Folded, Name, Record
from ..refusal import Refusal
from ..words import count
from .conditions import Condition, affected
from .rolls import Pool


class ShipClass(NamedTuple):
    structure: int
    such_as: str
    capital: bool = False


CLASSES = {
    "ultra-light": ShipClass(3, "skiffs"),
    "light": ShipClass(6, "fighters, scouts"),
    "medium": ShipClass(10, "medium fighters, light freighters"),
    "heavy": ShipClass(15, "heavy fighters, freighters, liners"),
    "super-heavy": ShipClass(30, "frigates", capital=True),
    "ultra-heavy": ShipClass(50, "battleships", capital=True),
    "mega-heavy": ShipClass(100, "dreadnoughts", capital=True),
}
ClassName = Annotated[
    Literal["ultra-light", "light", "medium", "heavy", "super-heavy", "ultra-heavy", "mega-heavy"],
    Folded,
]
SKIFF = "ultra-light"
MOST_GUNS, MOST_POINTS, MOST_HANDS, MOST_CREW_RANK, PERSONALITY_LIMIT = 6, 100, 6, 10, 200
REDUCED = 10
"""At the reduced scale for capital ships, one point stands for this many."""
ARMOR, SPEED, FIRST_GUN = 0, 1, 2
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class Gun(Record):
    name: Name
    firepower: Annotated[int, Field(ge=1, le=MOST_POINTS)]


class Design(Record):
    ship_class: Annotated[ClassName, Field(title="Class")] = "light"
    """It sets the Structure: 3, 6, 10, 15, 30, 50 or 100. The last three are capital ships."""
    armor: Points = 0
    speed: Points = 0
    guns: Annotated[tuple[Gun, ...], Field(max_length=MOST_GUNS)] = ()
    """Firepower, split among weapons."""
    shipwright: Annotated[str, Field(max_length=60)] = ""
    """The family that made it by hand. Only a skiff has none."""
    personality: Annotated[str, Field(max_length=PERSONALITY_LIMIT)] = ""
    hands: Annotated[int, Field(ge=0, le=MOST_HANDS)] = 0
    """Nameless crew, who can each fire a weapon. One flies it if nobody else does."""
    crew_rank: Annotated[int, Field(ge=1, le=MOST_CREW_RANK)] = 3
    """The Rank of those hands."""

    @property
    def unsaid(self) -> set[str]:
        return set() if self.hands else {"crew_rank"}

    @property
    def structure(self) -> int:
        return CLASSES[self.ship_class].structure

    @property
    def capital(self) -> bool:
        return CLASSES[self.ship_class].capital

    @property
    def areas(self) -> list[tuple[str, int]]:
        guns = [(gun.name, gun.firepower) for gun in self.guns]
        return [("Armor", self.armor), ("Speed", self.speed), *guns]

    @property
    def spent(self) -> int:
        return sum(points for _, points in self.areas)

    @property
    def overspending(self) -> str:
        if self.spent <= self.structure:
            return ""
        return (
            f"Armor, Speed and Firepower add up to {self.spent}, which is "
            f"{self.spent - self.structure} more than this class's Structure of {self.structure}."
        )

    def omissions(self) -> list[str]:
        if self.ship_class == SKIFF:
            return []
        lacking = {
            "Name the shipwright family: every ship but a skiff is handmade.": self.shipwright,
            "Give it a personality: every ship but a skiff has one.": self.personality,
        }
        return [reason for reason, given in lacking.items() if not given]


class Area(NamedTuple):
    place: int
    name: str
    left: int
    full: int

    @property
    def points(self) -> list[bool]:
        return [point < self.left for point in range(self.full)]


@dataclass(frozen=True)
class Hull:
    """A ship and its damage, which is always kept at full scale."""

    design: Design
    damage: int = 0
    lost: tuple[int, ...] = ()
    """The points lost from each area, in the design's order."""
    unplaced: int = 0
    """Damage that the defender has yet to take off the areas."""
    scale: int = 1
    conditions: tuple[Condition, ...] = ()

    def _scaled(self, points: int) -> int:
        return -(-max(0, points) // self.scale)

    @property
    def _losses(self) -> list[int]:
        areas = len(self.design.areas)
        return [*self.lost, *[0] * areas][:areas]

    @property
    def full_structure(self) -> int:
        return self._scaled(self.design.structure)

    @property
    def structure(self) -> int:
        return self._scaled(self.design.structure - self.damage)

    @property
    def disabled(self) -> bool:
        return not self.structure

    @property
    def areas(self) -> list[Area]:
        pairs = enumerate(zip(self.design.areas, self._losses, strict=True))
        return [
            Area(place, name, self._scaled(full - lost), self._scaled(full))
            for place, ((name, full), lost) in pairs
        ]

    @property
    def guns(self) -> list[Area]:
        return self.areas[FIRST_GUN:]

    @property
    def to_place(self) -> int:
        return min(self._scaled(self.unplaced), sum(area.left for area in self.areas))

    def pool(self, place: int, rank: int) -> Pool:
        """The pool of an area plus its crew's Rank. A capital ship uses Structure for Rank."""
        crew = ("Structure", self.structure) if self.design.capital else ("Rank", rank)
        area = self.areas[place]
        pool = Pool().plus(*crew).plus(area.name, area.left)
        return affected(pool, self.conditions, "acting" if place >= FIRST_GUN else "resisting")

    def gun(self, place: int) -> Area:
        if not FIRST_GUN <= place < len(self.areas):
            raise Refusal("The ship has no such weapon.")
        if not (gun := self.areas[place]).left:
            raise Refusal(f"{gun.name} has no Firepower left. It needs repair.")
        return gun

    def struck(self, x: int) -> "Hull":
        """The hull after `x` damage. Areas lose points too if the defender has no choice."""
        points = min(x * self.scale, self.design.structure - self.damage)
        hull = replace(self, damage=self.damage + points, unplaced=self.unplaced + points)
        left = [area.left for area in hull.areas]
        if hull.to_place == sum(left) or sum(map(bool, left)) == 1:
            return hull.placed([min(points, hull.to_place) for points in left])
        return hull

    @property
    def spread(self) -> list[int]:
        """The damage to place, taken a point at a time off whichever area has most left."""
        left = [area.left for area in self.areas]
        for _ in range(self.to_place):
            left[left.index(max(left))] -= 1
        return [area.left - now for area, now in zip(self.areas, left, strict=True)]

    def placed(self, points: Sequence[int]) -> "Hull":
        if len(points) != len(self.areas):
            raise Refusal("The ship has been refitted since. Look at its areas again.")
        for area, taken in zip(self.areas, points, strict=True):
            if taken > area.left:
                raise Refusal(f"{area.name} has only {count(area.left, 'point')} to lose.")
        if sum(points) != self.to_place:
            raise Refusal(f"Take off exactly {count(self.to_place, 'point')}, not {sum(points)}.")
        each = zip(self.design.areas, self._losses, points, strict=True)
        lost = tuple(min(full, was + taken * self.scale) for (_, full), was, taken in each)
        return replace(self, lost=lost, unplaced=0)

    def repaired(self, successes: int, first: int = ARMOR) -> "Hull":
        """The hull with a point of Structure and of an area mended a success, from `first`."""
        if successes >= self.damage:
            return Hull(self.design, scale=self.scale)
        lost, spare = self._losses, successes
        for place in sorted(range(len(lost)), key=lambda place: place != first):
            mended = min(spare, lost[place])
            lost[place], spare = lost[place] - mended, spare - mended
        return replace(self, damage=self.damage - successes, lost=tuple(lost))
