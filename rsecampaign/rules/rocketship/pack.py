"""The schema of a Rocketship Empires pack, built-in or homebrew."""

from collections import Counter
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator
from ruamel.yaml import YAML

from .. import packs
from ..files import Folded, Name, Prose, Record, check, read_document
from ..packs import Entry, Id, Positive, Small
from .effects import Effect, Power, RollEffect, Tag
from .enemies import Enemy
from .ships.maneuvers import Maneuver, School
from .ships.packets import BogieTemplate, Packet
from .stats import Focus, PsycheKind, SubStat, other_kind

LISTS = (
    "skills",
    "classes",
    "talents",
    "equipment",
    "complications",
    "schools",
    "maneuvers",
    "packets",
    "bogies",
    "enemies",
    "rules",
)
RUNGS = 4


class Skill(Entry):
    stat: SubStat
    psyche: Annotated[Literal["aggression", "logic", "either", "class"], Folded]
    tag: Tag | None = None
    short: Annotated[str, Field(max_length=30)] = ""

    @property
    def label(self) -> str:
        return self.short or self.name

    @property
    def psi_only(self) -> bool:
        return self.psyche == "class"

    def spellings(self) -> list[str]:
        return [self.name, self.label, *self.name.split("/")]


class Shtick(Entry):
    level: Annotated[int, Field(ge=1, le=10)]
    effects: tuple[Effect, ...] = ()
    uses: Annotated[int, Field(ge=1, le=9)] | None = None
    per: Annotated[Literal["session", "round"], Folded] = "session"
    when: Annotated[str, Field(max_length=80)] = ""
    """A circumstance that only the table can judge, such as "against a beast"."""
    replaces: Id | None = None

    @property
    def power(self) -> Power | None:
        return next((effect for effect in self.effects if isinstance(effect, Power)), None)

    @cached_property
    def offered_in_tray(self) -> bool:
        """It changes a roll only when the player calls on it."""
        return bool(self.uses or self.when) and self._changes_rolls

    @property
    def has_button(self) -> bool:
        return bool(self.power or self.uses) and not self.offered_in_tray

    @property
    def limit(self) -> str:
        times = {1: "once", 2: "twice"}.get(self.uses or 0, f"{self.uses} times")
        return f"{times} a {self.per}" if self.uses else ""

    @property
    def _changes_rolls(self) -> bool:
        return any(isinstance(effect, RollEffect) for effect in self.effects)

    @model_validator(mode="after")
    def _one_way_to_use(self) -> Self:
        if sum(isinstance(effect, Power) for effect in self.effects) + self.offered_in_tray > 1:
            raise ValueError("A shtick is one button, or is offered in the roll tray, but not both")
        if self.when and not (self._changes_rolls or self.power):
            raise ValueError("“when” needs an effect that changes a roll, or a button")
        return self


class Rung(Record):
    name: Name
    text: Prose = ""
    damage: Small = 0
    heals: Small = 0


class Talent(Entry):
    rungs: Annotated[tuple[Rung, ...], Field(min_length=RUNGS, max_length=RUNGS)]
    durations: Annotated[tuple[Name, ...], Field(min_length=1, max_length=8)] = ("a moment",)
    """How long it lasts with no success to spare, with one, and so on."""
    against_a_creature: bool = False
    once_a_day: bool = False
    """On each patient."""


class Equipment(Entry):
    skill: Id | None = None
    """A weapon is equipment that names a skill."""
    tag: Tag | None = None
    any_skill_of_tag: bool = False
    multiplier: Small = 1
    capacity: Positive | None = None
    automatic: bool = False
    used_up: bool = False
    heals: Small = 0
    technology: bool = False
    airtight: bool = False
    price: Annotated[int, Field(ge=0, le=1_000_000)] | None = None
    effects: tuple[Effect, ...] = ()
    """These act while it is carried."""

    @model_validator(mode="after")
    def _no_buttons(self) -> Self:
        if any(isinstance(effect, Power) for effect in self.effects):
            raise ValueError("Only a shtick can have an effect that is a button")
        return self


class KitItem(Record):
    item: Id
    quantity: Positive = 1
    spare: Annotated[int, Field(ge=0, le=999)] = 0


class QuickBuild(Record):
    focus: Focus
    stat_bonuses: tuple[SubStat, SubStat]
    skill_points: dict[Id, Small]
    school: Id | None = None


class ReadyMade(Record):
    """A name and a past for the class's quick build."""

    name: Name
    background: Prose = ""
    languages: tuple[Name, ...] = ()


class CharacterClass(Entry):
    primary: SubStat | None = None
    """It starts 1 higher, with a rank in each of its skills, and rises again at level 4."""
    free_points: Annotated[int, Field(ge=0, le=32)] = 0
    """Skill points to spend at creation, on top of the usual 16."""
    life_per_level: Small
    aggression: Small
    logic: Small
    larger: PsycheKind | None = None
    psi: PsycheKind | None = None
    talents: tuple[Id, ...] = ()
    flies: bool = False
    """It picks a school of maneuvers, and a card at each level."""
    cash: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    kit: tuple[KitItem, ...] = ()
    quick_build: QuickBuild | None = None
    ready_made: ReadyMade | None = None
    shticks: tuple[Shtick, ...] = ()

    @property
    def pool(self) -> dict[str, int]:
        return {"aggression": self.aggression, "logic": self.logic}

    @model_validator(mode="after")
    def _starts_in_balance(self) -> Self:
        if self.larger and self.pool[self.larger] <= self.pool[other_kind(self.larger)]:
            raise ValueError(f"The class must start with more {self.larger}, as “larger” says")
        return self


class Complication(Entry):
    kind: PsycheKind
    face: Annotated[int, Field(ge=1, le=6)]
    effects: tuple[Effect, ...] = ()


class Pack(packs.Pack):
    game: Annotated[Literal["rocketship-empires"], Folded]
    skills: tuple[Skill, ...] = ()
    classes: tuple[CharacterClass, ...] = ()
    equipment: tuple[Equipment, ...] = ()
    complications: tuple[Complication, ...] = ()
    talents: tuple[Talent, ...] = ()
    schools: tuple[School, ...] = ()
    maneuvers: tuple[Maneuver, ...] = ()
    packets: tuple[Packet, ...] = ()
    bogies: tuple[BogieTemplate, ...] = ()
    enemies: tuple[Enemy, ...] = ()
    rules: tuple[Entry, ...] = ()

    @property
    def shticks(self) -> list[Shtick]:
        return [shtick for one in self.classes for shtick in one.shticks]

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        for kind in (*LISTS, "shticks"):
            for key, times in Counter(entry.id for entry in getattr(self, kind)).items():
                if times > 1:
                    raise ValueError(f"Two {kind} entries have the id “{key}”")
        return self


def read_pack(path: Path) -> Pack:
    return check(Pack, read_document(path))


def built_in_text() -> str:
    """The built-in pack is kept as a file for each list. Joined, they are one pack file."""
    paths = [Path(__file__).with_name("core") / f"{name}.yaml" for name in ("head", *LISTS)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@cache
def built_in_pack() -> Pack:
    # Our own file needs no guards, so it can take the fast parser.
    return check(Pack, YAML(typ="base").load(built_in_text()))
