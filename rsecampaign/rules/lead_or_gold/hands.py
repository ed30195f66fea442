"""Dice, cards and coins, which are interchangeable: each succeeds half the time."""

from dataclasses import dataclass

from ..dice import Die, Roller, hits
from ..refusal import Refusal
from ..words import count

TARGET = 4
MEDIA = ("dice", "cards", "coins")
OURS, THEIRS = "gold", "lead"
MOST_SHOWN = 30
"""Larger pools, such as a capital ship's, show only their count of successes."""
_TOKENS = {"cards": ("card", "heart", "spade"), "coins": ("coin", "heads", "tails")}


@dataclass(frozen=True)
class Token(Die):
    """A card or a coin. A die's face decides it, and the mark is what the table sees."""

    mark: str = ""


@dataclass(frozen=True)
class Hand:
    successes: int
    shown: tuple[Die, ...] = ()


@dataclass(frozen=True)
class Throw:
    """How a roll is made. A side whose successes were counted at the table is not rolled."""

    roller: Roller
    medium: str = MEDIA[0]
    ours: int | None = None
    theirs: int | None = None

    def hand(self, side: str, dice: int) -> Hand:
        counted = self.ours if side == OURS else self.theirs
        if counted is None:
            thrown = tuple(self._die_or_token(side, face) for face in self.roller(dice))
            return Hand(hits(thrown), thrown if dice <= MOST_SHOWN else ())
        if counted > dice:
            whose = "Your" if side == OURS else "Their"
            raise Refusal(
                f"{whose} side rolls {count(dice, 'die', 'dice')}, "
                f"so it cannot have {count(counted, 'success', 'successes')}."
            )
        return Hand(counted)

    def _die_or_token(self, side: str, face: int) -> Die:
        if self.medium not in _TOKENS:
            return Die(side, TARGET, face)
        shape, good, bad = _TOKENS[self.medium]
        return Token(f"{side}-{shape}", TARGET, face, good if face >= TARGET else bad)
