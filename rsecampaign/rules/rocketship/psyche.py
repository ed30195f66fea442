"""Spending aggression and logic, and the roll for a complication when a session ends."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..dice import Die, Roller, throw
from ..refusal import Refusal
from .pack import Complication
from .rulebook import Rulebook
from .stats import other_kind


@dataclass(frozen=True)
class Psyche:
    pool: Mapping[str, int]
    spent: Mapping[str, int]
    """The dice of each kind spent in this session."""
    aside: Mapping[str, int]
    regained: Mapping[str, int] = field(default_factory=dict)
    """Spent dice that have come back. They still count as spent when the session ends."""

    def gone(self, kind: str) -> int:
        """The dice that have been spent, and have not come back."""
        return self.spent[kind] - self.regained.get(kind, 0)

    def left(self, kind: str) -> int:
        return max(0, self.pool[kind] - self.gone(kind) - self.aside[kind])

    def spend(self, kind: str, dice: int = 1) -> "Psyche":
        left, other = self.left(kind), other_kind(kind)
        if dice > left:
            raise Refusal(
                f"Only {left} {kind} left, not {dice}." if left else f"No {kind} dice are left."
            )
        return Psyche(
            self.pool,
            {**self.spent, kind: self.spent[kind] + dice},
            {**self.aside, other: self.aside[other] + min(dice, self.left(other))},
            self.regained,
        )

    def adjust(self, kind: str, dice: int) -> "Psyche":
        """The psyche with `dice` more left. It changes dice set aside before dice spent."""
        wanted = self.left(kind) + dice
        if not 0 <= wanted <= self.pool[kind]:
            raise Refusal(f"That would leave {wanted} {kind} in a pool of {self.pool[kind]}.")
        gone = self.pool[kind] - wanted
        spent = min(self.gone(kind), gone)
        tally = {**self.spent, kind: spent + self.regained.get(kind, 0)}
        return replace(self, spent=tally, aside={**self.aside, kind: gone - spent})

    def regain(self, kind: str, dice: int) -> "Psyche":
        """As `adjust`, but the tally of dice spent stands."""
        adjusted = self.adjust(kind, dice)
        back = self.spent[kind] - adjusted.gone(kind)
        return replace(adjusted, spent=self.spent, regained={**self.regained, kind: back})


@dataclass(frozen=True)
class Reckoning:
    """The Will roll against a complication, made when a session ends."""

    kind: str
    spent: int
    dice: tuple[Die, ...]
    complication: Complication | None


def reckoning_dice(will: int, spent: int) -> tuple[Die, ...]:
    return (Die("skill", min(6, 1 + (spent + 1) // 2)),) * will


def reckon(book: Rulebook, will: int, tally: Mapping[str, int], roller: Roller) -> Reckoning | None:
    kind = "aggression" if tally["aggression"] >= tally["logic"] else "logic"
    if not tally[kind]:
        return None
    dice = throw(reckoning_dice(will, tally[kind]), roller)
    steady = any(die.hit for die in dice)
    complication = None if steady else book.complication_for(kind, roller(1)[0])
    return Reckoning(kind, tally[kind], dice, complication)
