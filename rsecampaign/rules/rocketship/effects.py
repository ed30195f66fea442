"""The closed vocabulary in which shticks, complications and gear change the game."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ..files import Folded, Record
from ..packs import Id
from .stats import PsycheKind, Stat

Tag = Annotated[Literal["unarmed", "melee", "ranged", "small-arms", "gunnery"], Folded]
Situation = Annotated[
    Literal[
        "combat",
        "lethal",
        "non-lethal",
        "burst",
        "edging",
        "half-action",
        "wounded",
        "station",
        "rest",
        "own-technology",
        "empathic-healing",
        "first-aid",
        "remedy",
    ],
    Folded,
]
Amount = Annotated[int, Field(ge=-20, le=20)]


@dataclass(frozen=True)
class Occasion:
    """What is being attempted, in the terms that effects select on."""

    stat: str = ""
    skill: str = ""
    tag: str | None = None
    situations: frozenset[str] = frozenset()
    invoked: Collection[str] = ()
    """The shticks that the player has called on."""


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
    die: Annotated[Literal["white", "stat", "edged"], Folded] = "white"
    """Shifting the white dice shifts the difficulty, and so psyche and edged dice too."""


class Reroll(Scoped):
    effect: Literal["reroll"]
    amount: Annotated[int, Field(ge=1, le=10)]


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


class ShipPool(Record):
    effect: Literal["ship-pool"]
    amount: Amount


class Regain(Record):
    effect: Literal["regain"]
    kind: PsycheKind
    amount: Annotated[int, Field(ge=1, le=20)]


class GiveDie(Scoped):
    """The scope is that of the receiver's roll."""

    effect: Literal["give-die"]
    kind: PsycheKind


class CancelSuccess(Scoped):
    """The scope is that of the attack."""

    effect: Literal["cancel-success"]
    on: Annotated[int, Field(ge=2, le=6)]
    ally: bool = False


class Life(Record):
    effect: Literal["life"]
    amount: Amount


class Healing(Scoped):
    effect: Literal["healing"]
    amount: Amount


class Heal(Record):
    effect: Literal["heal"]
    amount: Annotated[int, Field(ge=1, le=99)]
    ally: bool = False


class Revive(Record):
    effect: Literal["revive"]
    life: Annotated[int, Field(ge=1, le=20)]


Effect = Annotated[
    AddDice
    | ShiftTarget
    | Reroll
    | Multiplier
    | PsycheLimit
    | PsycheAllowed
    | PsychePool
    | ShipPool
    | Regain
    | GiveDie
    | CancelSuccess
    | Life
    | Healing
    | Heal
    | Revive,
    Field(discriminator="effect"),
]

Power = GiveDie | CancelSuccess | Revive | Heal | Regain
"""The effects that are buttons on the sheet."""

RollEffect = AddDice | ShiftTarget | Reroll | Multiplier | PsycheLimit | PsycheAllowed
"""The effects that change a roll."""
