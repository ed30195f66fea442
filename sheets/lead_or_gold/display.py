"""A fighter as a sheet or a card shows them."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rsecampaign.campaigns.live.render_cache import cached_per_render, state_of
from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.lead_or_gold import GAME
from rsecampaign.rules.lead_or_gold.rolls import Attempt
from rsecampaign.rules.words import count
from sheets.battlefield import Figure, Life
from sheets.game import Reading, Readings

from .models import Contest, Fighter
from .roster import Roster, roster_to_render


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
        return self.standing.acting(Attempt()).dice

    @property
    def resist(self) -> int:
        return self.standing.resisting(Attempt()).dice

    @property
    def track(self) -> list[bool]:
        """The lasting penalty track: whether each box is filled. A full track puts them out."""
        return [box < self.fighter.lasting for box in range(2 * self.standing.rank)]

    @property
    def life(self) -> int:
        """The lasting penalty that they can still take."""
        return self.track.count(False)

    @cached_property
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

    @cached_property
    def unsettled(self) -> Contest | None:
        contest = self.roster.open_contest_of(self.fighter)
        return contest if contest and not contest.secret else None

    @cached_property
    def picture(self) -> str:
        """A character's portrait, or that of a foe from the cast while the table knows them."""
        character, page = self.fighter.character, self.fighter.page
        if character:
            return character.face_url(GAME)
        return page.face_url(GAME) if page and page.is_known else ""

    @cached_property
    def version(self) -> object:
        """A region version for all that a sheet or a card shows."""
        character, contest = self.fighter.character, self.unsettled
        who = character and (state_of(character), character.player.name, character.player.left_at)
        return state_of(self.fighter), who or self.picture, self.part, contest and state_of(contest)

    def figure_for(self, member_id: int | None, *, referee: bool) -> Figure:
        character = self.fighter.character
        own = bool(character and character.player_id == member_id)
        if own or referee:
            return self._figure._replace(own=own, tray=self.links["adjust_tray"])
        return self._figure

    @cached_property
    def _figure(self) -> Figure:
        return _public_figure(self)


def _public_figure(shown: FighterDisplay) -> Figure:
    """A fighter on the battlefield."""
    fighter, character, contest = shown.fighter, shown.fighter.character, shown.unsettled
    target = contest.opponent if contest and contest.actor == fighter else None
    full, left = max(1, len(shown.track)), shown.life
    words = {"up": "Is up", "out": "Out", "waiting": "Waits", "owing": "Owes a dodge"}
    doing = f"Against {target.name}" if target else words.get(shown.part, "")
    return Figure(
        id=fighter.pk,
        name=fighter.name,
        is_enemy=not character,
        doing=doing or f"Rank {shown.standing.rank}",
        state={"up": "now", "out": "out"}.get(shown.part, ""),
        struck=fighter.lasting + fighter.temporary,
        picture=shown.picture,
        life=Life(left, full, *(100 * max(0, n) // full for n in (left, left - fighter.temporary))),
        target_id=target.pk if target else None,
        short=doing,
        is_numbered=not character,
        conditions=() if shown.standing.out else tuple(fighter.under),
    )


@cached_per_render
def on_stage(campaign: Campaign) -> dict[int, FighterDisplay]:
    """Everyone in play, by fighter id."""
    roster = roster_to_render(campaign)
    return {fighter.pk: FighterDisplay(roster, fighter) for fighter in roster.in_play}


def party(campaign: Campaign) -> list[FighterDisplay]:
    return [shown for shown in on_stage(campaign).values() if shown.fighter.character]


def card_version(shown: FighterDisplay) -> tuple[int, object]:
    return shown.fighter.pk, shown.version


def readings(campaign: Campaign) -> Readings:
    return [(fighter.name, list(_numbers(fighter))) for fighter in Roster(campaign).in_play]


def _numbers(fighter: Fighter) -> Iterator[Reading]:
    standing = fighter.standing
    yield Reading("culture", "Culture", fighter.culture_name)
    yield Reading("resist", "Dice to resist", standing.resisting(Attempt()).dice)
    yield Reading("speed", "Speed", standing.speed)
    for weapon in (arm.weapon for arm in fighter.arms):
        shots = f", {count(weapon.shots, 'shot')}" if weapon.shots else ""
        damage = f"{weapon.damage} {weapon.damage_rank or ''}".strip()
        figures = f"{standing.rank + weapon.dice} dice, {damage} damage{shots}"
        yield Reading(f"weapon.{weapon.id}", weapon.name, figures)
