"""Fights without initiative: who acts when, at whom, and what a hit comes to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ..refusal import Forbid
from .effects import CancelSuccess, Occasion, TakeHit
from .pack import Shtick
from .sheet import Sheet

MOST_FIGHTERS = 40
# Above any edge, since no pool has this many dice.
SURPRISE = 100
EXPLOSIVE_SKILLS = ("grenades", "demolitions")
BLAST = 3
"""The most fighters that one explosive catches."""
AT_CLOSE_QUARTERS = ("unarmed", "melee")


class Deed(StrEnum):
    ATTACK = "attack"
    PSI = "psi"
    SKILL = "skill"
    FIRST_AID = "first-aid"
    REMEDY = "remedy"
    RELOAD = "reload"
    COVER = "cover"
    OTHER = "other"


ROLLED = (Deed.ATTACK, Deed.PSI, Deed.SKILL, Deed.FIRST_AID)


@dataclass(frozen=True)
class Move:
    deed: str
    using: str = ""
    """An item, a talent, or the place of one of an enemy's attacks."""
    target: int | None = None
    skill: str = ""
    """What is rolled: `skill.ID` or `stat.ID`. With a target, it is an opposed roll."""
    burst: bool = False
    non_lethal: bool = False
    note: str = ""

    @property
    def key(self) -> str:
        return f"{self.deed}.{self.using}" if self.using else str(self.deed)

    @property
    def is_rolled(self) -> bool:
        return self.deed in ROLLED


def tier_of(edge: int, *, surprise: bool) -> int:
    """The tier in which a fighter acts. Higher tiers go first, and a whole tier acts at once."""
    return SURPRISE + edge if surprise else edge


def tier_name(tier: int) -> str:
    surprise, edge = divmod(tier, SURPRISE)
    if surprise:
        return f"Surprise, edge {edge}" if edge else "Surprise"
    return f"Edge {edge}"


def check_bid(name: str, *, was: int, now: int, forbid: Forbid) -> None:
    if now < was:
        forbid(f"Bids only rise, and {name} has bid an edge of {was}.")


def least_harried(foes: Sequence[int], targets: Iterable[int | None]) -> int | None:
    """The first foe with the fewest attackers, so that default targets are spread out."""
    attackers = Counter(targets)
    return min(foes, key=lambda foe: attackers[foe], default=None)


def wins_contest(successes: int, *, against: int) -> bool:
    """Whether the attacker wins an opposed roll. A tie goes to the defender."""
    return successes > against


def rounds_to_live(toughness: int, *, since: int, now: int) -> int:
    """The rounds that a dying hero has left, counting this one but not the one they fell in."""
    return max(0, min(toughness, since + toughness + 1 - now))


@dataclass(frozen=True)
class Hit:
    """Damage that has been rolled, and waits for reactions and for the end of its tier."""

    target: int
    damage: int
    per_success: int = 0
    """The damage that cancelling a success removes. It is 0 for psi, which cannot be cancelled."""
    tag: str | None = None
    non_lethal: bool = False
    reactions: Sequence[str] = ()
    """The reactions already tried against this hit, each as `FIGHTER.SHTICK`."""

    @property
    def occasion(self) -> Occasion:
        situations = {"combat", "non-lethal" if self.non_lethal else "lethal"}
        return Occasion(tag=self.tag, situations=frozenset(situations))

    def tried(self, fighter: int, shtick: Shtick) -> "Hit":
        return replace(self, reactions=[*self.reactions, f"{fighter}.{shtick.id}"])

    def less_one_success(self) -> "Hit":
        return replace(self, damage=max(0, self.damage - self.per_success))

    def answers(self, fighter: int, sheet: Sheet) -> list[Shtick]:
        """The shticks with which its target, or an ally of its target, may still react."""
        own, occasion = fighter == self.target, sheet.as_it_stands(self.occasion)

        def bears(shtick: Shtick) -> bool:
            match shtick.power:
                case CancelSuccess() as power:
                    return bool(self.per_success and (own or power.ally)) and power.applies(
                        occasion
                    )
                case TakeHit() as power:
                    return not own and power.applies(occasion)
            return False

        return [
            shtick
            for shtick in sheet.active_shticks
            if self.damage
            and bears(shtick)
            and sheet.uses_left(shtick) != 0
            and f"{fighter}.{shtick.id}" not in self.reactions
        ]


def is_reflex(shtick: Shtick) -> bool:
    """Whether the shtick is a free, unconditional reaction, and so can be rolled automatically."""
    return isinstance(shtick.power, CancelSuccess) and not (shtick.uses or shtick.when)
