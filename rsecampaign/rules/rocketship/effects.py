"""The closed vocabulary in which shticks, complications and gear change the game."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ..files import Folded, NameOf, Record
from ..packs import Id
from ..words import count, listed, signed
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
Amount = Annotated[int, Field(ge=-20, le=20, examples=[1])]
SITUATIONS = {
    "combat": "in combat",
    "lethal": "when the attack is lethal",
    "non-lethal": "when the attack is non-lethal",
    "burst": "when firing a burst",
    "edging": "when edging",
    "half-action": "on a half action",
    "wounded": "at half life or less",
    "station": "at a ship's station",
    "rest": "from a day's rest",
    "own-technology": "from technology used on yourself",
    "empathic-healing": "from empathic healing",
    "first-aid": "with first aid",
    "remedy": "with a remedy",
}


def _dice(amount: int, kind: str) -> str:
    return f"{signed(amount)} {kind} {'die' if abs(amount) == 1 else 'dice'}"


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
    """It applies to any skill, tag or stat named here. With none named, to every roll."""
    tags: tuple[Tag, ...] = ()
    """Kinds of attack."""
    stats: tuple[Stat, ...] = ()
    situation: Situation | None = None
    """This must hold as well."""

    def _limited(self, what: str, name_of: NameOf, link: str = "on", otherwise: str = "") -> str:
        named = [
            *(name_of("skills", skill) for skill in self.skills),
            *(f"{tag} attacks" for tag in self.tags),
            *(f"{stat.title()} rolls" for stat in self.stats),
        ]
        scope = f"{link} {listed(named, 'or')}" if named else otherwise
        return " ".join(filter(None, [what, scope, SITUATIONS.get(self.situation or "")])) + "."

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
    """Adds white dice to a roll, or takes them away."""

    effect: Literal["add-dice"]
    amount: Amount

    def in_words(self, name_of: NameOf) -> str:
        return self._limited(_dice(self.amount, "white"), name_of, otherwise="on any roll")


class ShiftTarget(Scoped):
    """Makes a roll easier or harder."""

    effect: Literal["shift-target"]
    amount: Amount
    """Below zero is easier."""
    die: Annotated[Literal["white", "stat", "edged"], Folded] = "white"
    """Shifting the white dice shifts the difficulty, and so psyche and edged dice too."""

    def in_words(self, name_of: NameOf) -> str:
        way = f"{abs(self.amount)} {'easier' if self.amount < 0 else 'harder'}"
        what = {"white": "It is", "stat": "The stat die is", "edged": "Edged dice are"}[self.die]
        return self._limited(f"{what} {way}", name_of, otherwise="on any roll")


class Reroll(Scoped):
    """Rolls missed dice again."""

    effect: Literal["reroll"]
    amount: Annotated[int, Field(ge=1, le=10)]

    def in_words(self, name_of: NameOf) -> str:
        what = f"Reroll {count(self.amount, 'missed die', 'missed dice')}"
        return self._limited(what, name_of, otherwise="on any roll")


class Multiplier(Scoped):
    """Changes the damage that each success does."""

    effect: Literal["multiplier"]
    amount: Amount

    def in_words(self, name_of: NameOf) -> str:
        what = f"{signed(self.amount)} to the multiplier"
        return self._limited(what, name_of, "of", "of any weapon")


class PsycheLimit(Scoped):
    """Changes how many psyche dice one roll may take."""

    effect: Literal["psyche-limit"]
    kind: PsycheKind
    amount: Amount

    def in_words(self, name_of: NameOf) -> str:
        what = f"{signed(self.amount)} to the limit of {self.kind} dice"
        return self._limited(what, name_of, otherwise="on any roll")


class PsycheAllowed(Scoped):
    """Lets a roll take a kind of psyche die that its skill does not."""

    effect: Literal["psyche-allowed"]
    kind: PsycheKind

    def in_words(self, name_of: NameOf) -> str:
        what = f"You may spend {self.kind} dice"
        return self._limited(what, name_of, otherwise="on any roll")


class PsychePool(Record):
    """Changes the size of a psyche pool."""

    effect: Literal["psyche-pool"]
    kind: PsycheKind
    amount: Amount

    def in_words(self, name_of: NameOf) -> str:
        return f"{_dice(self.amount, self.kind)} in your pool."


class ShipPool(Record):
    """Changes the pool of dice at a ship's station."""

    effect: Literal["ship-pool"]
    amount: Amount

    def in_words(self, name_of: NameOf) -> str:
        return f"{_dice(self.amount, 'pool')} at a ship's station."


class Regain(Record):
    """A button that gives back spent psyche dice."""

    effect: Literal["regain"]
    kind: PsycheKind
    amount: Annotated[int, Field(ge=1, le=20)]

    def in_words(self, name_of: NameOf) -> str:
        return f"Regain {count(self.amount, f'{self.kind} die', f'{self.kind} dice')}."


class GiveDie(Scoped):
    """A button that spends a die on an ally. Limits are those of the ally's roll."""

    effect: Literal["give-die"]
    kind: PsycheKind

    def in_words(self, name_of: NameOf) -> str:
        what = f"Give an ally one of your {self.kind} dice"
        return self._limited(what, name_of, "for", "for any roll")


class CancelSuccess(Scoped):
    """A button that rolls a die against an attack. Limits are those of the attack."""

    effect: Literal["cancel-success"]
    on: Annotated[int, Field(ge=2, le=6)]
    """The face that the die must reach."""
    ally: bool = False
    """It can shield an ally."""

    def in_words(self, name_of: NameOf) -> str:
        whom = "you or an ally" if self.ally else "you"
        what = f"Roll a die: {self.on} or more cancels one success against {whom}"
        return self._limited(what, name_of, "from")


class TakeHit(Scoped):
    """A button that takes an attack's damage in an ally's place. Limits are those of the attack."""

    effect: Literal["take-hit"]

    def in_words(self, name_of: NameOf) -> str:
        return self._limited("Take the damage in an ally's place", name_of, "from")


class Life(Record):
    """Changes full life."""

    effect: Literal["life"]
    amount: Amount

    def in_words(self, name_of: NameOf) -> str:
        return f"{signed(self.amount)} full life."


class Healing(Scoped):
    """Changes how much life rest, remedies and first aid heal."""

    effect: Literal["healing"]
    amount: Amount

    def in_words(self, name_of: NameOf) -> str:
        return self._limited(f"{signed(self.amount)} life healed", name_of)


class Heal(Record):
    """A button that heals at once."""

    effect: Literal["heal"]
    amount: Annotated[int, Field(ge=1, le=99)]
    ally: bool = False
    """It can heal an ally."""

    def in_words(self, name_of: NameOf) -> str:
        return f"Heal {'yourself or an ally' if self.ally else 'yourself'} by {self.amount}."


class Revive(Record):
    """A button that gets a fallen hero up."""

    effect: Literal["revive"]
    life: Annotated[int, Field(ge=1, le=20)]
    """What they get up with."""

    def in_words(self, name_of: NameOf) -> str:
        return f"When down, get up with {self.life} life."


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
    | TakeHit
    | Life
    | Healing
    | Heal
    | Revive,
    Field(discriminator="effect"),
]

Power = GiveDie | CancelSuccess | TakeHit | Revive | Heal | Regain
"""The effects that are buttons on the sheet."""

RollEffect = AddDice | ShiftTarget | Reroll | Multiplier | PsycheLimit | PsycheAllowed
"""The effects that change a roll."""
