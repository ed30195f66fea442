"""The closed vocabulary in which shticks and complications change the game."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ..files import Folded, Record
from ..packs import Id
from .stats import PsycheKind, Stat

Tag = Annotated[Literal["unarmed", "melee", "ranged", "small-arms", "gunnery"], Folded]
Situation = Annotated[
    Literal["combat", "lethal", "rest", "own-technology", "empathic-healing"], Folded
]
Amount = Annotated[int, Field(ge=-20, le=20)]


@dataclass(frozen=True)
class Occasion:
    """What is being attempted, in the terms that effects select on."""

    stat: str = ""
    skill: str = ""
    tag: str | None = None
    situations: frozenset[str] = frozenset()


class Scoped(Record):
    """Applies to any of the skills, tags and stats named (or to all), in the situation named."""

    skills: tuple[Id, ...] = ()
    tags: tuple[Tag, ...] = ()
    stats: tuple[Stat, ...] = ()
    situation: Situation | None = None

    def applies(self, occasion: Occasion) -> bool:
        if self.situation and self.situation not in occasion.situations:
            return False
        return (
            not (self.skills or self.tags or self.stats)
            or occasion.skill in self.skills
            or occasion.tag in self.tags
            or occasion.stat in self.stats
        )


class AddDice(Scoped):
    effect: Literal["add-dice"]
    amount: Amount


class ShiftTarget(Scoped):
    effect: Literal["shift-target"]
    amount: Amount


class Multiplier(Scoped):
    effect: Literal["multiplier"]
    amount: Amount


class PsycheLimit(Scoped):
    effect: Literal["psyche-limit"]
    kind: PsycheKind
    amount: Amount


class PsycheAllowed(Scoped):
    effect: Literal["psyche-allowed"]
    kind: PsycheKind


class PsychePool(Record):
    effect: Literal["psyche-pool"]
    kind: PsycheKind
    amount: Amount


class GiveDie(Scoped):
    """The scope is that of the receiver's roll."""

    effect: Literal["give-die"]
    kind: PsycheKind


class CancelSuccess(Scoped):
    """The scope is that of the attack."""

    effect: Literal["cancel-success"]
    on: Annotated[int, Field(ge=2, le=6)]


class Life(Record):
    effect: Literal["life"]
    amount: Amount


class Healing(Scoped):
    effect: Literal["healing"]
    amount: Amount


class Revive(Record):
    effect: Literal["revive"]
    life: Annotated[int, Field(ge=1, le=20)]


Effect = Annotated[
    AddDice
    | ShiftTarget
    | Multiplier
    | PsycheLimit
    | PsycheAllowed
    | PsychePool
    | GiveDie
    | CancelSuccess
    | Life
    | Healing
    | Revive,
    Field(discriminator="effect"),
]

Power = GiveDie | CancelSuccess | Revive
"""The effects that wait for the player to use them. The rest act by themselves."""
