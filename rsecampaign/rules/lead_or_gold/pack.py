"""What a Lead or Gold pack holds."""

from functools import cache
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

import yaml
from pydantic import AfterValidator, Field, model_validator

from .. import guide, packs
from ..files import Folded, Name, Record, check
from ..packs import Among, Entry, Id
from ..profiles import Profiled
from .chapters import Chapter
from .harm import Damage
from .ships import Design
from .values import MOST_FLAWS, repeated, tidy

CULTURAL, PERSONAL, STARTING_FLAWS = 3, 2, 2
MOST_VIRTUES, MOST_WEAPONS = 10, 6
UNARMED = "unarmed"


def _each_once(words: tuple[str, ...]) -> tuple[str, ...]:
    if twice := repeated(words):
        raise ValueError(f"{twice[0]} is given twice")
    return words


Value = Annotated[Name, Field(max_length=60), AfterValidator(tidy)]
Words = Annotated[tuple[Value, ...], AfterValidator(_each_once)]
Dice = Annotated[int, Field(ge=0, le=10)]
WeaponIds = Annotated[
    tuple[Annotated[Id, Among(("weapons",))], ...], Field(max_length=MOST_WEAPONS)
]


Emblem = Literal["compass", "tower", "anchor", "lantern", "cog", "quill", "whale", "globe"]


class Culture(Profiled):
    emblem: Annotated[Emblem, Folded] = "compass"
    virtues: Annotated[Words, Field(min_length=CULTURAL, max_length=MOST_VIRTUES)]
    """Its people take three of these. Any word will do."""


class Weapon(Entry):
    dice: Dice = 1
    """Added to the attacker's Rank."""
    damage: Damage = "sword"
    """Its row of the damage table. Fists count as clubs, pistols as swords, crossbows as rifles."""
    damage_rank: Dice = 0
    """The Rank of special damage."""
    shots: Annotated[int, Field(ge=1, le=12)] | None = None
    """How many it holds, if they are counted."""
    reload: Annotated[int, Field(ge=1, le=9)] = 2
    """The actions that reloading takes."""

    @property
    def unsaid(self) -> set[str]:
        return set() if self.shots else {"reload"}


class Armor(Entry):
    resist: Dice = 1
    """Added to the defender's Rank."""
    penalty: Dice = 1
    """Taken from speed and agility."""


class Choices(Record):
    """All that a player decides in making a character."""

    culture: Annotated[str, Field(max_length=60)] = ""
    """A culture's id, or any other name."""
    cultural_virtues: tuple[Value, ...] = ()
    personal_virtues: tuple[Value, ...] = ()
    flaws: tuple[Value, ...] = ()
    weapons: WeaponIds = ()
    armor: Id | None = None


class ReadyMade(Entry, Choices):
    """A character whom the builder offers whole."""

    @property
    def figures(self) -> "Figures":
        virtues = self.cultural_virtues + self.personal_virtues
        return Figures(virtues=virtues, flaws=self.flaws, weapons=self.weapons, armor=self.armor)


class Figures(Record):
    """Someone whom the referee plays. A monster may have more virtues than a person."""

    virtues: Annotated[Words, Field(min_length=1, max_length=MOST_VIRTUES)] = ("Greed", "Survival")
    """Their number is the Rank."""
    flaws: Annotated[Words, Field(max_length=MOST_FLAWS)] = ()
    weapons: WeaponIds = ()
    armor: Id | None = None

    @model_validator(mode="after")
    def _no_virtue_is_a_flaw(self) -> Self:
        if twice := repeated(self.virtues + self.flaws):
            raise ValueError(f"{twice[0]} cannot be both a virtue and a flaw")
        return self


class Enemy(Entry, Figures):
    secret: ClassVar[bool] = True


class ShipDesign(Entry, Design):
    @model_validator(mode="after")
    def _has_no_omissions(self) -> Self:
        if lacking := self.omissions():
            raise ValueError(" ".join(lacking))
        return self


class Episode(Entry):
    secret: ClassVar[bool] = True


class Pack(packs.Pack):
    game: Annotated[Literal["lead-or-gold"], Folded]
    virtues: tuple[Entry, ...] = ()
    cultures: tuple[Culture, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armor: tuple[Armor, ...] = ()
    characters: tuple[ReadyMade, ...] = ()
    enemies: tuple[Enemy, ...] = ()
    ships: tuple[ShipDesign, ...] = ()
    episodes: tuple[Episode, ...] = ()
    rules: tuple[Entry, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    gazetteer: tuple[guide.Topic, ...] = ()
    timeline: tuple[guide.Event, ...] = ()
    secrets: tuple[guide.Secret, ...] = ()

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        for kind in self.lists():
            if twice := repeated([entry.id for entry in getattr(self, kind)]):
                raise ValueError(f"Two {kind} entries have the id “{twice[0]}”")
        return self


def built_in_text() -> str:
    """The built-in pack as one YAML text, joined from its file for each list."""
    folder = Path(__file__).with_name("core")
    names = ("head", *Pack.lists())
    return "\n".join((folder / f"{name}.yaml").read_text(encoding="utf-8") for name in names)


@cache
def built_in_pack() -> Pack:
    return check(Pack, yaml.load(built_in_text(), yaml.CBaseLoader))
