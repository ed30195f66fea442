"""A fighter as a sheet or a card shows them."""

from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.lead_or_gold.rolls import Attempt
from sheets.game import Readings

from .models import Contest, Fighter
from .roster import Roster


class ShownValue(NamedTuple):
    name: str
    kind: str
    crossed: bool


class FighterDisplay:
    def __init__(self, roster: Roster, fighter: Fighter) -> None:
        self.roster, self.fighter = roster, fighter
        self.standing, self.arms, self.links = fighter.standing, fighter.arms, fighter.links

    def _values(self, kind: str, names: list[str]) -> list[ShownValue]:
        ready = self.standing.values.ready
        return [ShownValue(name, kind, name not in ready) for name in names]

    @property
    def virtues(self) -> list[ShownValue]:
        cultural = self._values(self.fighter.culture_name, self.fighter.cultural_virtues)
        return cultural + self._values("Personal", self.fighter.personal_virtues)

    @property
    def flaws(self) -> list[ShownValue]:
        return self._values("Flaw", list(self.standing.values.flaws))

    @property
    def values(self) -> list[ShownValue]:
        return self.virtues + self.flaws

    @property
    def dice(self) -> int:
        """The fighter's dice for their next action, before any weapon or Key."""
        wounds = self.standing.wounds
        return self.standing.rallied or max(
            0, self.standing.rank - wounds.temporary - wounds.lasting
        )

    @property
    def resist(self) -> int:
        return self.standing.resisting(Attempt()).dice

    @property
    def track(self) -> list[bool]:
        """The lasting penalty track: whether each box is filled. A full track puts them out."""
        return [box < self.fighter.lasting for box in range(2 * self.standing.rank)]

    @property
    def part(self) -> str:
        """The fighter's state in any fight: up, waiting, owing, in, out or aside."""
        fight, who = self.roster.fight, self.fighter.pk
        if not fight or who not in fight.line:
            return "aside" if fight else ""
        if who == fight.order.current:
            return "up"
        if self.standing.out:
            return "out"
        return "waiting" if who in fight.waiting else "owing" if who in fight.owing else "in"

    @property
    def unsettled(self) -> Contest | None:
        contest = self.roster.open_contest_of(self.fighter)
        return contest if contest and not contest.secret else None


def party(campaign: Campaign) -> list[FighterDisplay]:
    roster = Roster(campaign)
    return [FighterDisplay(roster, fighter) for fighter in roster.heroes]


def readings(campaign: Campaign) -> Readings:
    return [(fighter.name, _numbers(fighter)) for fighter in Roster(campaign).in_play]


def _numbers(fighter: Fighter) -> dict[str, object]:
    standing = fighter.standing
    numbers: dict[str, object] = {
        "Culture": fighter.culture_name,
        "Dice to resist": standing.resisting(Attempt()).dice,
        "Speed": standing.speed,
    }
    for arm in fighter.arms:
        weapon = arm.weapon
        numbers[f"{weapon.name}, dice"] = standing.rank + weapon.dice
        numbers[f"{weapon.name}, damage"] = f"{weapon.damage} {weapon.damage_rank or ''}".strip()
        if weapon.shots:
            numbers[f"{weapon.name}, shots"] = weapon.shots
    return numbers
