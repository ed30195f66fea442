"""The damage table, and the penalties that it leaves."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from ..files import Folded

Damage = Annotated[
    Literal["club", "sword", "rifle", "special-non-lethal", "special-lethal"], Folded
]
DAMAGES = {
    "club": "fists, clubs",
    "sword": "pistols, swords",
    "rifle": "rifles, crossbows",
    "special-non-lethal": "special, non-lethal",
    "special-lethal": "special, lethal",
}
MOST_PENALTY = 999


def penalties(damage: str, x: int, rank: int = 0) -> tuple[int, int]:
    """The temporary and lasting penalties for a margin of `x`. Only special damage uses `rank`."""
    if x <= 0:
        return 0, 0
    return {
        "club": (x, min(x, 2)),
        "sword": (x, x + 1),
        "rifle": (3 * x, 2 * x + 1),
        "special-non-lethal": (x + rank, x),
        "special-lethal": (2 * x, x + rank),
    }[damage]


@dataclass(frozen=True)
class Wounds:
    temporary: int = 0
    lasting: int = 0
    felled: bool = False

    def plus(self, temporary: int, lasting: int) -> "Wounds":
        return replace(
            self,
            temporary=min(MOST_PENALTY, self.temporary + temporary),
            lasting=min(MOST_PENALTY, self.lasting + lasting),
        )

    def healed(self, successes: int) -> "Wounds":
        lasting = max(0, self.lasting - successes)
        return replace(self, lasting=lasting, felled=self.felled and not successes)
