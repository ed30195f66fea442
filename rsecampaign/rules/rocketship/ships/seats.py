"""A station with somebody at it, and the dice that they have on its panel."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from ..choices import Choices
from ..pack import Skill
from ..rolls import Action, Gift
from ..rulebook import Rulebook
from ..sheet import MOST_DICE, Adjustment, Figure, Sheet, Source, fold
from ..stats import SUB_STATS
from .packets import Station

POOL_STATS = ("intelligence", "perception", "agility")
STAND_IN_POOL = 3
SKILL_OF = {
    "sensors": "sensors",
    "shields": "shields",
    "cloak": "cloak",
    "communications": "communications",
    "engineering": "ship-repair",
}
"""The places whose dice are rolled once a turn with a skill's stat die."""


@lru_cache(maxsize=64)
def stand_in(book: Rulebook) -> Sheet:
    """The sheet that an empty seat rolls with: 2 in every stat, and one rank in every skill."""
    numbers = [*(f"stat.{stat}" for stat in SUB_STATS), *(f"skill.{key}" for key in book.skills)]
    return fold(book, Choices(), adjustments=[Adjustment(key, 1, "empty seat") for key in numbers])


@dataclass(eq=False)
class Seat:
    station: Station
    sheet: Sheet
    occupant: str = ""
    """The name of whoever is in the seat, or "" if it is empty."""
    gifts: Sequence[Gift] = ()
    dice: dict[str, int] = field(default_factory=dict)
    """The dice on each place, oldest first. `Ship.placed` says which of them still count."""
    rolled: dict[str, int] = field(default_factory=dict)
    """Dice that have done their work this turn, and so cannot be moved again in it."""
    ready: bool = False

    @property
    def name(self) -> str:
        return self.occupant or f"The {self.station.name.lower()}'s seat"

    def has(self, control_key: str) -> bool:
        return control_key in self.station.by_key

    @cached_property
    def armed(self) -> bool:
        return any(control.weapon for control in self.station.controls)

    @cached_property
    def skill(self) -> Skill:
        best = max(self.station.skills, key=lambda key: self.sheet.skill(key).value)
        return self.sheet.book.skills[best]

    @cached_property
    def pool(self) -> Figure:
        if not self.occupant:
            return Figure.of([Source("An empty seat", STAND_IN_POOL)])
        sources = [
            *(Source(stat.title(), self.sheet.stat(stat).value) for stat in POOL_STATS),
            Source(self.skill.label, self.sheet.skill(self.skill.id).value),
            *self.sheet.sources.get("ship_pool", ()),
        ]
        return Figure.of(sources, most=MOST_DICE)

    def action(self, skill_id: str, *, placed: int | None = None) -> Action:
        skill = self.sheet.book.skills[skill_id]
        return Action(self.sheet, skill.stat, skill, station=True, placed=placed)

    def control_action(self, placed: int) -> Action:
        return Action(self.sheet, "agility", self.skill, station=True, placed=placed)
