"""The schema of a Rocketship Empires pack, built-in or homebrew."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .. import packs
from ..files import Folded, Record, check, read_document
from ..packs import Entry, Id
from .effects import Effect, Power, Tag
from .stats import Focus, PsycheKind, SubStat, other_kind

BUILT_IN_FILE = Path(__file__).with_name("core.yaml")
Small = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=999)]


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
    once_a: Annotated[Literal["session", "round"], Folded] | None = None
    replaces: Id | None = None

    @property
    def power(self) -> Power | None:
        return next((effect for effect in self.effects if isinstance(effect, Power)), None)

    @model_validator(mode="after")
    def _one_button(self) -> Self:
        powers = sum(isinstance(effect, Power) for effect in self.effects)
        if powers > 1:
            raise ValueError("A shtick has at most one of give-die, cancel-success and revive")
        if self.once_a and len(self.effects) > powers:
            raise ValueError("“once_a” limits only give-die, cancel-success, revive or prose")
        return self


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


class KitItem(Record):
    item: Id
    quantity: Positive = 1
    spare: Annotated[int, Field(ge=0, le=999)] = 0


class QuickBuild(Record):
    focus: Focus
    stat_bonuses: tuple[SubStat, SubStat]
    skill_points: dict[Id, Small]


class CharacterClass(Entry):
    primary: SubStat
    life_per_level: Small
    aggression: Small
    logic: Small
    larger: PsycheKind | None = None
    psi: PsycheKind | None = None
    cash: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    kit: tuple[KitItem, ...] = ()
    quick_build: QuickBuild | None = None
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
    # Reserved, and so empty: psi and ships have no rules here.
    talents: tuple[()] = ()
    maneuvers: tuple[()] = ()
    packets: tuple[()] = ()

    @property
    def shticks(self) -> list[Shtick]:
        return [shtick for one in self.classes for shtick in one.shticks]

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        for kind in ("skills", "classes", "shticks", "equipment", "complications"):
            for key, times in Counter(entry.id for entry in getattr(self, kind)).items():
                if times > 1:
                    raise ValueError(f"Two {kind} entries have the id “{key}”")
        return self


def read_pack(path: Path) -> Pack:
    return check(Pack, read_document(path))


@cache
def built_in_pack() -> Pack:
    return read_pack(BUILT_IN_FILE)
