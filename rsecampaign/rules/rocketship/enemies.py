"""Non-player characters, as far as a fight needs to know them."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ..dice import Die
from ..files import Folded, Name, Record
from ..packs import Entry, Positive, Small
from .conditions import UNSWAYED, Sway
from .effects import Tag
from .pools import HUMAN, skill_pool
from .ships.maneuvers import Difficulty, Few

MOST_ATTACKS = 3
# A vehicle has its model's number instead.
TO_HIT = {"human": HUMAN, "martian": 4, "alien": 4, "beast": 4, "vehicle": HUMAN}


class Attack(Record):
    name: Name
    ranks: Few = 1
    """White dice, rolled with the stat die."""
    multiplier: Small = 1
    tag: Tag = "unarmed"

    def swayed(self, sway: Sway) -> "Attack":
        ranks, multiplier = self.ranks + sway.dice, self.multiplier + sway.multiplier
        return self.model_copy(update={"ranks": max(0, ranks), "multiplier": max(0, multiplier)})


class Figures(Record):
    kind: Annotated[Literal["human", "martian", "alien", "beast", "vehicle"], Folded] = "human"
    """It sets the difficulty to hit: 5 for a human, and 4 for a Martian, an alien or a beast."""
    model: Difficulty | None = None
    """A vehicle's own difficulty to hit."""
    life: Positive = 5
    stat: Annotated[int, Field(ge=1, le=6)] = 2
    """The score behind its stat die, for every roll."""
    edge: Few = 0
    """How many dice it edges, unless the referee says otherwise."""
    attacks: Annotated[tuple[Attack, ...], Field(min_length=1, max_length=MOST_ATTACKS)] = (
        Attack(name="Fists"),
    )

    @property
    def to_hit(self) -> int:
        return self.model or TO_HIT[self.kind]

    @property
    def minion(self) -> bool:
        return self.life <= 5

    @property
    def best_attack(self) -> Attack:
        return max(self.attacks, key=lambda one: one.ranks)

    def attack(self, place: int) -> Attack:
        """The attack at `place`, or the last if an edit in mid-fight has removed that one."""
        return self.attacks[min(place, len(self.attacks) - 1)]

    def dice(self, attack: Attack, *, difficulty: int, edge: int = 0) -> tuple[Die, ...]:
        edged = min(edge, attack.ranks)
        return skill_pool(stat=self.stat, ranks=attack.ranks, difficulty=difficulty, edge=edged)

    def resisting(self, difficulty: int, sway: Sway = UNSWAYED) -> tuple[Die, ...]:
        """The dice for resisting in a contest. Having no skills, it uses its best attack."""
        return self.dice(self.best_attack.swayed(sway), difficulty=sway.difficulty(difficulty))


class Enemy(Entry, Figures):
    secret: ClassVar[bool] = True

    @property
    def figures(self) -> Figures:
        return Figures.model_validate(self.model_dump(include=set(Figures.model_fields)))
