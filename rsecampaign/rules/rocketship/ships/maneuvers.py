"""Maneuver cards, as packs describe them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ...files import NameOf, Record
from ...packs import Entry, Id
from ...words import count, signed

Difficulty = Annotated[int, Field(ge=2, le=6)]
Shift = Annotated[int, Field(ge=-4, le=4)]
Few = Annotated[int, Field(ge=0, le=12)]
CRITICAL = 4


class Handling(Record):
    """What a card does to its ship until the turn ends."""

    to_hit: Shift = 0
    """Added to the difficulty of your shots, so −1 is easier."""
    to_be_hit: Shift = 0
    """Added to the difficulty of shots at you."""
    attack_dice: Shift = 0
    defense_dice: Few = 0
    value: Shift = 0
    """Added to your weapons' value."""
    critical_on: Annotated[int, Field(ge=1, le=CRITICAL)] = CRITICAL
    """The successes that make a critical hit."""
    force: Difficulty | None = None
    """One enemy must make a control roll at this difficulty, or its attacks go wide."""
    strain: Annotated[int, Field(ge=0, le=99)] = 0
    """The structure that failing that roll also costs it."""
    velocity: Few = 0
    """Regained at once."""
    holds_fire: bool = False
    """The ship cannot fire this turn."""
    breaks_off: bool = False
    """The ship leaves the fight when the turn ends."""

    @model_validator(mode="after")
    def _strain_is_forced(self) -> Self:
        if self.strain and not self.force:
            raise ValueError("“strain” is the cost of failing a forced roll, so it needs “force”")
        return self

    @property
    def hinders_fire(self) -> bool:
        return self.holds_fire or self.to_hit > 0 or self.attack_dice < 0 or self.value < 0

    def in_words(self, name_of: NameOf) -> str:
        return f"{self.words}."

    @property
    def words(self) -> str:
        def easier(shift: int) -> str:
            return f"{abs(shift)} {'easier' if shift < 0 else 'harder'}"

        attack_dice = "die" if abs(self.attack_dice) == 1 else "dice"
        strain = f" and lose {self.strain} structure" if self.strain else ""
        clauses = {
            "leave the fight when the turn ends": self.breaks_off,
            f"your shots are {easier(self.to_hit)}": self.to_hit,
            f"{signed(self.attack_dice)} attack {attack_dice}": self.attack_dice,
            f"{signed(self.value)} weapon value": self.value,
            f"criticals on {count(self.critical_on, 'success', 'successes')}": (
                self.critical_on != CRITICAL
            ),
            f"{easier(self.to_be_hit)} to hit you": self.to_be_hit,
            f"+{count(self.defense_dice, 'defense die', 'defense dice')}": self.defense_dice,
            f"an enemy must make control {self.force} or miss{strain}": self.force,
            f"regain {self.velocity} velocity": self.velocity,
            "you cannot fire": self.holds_fire,
        }
        said = "; ".join(clause for clause, so in clauses.items() if so) or "nothing"
        return said[0].upper() + said[1:]


STRAIGHT_AND_LEVEL = Handling()


class School(Entry):
    pass


class Maneuver(Entry):
    school: Id | None = None
    """With none, it is a common card, which every pilot has."""
    cost: Annotated[int, Field(ge=1, le=6)]
    """In velocity."""
    fuel: Annotated[int, Field(ge=0, le=2)] = 0
    """Blocks burned."""
    control: Annotated[Difficulty, Field(examples=[4])]
    """The difficulty of its control roll."""
    plain: Handling
    """What it does if the control roll fails."""
    best: Handling
    """What it does if the control roll succeeds."""

    def group(self, name_of: NameOf) -> str:
        return name_of("schools", self.school) if self.school else "Common cards"

    @property
    def needs_target(self) -> bool:
        return bool(self.plain.force or self.best.force)
