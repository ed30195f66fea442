"""Any game's fight as a picture: two sides facing each other. See sheets/battlefield.html."""

from collections.abc import Sequence
from typing import NamedTuple

from rsecampaign.rules.conditions import Condition


class Life(NamedTuple):
    left: int
    full: int
    percent: int
    firm_percent: int


class Figure(NamedTuple):
    """One fighter, as one viewer may see them. It is drawn as a fragment, so it is immutable."""

    id: int
    name: str
    is_enemy: bool
    doing: str
    state: str
    """One of "out", "now" and ""."""
    struck: int
    """A number that rises with each hit, which the page then shows landing."""
    own: bool = False
    tray: str = ""
    picture: str = ""
    life: Life | None = None
    target_id: int | None = None
    short: str = ""
    """A word or two to stand for `doing` in a squad."""
    is_numbered: bool = False
    """Whether a number that ends the name is a place in a squad."""
    alias: str = ""
    edge: range = range(0)
    tags: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()

    @property
    def number(self) -> str:
        last = self.name.rpartition(" ")[2]
        return last if self.is_numbered and last.isdecimal() else ""


class Squad(NamedTuple):
    """One fighter, or several numbered ones of one name."""

    name: str
    figures: tuple[Figure, ...]

    @property
    def is_group(self) -> bool:
        return len(self.figures) > 1


class Aim(NamedTuple):
    """A line between the sides. Its ends are percentages of their height."""

    party_end: int
    enemy_end: int
    by_enemy: bool
    now: bool


class Battlefield(NamedTuple):
    sides: dict[str, list[Squad]]
    aims: tuple[Aim, ...]


def battlefield(figures: Sequence[Figure]) -> Battlefield:
    party, enemy = (_squads([one for one in figures if one.is_enemy == so]) for so in (False, True))
    # Each side's squads share its height equally.
    heights = {
        one.id: round(100 * (place + 0.5) / len(side))
        for side in (party, enemy)
        for place, squad in enumerate(side)
        for one in squad.figures
    }
    by_id, aims = {one.id: one for one in figures}, set()
    for one in figures:
        if (target := by_id.get(one.target_id or 0)) and target.is_enemy != one.is_enemy:
            ours, theirs = (target, one) if one.is_enemy else (one, target)
            aims.add(Aim(heights[ours.id], heights[theirs.id], one.is_enemy, one.state == "now"))
    return Battlefield({"The party": party, "The enemy": enemy}, tuple(sorted(aims)))


def _squads(figures: Sequence[Figure]) -> list[Squad]:
    squads: dict[tuple[str, int | None], list[Figure]] = {}
    for one in figures:
        name = one.name.removesuffix(number := one.number).strip()
        squads.setdefault((name, None if number else one.id), []).append(one)
    return [Squad(name, tuple(members)) for (name, _), members in squads.items()]


class PublicFight(NamedTuple):
    """A fight as anyone may see it, for the television."""

    round: int
    phase: str
    figures: Sequence[Figure]

    @property
    def battlefield(self) -> Battlefield:
        return battlefield(self.figures)
