"""Ship designs and enemies, as packs describe them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

from ...files import Folded, Name, Record, did_you_mean
from ...packs import Among, Entry, Faults, Id, Picture, Positive, Small, only_if
from .maneuvers import Difficulty, Few

COLUMNS, ROWS = 6, 8
DRIVES = ("maneuver-drive", "system-drive", "jump-drive")
LIFE_SUPPORT = "life-support"
Lettering = Annotated[str, Field(max_length=60)]
BUILT_IN_ART = (
    "starfighter",
    "hurricane",
    "me-109",
    "other-woman",
    "soviet-gunboat",
    "japanese-scout",
    "chinese-freighter",
)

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
CONTROL_KINDS = get_args(get_args(ControlKind)[0])
# Two stations cannot both hold these, as they can the gauges and the bogie slots.
ONE_TO_A_SHIP = ("maneuver", "control", "atmo", "surfaces")
# What the editor starts a new packet with, so that it can fly at once.
_A_PILOT = {
    "id": "pilot",
    "name": "Pilot",
    "skills": ["void-pilot", "atmo-piloting"],
    "controls": [
        {"kind": "bogies", "width": 4},
        *({"kind": kind} for kind in ("armor", "maneuver", "surfaces")),
        *({"kind": kind, "width": 1} for kind in ("velocity", "control")),
        *({"kind": kind} for kind in ("fuel", "atmo", "drives")),
    ],
}


class Weapon(Record):
    id: Id
    name: Name
    kind: Annotated[Literal["gun", "missile"], Folded] = "gun"
    value: Annotated[int, Field(ge=1, le=20, examples=[3])]
    """Damage for each success."""
    rounds: Annotated[int, Field(ge=1, le=99, examples=[24])]
    """A full load."""


class System(Record):
    id: Id
    name: Name
    lettering: Lettering = ""
    """Its label in the panel's language."""
    disables: Annotated[Id, Among(("weapons",), CONTROL_KINDS)] | None = None
    """The control or weapon that goes dead while this is offline."""

    @property
    def unsaid(self) -> set[str]:
        return {"lettering"}


class Spare(Record):
    name: Name
    fitting: Annotated[Name, Field(examples=["Whitworth"])]
    """The standard that it is built to. A spare fits if its name and fitting both match."""


class Part(Spare):
    id: Id
    of: Annotated[Id, Among(("systems",), DRIVES), Field(title="Part of")]
    """The system or drive that stops when this fails."""
    worn: bool = False
    """A new ship starts with it worn."""


class Control(Record):
    kind: ControlKind
    weapon: Annotated[Id | None, only_if("kind", "weapon")] = None
    systems: Annotated[tuple[Id, ...], only_if("kind", "systems")] = ()
    """The systems whose boxes it shows."""
    charges: Annotated[Few, only_if("kind", "countermeasures")] = 0
    """A countermeasures control's one-shot dice."""
    lettering: Lettering = ""
    """Its label in the panel's language. With none, it is obvious by its shape."""
    column: Annotated[int, Field(ge=1, le=COLUMNS)] | None = None
    """Its place on a wide screen, 1 to 6. Leave both blank to take the next gap."""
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
    skills: Annotated[tuple[Id, ...], Field(min_length=1, max_length=4, examples=[["sensors"]])]
    """The best of these adds to the station's pool."""
    controls: Annotated[tuple[Control, ...], Field(min_length=1, max_length=20)]
    """A phone shows them in this order. A pilot needs control, maneuver and bogies."""

    @property
    def unsaid(self) -> set[str]:
        return {"controls"}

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

    to_hit: Annotated[Difficulty, Field(examples=[5])]
    """The difficulty of a shot at it, 2 to 6."""
    structure: Annotated[Positive, Field(examples=[60])]
    """The damage that wrecks it."""
    armor: Annotated[Small, Field(examples=[18])]
    """Boxes, which hits use up."""
    hardness: Annotated[Few, Field(examples=[2])]
    """Dice rolled against each hit, while any armor is left."""
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=8)] = ()
    """On a packet, each needs a weapon control at some station."""

    def weapon(self, weapon_id: str) -> Weapon | None:
        return next((weapon for weapon in self.weapons if weapon.id == weapon_id), None)


class BogieTemplate(Airframe):
    secret: ClassVar[bool] = True

    stat: Annotated[int, Field(ge=1, le=6, examples=[2])]
    """Its pilot's stat, for shots and control rolls."""
    gunnery: Annotated[Few, Field(examples=[2])]
    """Its pilot's ranks."""
    burst: Annotated[int, Field(ge=1, le=3)]
    """Rounds that it fires at once."""
    aim: Annotated[int, Field(ge=0, le=3)] = 0
    """Aim dice on its target."""
    defense: Few = 0
    """Defense dice against every attacker."""
    cards: tuple[Id, ...] = ()
    """It flies one of these each turn."""
    parts: Annotated[tuple[Spare, ...], Field(max_length=20)] = ()
    """What can be salvaged from its wreck."""


class Packet(Airframe):
    top_velocity: Annotated[int, Field(ge=2, le=12, examples=[8])]
    acceleration: Annotated[int, Field(ge=1, le=6, examples=[2])]
    """The most velocity regained in a turn."""
    fuel: Annotated[int, Field(ge=1, le=40, examples=[10])]
    """Blocks in a full tank."""
    days_an_au: Annotated[int, Field(ge=1, le=99, examples=[3], title="Days an AU")]
    """Its cruising pace."""
    recharge_hours: Annotated[Small, Field(examples=[4])]
    """Between jumps."""
    upkeep: Annotated[Difficulty, Field(examples=[4])]
    """The difficulty of its upkeep rolls."""
    language: Name = "English"
    """Of its lettering. Whoever cannot read it must try each lettered control."""
    finish: Annotated[
        Literal["navy", "olive", "slate", "walnut", "oxblood", "lacquer", "jade"], Folded
    ] = "navy"
    """The color of its panels."""
    art: Annotated[Id, Among(words=BUILT_IN_ART)] | None = None
    """A built-in picture and map, for a packet that has none uploaded."""
    picture: Picture | None = None
    """Best at twice as wide as it is high."""
    map: Picture | None = None
    """A deck plan, which every player sees."""
    surfaces: Annotated[tuple[Name, ...], Field(max_length=8)] = (
        "Rudder",
        "Elevator",
        "Port wing",
        "Starboard wing",
    )
    """What damage breaks, in this order."""
    systems: Annotated[tuple[System, ...], Field(max_length=16)] = ()
    """What a critical hit can knock out. Each needs a box on a systems control."""
    parts: Annotated[tuple[Part, ...], Field(max_length=20)] = ()
    """What wears out on a voyage."""
    stations: Annotated[
        tuple[Station, ...], Field(min_length=1, max_length=8, examples=[[_A_PILOT]])
    ]
    """One for each seat."""

    @property
    def lettered(self) -> bool:
        """Its panels are a puzzle to whoever cannot read its language."""
        return any(control.lettering for station in self.stations for control in station.controls)

    @property
    def unsaid(self) -> set[str]:
        return {"finish", "art", "picture", "map"}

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
        faults = [
            f"{place}: There is no {noun} “{key}”.{did_you_mean(key, known)}"
            for place, noun, known, keys in self._references(controls)
            for key in keys
            if key not in known
        ]
        if faults:
            raise Faults(faults)
        return self

    def _references(
        self, controls: list[Control]
    ) -> Iterator[tuple[str, str, list[str], Iterable[str]]]:
        systems, weapons = [s.id for s in self.systems], [w.id for w in self.weapons]
        keys, shown = [c.key for c in controls], [key for c in controls for key in c.systems]
        for station in self.stations:
            for number, control in enumerate(station.controls, 1):
                place = f"stations.{station.id}.controls.#{number}"
                yield f"{place}.weapon", "weapon", weapons, filter(None, [control.weapon])
                yield f"{place}.systems", "system", systems, control.systems
        for system in self.systems:
            yield f"systems.{system.id}.disables", "control", keys, filter(None, [system.disables])
            yield f"systems.{system.id}", "box on any panel for", shown, [system.id]
        for part in self.parts:
            yield f"parts.{part.id}.of", "system or drive", [*systems, *DRIVES], [part.of]
        for weapon in weapons:
            yield f"weapons.{weapon}", "control on any panel for", keys, [weapon]


def _check_unique(kind: str, keys: Iterable[str]) -> None:
    for key, times in Counter(keys).items():
        if times > 1:
            raise ValueError(f"Two {kind} are both “{key}”")
