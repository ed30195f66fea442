"""The schema of a Rocketship Empires pack, built-in or homebrew."""

from collections import Counter
from decimal import Decimal
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import Field, model_validator

from .. import guide, packs
from ..files import Folded, Name, NameOf, Prose, Record, check, read_document
from ..numbers import Price
from ..packs import Among, Entry, Id, Positive, Small
from ..profiles import Profiled
from .chapters import Chapter
from .effects import Effect, Power, RollEffect, Tag
from .enemies import Enemy
from .ships.maneuvers import Maneuver, School
from .ships.packets import BogieTemplate, Packet
from .stars.entries import Lane, Star, World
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
    "stars",
    "lanes",
    "worlds",
    "rules",
    *guide.LISTS,
)
RUNGS = 4
SKILL_POINTS = 16
POINTS_ON_ONE_SKILL = 2
Effects = Annotated[tuple[Effect, ...], Field(max_length=8)]


class Skill(Entry):
    stat: SubStat
    psyche: Annotated[Literal["aggression", "logic", "either", "class"], Folded]
    """The kind of psyche die that it takes. “Class” makes it a psi skill."""
    tag: Tag | None = None
    """With a tag, it is an attack."""
    short: Annotated[str, Field(max_length=30, title="Short name")] = ""
    """A name for narrow screens."""

    @property
    def label(self) -> str:
        return self.short or self.name

    @property
    def psi_only(self) -> bool:
        return self.psyche == "class"

    def spellings(self) -> list[str]:
        return [self.name, self.label, *self.name.split("/")]

    def group(self, name_of: NameOf) -> str:
        return self.stat.title()

    @property
    def unsaid(self) -> set[str]:
        return {"short"}


class Shtick(Entry):
    level: Annotated[int, Field(ge=1, le=10)]
    effects: Effects = ()
    uses: Annotated[int, Field(ge=1, le=9)] | None = None
    """Leave it out for a shtick with no limit."""
    per: Annotated[Literal["session", "round"], Folded] = "session"
    """When its uses come back."""
    when: Annotated[str, Field(max_length=80)] = ""
    """A circumstance that only the table can judge, such as "against a beast"."""
    replaces: Annotated[Id, Among(("shticks",))] | None = None
    """An earlier shtick, which stops working."""

    @property
    def power(self) -> Power | None:
        return next((effect for effect in self.effects if isinstance(effect, Power)), None)

    @cached_property
    def offered_in_tray(self) -> bool:
        """Whether the shtick changes a roll only when the player chooses it in the tray."""
        return bool(self.uses or self.when) and self._changes_rolls

    @property
    def has_button(self) -> bool:
        return bool(self.power or self.uses) and not self.offered_in_tray

    @property
    def limit(self) -> str:
        times = {1: "once", 2: "twice"}.get(self.uses or 0, f"{self.uses} times")
        return f"{times} a {self.per}" if self.uses else ""

    @property
    def provisos(self) -> list[str]:
        """Its rules that are not effects, in words."""
        return [f"Only {self.when.removesuffix('.')}."] if self.when else []

    @property
    def unsaid(self) -> set[str]:
        return set() if self.uses else {"per"}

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
    """What one, two, three and four successes can do."""
    durations: Annotated[tuple[Name, ...], Field(min_length=1, max_length=8)] = ("a moment",)
    """How long it lasts with no success to spare, with one, and so on."""
    against_a_creature: bool = False
    once_a_day: bool = False
    """On each patient."""


class Equipment(Entry):
    skill: Id | None = None
    """A weapon is equipment that names a skill."""
    tag: Tag | None = None
    """The kind of attack, if not its skill's."""
    any_skill_of_tag: Annotated[bool, Field(title="Any like skill")] = False
    """It uses the wielder's best skill of the same kind."""
    multiplier: Small = 1
    """A weapon's damage for each success."""
    capacity: Positive | None = None
    """Rounds in a load. Leave it out if it needs no ammo."""
    automatic: bool = False
    """It can fire bursts."""
    used_up: bool = False
    """Each use takes one."""
    heals: Small = 0
    """Life that it heals, as a remedy."""
    technology: bool = False
    airtight: bool = False
    price: Price | None = None
    effects: Effects = ()
    """These act while it is carried."""

    def group(self, name_of: NameOf) -> str:
        return "Weapons" if self.skill else "Remedies" if self.heals else "Gear"

    @property
    def provisos(self) -> list[str]:
        rules = {
            f"It heals {self.heals} life.": self.heals,
            "It is technology.": self.technology,
            "It can fire bursts.": self.automatic,
            "Each use takes one.": self.used_up,
            "It is airtight.": self.airtight,
        }
        return [words for words, holds in rules.items() if holds]

    @property
    def unsaid(self) -> set[str]:
        return set() if self.skill else {"multiplier"}

    @model_validator(mode="after")
    def _no_buttons(self) -> Self:
        if any(isinstance(effect, Power) for effect in self.effects):
            raise ValueError("Only a shtick can have an effect that is a button")
        return self


class KitItem(Record):
    item: Id
    quantity: Positive = 1
    spare: Annotated[int, Field(ge=0, le=999)] = 0
    """Spare rounds."""

    def in_words(self, name_of: NameOf) -> str:
        several = f" × {self.quantity}" if self.quantity > 1 else ""
        spare = f", with {self.spare} spare" if self.spare else ""
        return name_of("equipment", self.item) + several + spare


class QuickBuild(Record):
    focus: Focus
    stat_bonuses: tuple[SubStat, SubStat]
    """Two different stats."""
    skill_points: dict[Id, Small]
    """16 in all, plus any free points, and at most 2 on a skill."""
    school: Id | None = None


class ReadyMade(Record):
    """A name and a past for the class's quick build."""

    name: Name
    background: Prose = ""
    languages: tuple[Name, ...] = ()


Emblem = Literal[
    "star",
    "helmet",
    "wings",
    "rocket",
    "fedora",
    "crate",
    "shield",
    "wanted",
    "mask",
    "coronet",
    "bag",
    "flask",
    "sextant",
    "eye",
    "flame",
    "paw",
    "dynamite",
    "cards",
]


class CharacterClass(Profiled):
    emblem: Annotated[Emblem, Folded] = "star"
    primary: Annotated[SubStat | None, Field(title="Primary stat")] = None
    """It starts 1 higher, with a rank in each of its skills, and rises again at level 4."""
    free_points: Annotated[int, Field(ge=0, le=32)] = 0
    """Skill points to spend at creation, on top of the usual 16."""
    life_per_level: Annotated[Small, Field(examples=[2])]
    aggression: Annotated[Small, Field(examples=[3])]
    """Psyche dice at level 1."""
    logic: Annotated[Small, Field(examples=[3])]
    """Psyche dice at level 1."""
    larger: Annotated[PsycheKind | None, Field(title="Larger pool")] = None
    """The psyche pool that must always stay the larger."""
    psi: PsycheKind | None = None
    """For a psi class, the kind of die that its psi rolls take."""
    talents: tuple[Id, ...] = ()
    """Those that a psi class may learn."""
    flies: bool = False
    """It picks a school of maneuvers, and a card at each level."""
    cash: Price = Decimal(0)
    kit: Annotated[tuple[KitItem, ...], Field(max_length=30)] = ()
    """What a new hero carries."""
    quick_build: QuickBuild | None = None
    """Choices for a player in a hurry. Without one, they are worked out."""
    ready_made: Annotated[ReadyMade | None, Field(title="Ready-made hero")] = None
    shticks: Annotated[tuple[Shtick, ...], Field(max_length=30)] = ()
    """The built-in classes have one for each level, 1 to 10."""

    @property
    def pool(self) -> dict[str, int]:
        return {"aggression": self.aggression, "logic": self.logic}

    @model_validator(mode="after")
    def _starts_in_balance(self) -> Self:
        if self.larger and self.pool[self.larger] <= self.pool[other_kind(self.larger)]:
            raise ValueError(f"The class must start with more {self.larger}, as “larger” says")
        return self

    @model_validator(mode="after")
    def _quick_build_is_legal(self) -> Self:
        if quick := self.quick_build:
            points, budget = quick.skill_points.values(), SKILL_POINTS + self.free_points
            if sum(points) != budget:
                raise ValueError(f"The quick build spends {sum(points)} skill points of {budget}")
            if max(points) > POINTS_ON_ONE_SKILL:
                raise ValueError(
                    f"The quick build may put {POINTS_ON_ONE_SKILL} on a skill at most"
                )
            if len(set(quick.stat_bonuses)) == 1:
                raise ValueError("The quick build must raise two different stats")
            if quick.school and not self.flies:
                raise ValueError(
                    "The quick build has a school, so the class must be one that flies"
                )
        return self


class Complication(Entry):
    kind: PsycheKind
    """The table that it is on."""
    face: Annotated[int, Field(ge=1, le=6)]
    """The roll that brings it. It takes the place of that face's earlier complication."""
    effects: Effects = ()

    def group(self, name_of: NameOf) -> str:
        return f"The {self.kind} table"

    @property
    def provisos(self) -> list[str]:
        return []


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
    stars: tuple[Star, ...] = ()
    lanes: tuple[Lane, ...] = ()
    worlds: tuple[World, ...] = ()
    rules: tuple[Entry, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    gazetteer: tuple[guide.Topic, ...] = ()
    timeline: tuple[guide.Event, ...] = ()
    secrets: tuple[guide.Secret, ...] = ()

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
    """The built-in pack as one YAML text, joined from its file for each list."""
    paths = [Path(__file__).with_name("core") / f"{name}.yaml" for name in ("head", *LISTS)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@cache
def built_in_pack() -> Pack:
    return check(Pack, yaml.load(built_in_text(), yaml.CBaseLoader))
