"""Pools of dice, what they are rolled against, their odds, and combos."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from ..refusal import Refusal
from ..words import NAME_LIMIT, count, fold
from .values import distinct, tidy

SIMPLE, COMPLEX, HIGHLY_COMPLEX = 1, 2, 3
COMPLEXITIES = {SIMPLE: "simple", COMPLEX: "complex", HIGHLY_COMPLEX: "highly complex"}
"""Each complexity's name, by the successes that it needs beyond the opponent's."""
MOST_WORDS = 20
_JOINING = {"a", "an", "and", "the", "but", "or"}


def obstacle_words(described: str) -> list[str]:
    """The words that count toward an obstacle's Rank, each once."""
    parts = (
        part.strip(".!?…:-–—\"'“”‘’()。") for part in re.split(r"[\s,;/&+，；、،]+", described)
    )
    words = distinct(
        tidy(part) for part in parts if any(map(str.isalnum, part)) and fold(part) not in _JOINING
    )
    if not words:
        raise Refusal("Describe the obstacle. Each word adds 1 to its Rank.")
    if any(word.isdecimal() for word in words):
        raise Refusal("Describe the obstacle in words, not numbers. Each word adds 1 to its Rank.")
    if len(words) > MOST_WORDS or max(map(len, words)) > NAME_LIMIT:
        raise Refusal(f"An obstacle has {MOST_WORDS} words at most, of {NAME_LIMIT} letters each.")
    return words


def chance(dice: int, against: int, margin: int) -> Fraction:
    """The chance that `dice` beat `against` by `margin`. At even odds both are one binomial."""
    both = dice + against
    ways = sum(comb(both, hits) for hits in range(max(0, against + margin), both + 1))
    return Fraction(ways, 2**both)


@dataclass(frozen=True)
class Pool:
    """Dice, and where each comes from."""

    sources: tuple[tuple[str, int], ...] = ()

    def plus(self, source: str, dice: int) -> "Pool":
        return Pool((*self.sources, (source, dice))) if dice else self

    @property
    def dice(self) -> int:
        return max(0, sum(dice for _, dice in self.sources))


@dataclass(frozen=True)
class Attempt:
    """What someone chooses before rolling."""

    complexity: int = SIMPLE
    key: str = ""
    their_key: bool = False
    modifier: int = 0
    agile: bool = False
    """The attempt takes speed or agility, so armor's penalty applies."""
    follow_up: bool = False


@dataclass(frozen=True)
class Carry:
    """Dice carried from a success to a related, harder roll."""

    dice: int
    least: int

    def dice_for(self, complexity: int) -> int:
        if complexity < self.least:
            raise Refusal(
                f"A follow-up is harder than the roll before it: this one must be at least "
                f"{COMPLEXITIES[self.least]}. An unrelated roll loses the carried dice."
            )
        return self.dice

    def __str__(self) -> str:
        return f"{count(self.dice, 'die', 'dice')} to a {COMPLEXITIES[self.least]} follow-up"


def let_stand(margin: int, complexity: int) -> Carry | None:
    if margin <= complexity or complexity == HIGHLY_COMPLEX:
        return None
    return Carry(margin - complexity, complexity + 1)


def sacrifice(margin: int, complexity: int) -> Carry:
    if margin < complexity:
        raise Refusal("Only a success can be sacrificed.")
    if complexity == HIGHLY_COMPLEX:
        raise Refusal("Nothing follows a highly complex action, so it cannot be sacrificed.")
    return Carry(margin, complexity + 1)
