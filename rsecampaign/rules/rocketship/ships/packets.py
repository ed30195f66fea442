"""Ship designs and enemies, as packs describe them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ...files import Folded, Name, Record, did_you_mean
from ...packs import Entry, Id, Positive, Small
from .maneuvers import Difficulty, Few

COLUMNS, ROWS = 6, 8
DRIVES = ("maneuver-drive", "system-drive", "jump-drive")
LIFE_SUPPORT = "life-support"
Lettering = Annotated[str, Field(max_length=60)]
Picture = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
"""The SHA-256 of an uploaded picture."""

ControlKind = Annotated[
    Literal[
        "bogies",
        "weapon",
        "maneuver",
        "velocity",
        "control",
        "atmo",
        "fuel",
        "armor",
        "surfaces",
        "systems",
        "countermeasures",
        "sensors",
        "shields",
        "cloak",
        "communications",
        "engineering",
        "drives",
        "parts",
    ],
    Folded,
]
# Two stations cannot both hold these, as they can the gauges and the bogie slots.
ONE_TO_A_SHIP = ("maneuver", "control", "atmo", "surfaces")


class Weapon(Record):
    id: Id
    name: Name
    kind: Annotated[Literal["gun", "missile"], Folded] = "gun"
    value: Annotated[int, Field(ge=1, le=20)]
    rounds: Annotated[int, Field(ge=1, le=99)]


class System(Record):
    id: Id
    name: Name
    lettering: Lettering = ""
    disables: Id | None = None
    """A kind of control, or a weapon's id."""


class Spare(Record):
    name: Name
    fitting: Name
    """The standard that it is built to. A spare fits if its name and fitting both match."""


class Part(Spare):
    id: Id
    of: Id
    """A system's id, or a drive."""
    worn: bool = False


class Control(Record):
    kind: ControlKind
    weapon: Id | None = None
    systems: tuple[Id, ...] = ()
    charges: Few = 0
    """A countermeasures control's one-shot dice."""
    lettering: Lettering = ""
    """Its label in the panel's language. With none, it is obvious by its shape."""
    column: Annotated[int, Field(ge=1, le=COLUMNS)] | None = None
    row: Annotated[int, Field(ge=1, le=ROWS)] | None = None
    width: Annotated[int, Field(ge=1, le=COLUMNS)] = 2
    height: Annotated[int, Field(ge=1, le=4)] = 1

    @property
    def key(self) -> str:
        return self.weapon or self.kind

    @property
    def cells(self) -> set[tuple[int, int]]:
        if not (self.column and self.row):
            return set()
        columns = range(self.column, self.column + self.width)
        return set(product(columns, range(self.row, self.row + self.height)))

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        for kind, key in (
            ("weapon", "weapon"),
            ("systems", "systems"),
            ("countermeasures", "charges"),
        ):
            if (self.kind == kind) != bool(getattr(self, key)):
                raise ValueError(f"A {kind} control needs “{key}”, and no other kind has it")
        if (self.column is None) != (self.row is None):
            raise ValueError("Give both a column and a row, or neither")
        if (self.column or 1) + self.width - 1 > COLUMNS:
            raise ValueError(f"It runs off the panel, which has {COLUMNS} columns")
        return self


class Station(Record):
    id: Id
    name: Name
    skills: Annotated[tuple[Id, ...], Field(min_length=1, max_length=4)]
    """The best of these adds to the station's pool."""
    controls: Annotated[tuple[Control, ...], Field(min_length=1, max_length=20)]

    @cached_property
    def by_key(self) -> dict[str, Control]:
        return {control.key: control for control in self.controls}

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        _check_unique("controls", (control.key for control in self.controls))
        taken: dict[tuple[int, int], str] = {}
        for control in self.controls:
            if shared := control.cells & taken.keys():
                raise ValueError(f"“{control.key}” overlaps “{taken[min(shared)]}”")
            taken |= dict.fromkeys(control.cells, control.key)
        return self


class Airframe(Entry):
    """The figures that a ship and a bogie both have."""

    to_hit: Difficulty
    structure: Positive
    armor: Small
    hardness: Few
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=8)] = ()

    def weapon(self, weapon_id: str) -> Weapon | None:
        return next((weapon for weapon in self.weapons if weapon.id == weapon_id), None)


class BogieTemplate(Airframe):
    stat: Annotated[int, Field(ge=1, le=6)]
    gunnery: Few
    burst: Annotated[int, Field(ge=1, le=3)]
    aim: Annotated[int, Field(ge=0, le=3)] = 0
    defense: Few = 0
    cards: tuple[Id, ...] = ()
    parts: Annotated[tuple[Spare, ...], Field(max_length=20)] = ()


class Packet(Airframe):
    top_velocity: Annotated[int, Field(ge=2, le=12)]
    acceleration: Annotated[int, Field(ge=1, le=6)]
    fuel: Annotated[int, Field(ge=1, le=40)]
    days_an_au: Annotated[int, Field(ge=1, le=99)]
    recharge_hours: Small
    upkeep: Difficulty
    language: Name = "English"
    finish: Annotated[
        Literal["navy", "olive", "slate", "walnut", "oxblood", "lacquer", "jade"], Folded
    ] = "navy"
    art: Id | None = None
    """A built-in picture and map, for a packet that has none uploaded."""
    picture: Picture | None = None
    map: Picture | None = None
    surfaces: Annotated[tuple[Name, ...], Field(max_length=8)] = (
        "Rudder",
        "Elevator",
        "Port wing",
        "Starboard wing",
    )
    systems: Annotated[tuple[System, ...], Field(max_length=16)] = ()
    parts: Annotated[tuple[Part, ...], Field(max_length=20)] = ()
    stations: Annotated[tuple[Station, ...], Field(min_length=1, max_length=8)]

    def system(self, system_id: str) -> System | None:
        return next((system for system in self.systems if system.id == system_id), None)

    def part(self, part_id: str) -> Part | None:
        return next((part for part in self.parts if part.id == part_id), None)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for kind in ("weapons", "systems", "parts", "stations"):
            _check_unique(kind, (one.id for one in getattr(self, kind)))
        controls = [control for station in self.stations for control in station.controls]
        _check_unique("controls", (c.key for c in controls if c.kind in ONE_TO_A_SHIP))
        for place, noun, known, keys in self._references(controls):
            for key in keys:
                if key not in known:
                    raise ValueError(
                        f"{place}: There is no {noun} “{key}”.{did_you_mean(key, known)}"
                    )
        return self

    def _references(
        self, controls: list[Control]
    ) -> Iterator[tuple[str, str, list[str], Iterable[str]]]:
        systems, weapons = [s.id for s in self.systems], [w.id for w in self.weapons]
        keys, shown = [c.key for c in controls], [key for c in controls for key in c.systems]
        yield "stations", "weapon", weapons, filter(None, (c.weapon for c in controls))
        yield "stations", "system", systems, shown
        yield "systems", "control", keys, filter(None, (s.disables for s in self.systems))
        yield "parts", "system or drive", [*systems, *DRIVES], (part.of for part in self.parts)
        yield "weapons", "control on any panel for", keys, weapons
        yield "systems", "box on any panel for", shown, systems


def _check_unique(kind: str, keys: Iterable[str]) -> None:
    for key, times in Counter(keys).items():
        if times > 1:
            raise ValueError(f"Two {kind} are both “{key}”")
