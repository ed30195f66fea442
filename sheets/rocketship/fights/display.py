"""The fight arranged for one viewer. What they may not see is never put in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import Prompt
from rsecampaign.rules.rocketship.fights import tier_name
from rsecampaign.rules.words import count

from ..models.fights import Side, Turn
from . import buttons, hits, moves, steps
from .buttons import Button
from .fight_log import text_of
from .lineup import Combatant, Lineup, fight_on


class Life(NamedTuple):
    left: int
    full: int
    percent: int
    firm_percent: int


class Line(NamedTuple):
    id: int
    name: str
    alias: str
    picture: str
    number: str
    """The fighter's number within a squad, or ""."""
    doing: str
    edge: range
    tags: list[str]
    state: str
    life: Life | None
    own: bool
    tray: str
    quick: Button | None
    offers: list[Button]


class ShownHit(NamedTuple):
    key: str
    attacker: str
    target: str
    damage: int
    non_lethal: bool
    felling: bool
    tray: str
    reactions: list[Button]


class Tier(NamedTuple):
    name: str
    fighters: int
    state: str


@dataclass(frozen=True)
class FightDisplay:
    lineup: Lineup
    referee: bool
    member_id: int | None

    def context(self) -> dict[str, Any]:
        lineup, fight = self.lineup, self.lineup.fight
        own = [one for one in lineup.everyone if one.is_played_by(self.member_id)]
        sides = {
            side: [self._line(one, own) for one in lineup.everyone if one.row.side == side]
            for side in Side
        }
        return {
            "fight": fight,
            "phase": "Declare and bid" if fight.tier is None else f"{tier_name(fight.tier)} acts",
            "tiers": self._tiers(),
            "sides": {
                "The party": sorted(sides[Side.PARTY], key=lambda line: not line.own),
                "The enemy": sides[Side.ENEMIES],
            },
            "blows": [self.blow(proposal) for proposal in hits.proposals(lineup)],
            "prompt": buttons.referee_action(lineup)
            if self.referee
            else buttons.player_action(lineup, own),
        }

    def _plays(self, one: Combatant) -> bool:
        return self.referee or one.is_played_by(self.member_id)

    def _tiers(self) -> list[Tier]:
        now = self.lineup.fight.tier
        tiers = [one.tier for one in self.lineup.everyone if one.able]
        return [
            Tier(
                tier_name(tier),
                tiers.count(tier),
                "" if now is None or tier < now else "now" if tier == now else "past",
            )
            for tier in sorted({*tiers, *([] if now is None else [now])}, reverse=True)
        ]

    def _line(self, one: Combatant, own: Sequence[Combatant]) -> Line:
        lineup, plays = self.lineup, self._plays(one)
        offers = [*buttons.gift_buttons(lineup, one, own)]
        if one in own or (self.referee and not one.standing):
            offers += buttons.shtick_buttons(one, powers_only=True)
        return Line(
            id=one.id,
            name=one.name(referee=self.referee),
            alias=one.alias if self.referee else "",
            picture=self._picture(one),
            number=last if (last := one.row.name.rpartition(" ")[2]).isdecimal() else "",
            doing=self._doing(one),
            edge=range(one.row.edge if one.able else 0),
            tags=self._tags(one),
            state="out" if not one.able else "now" if one.is_up_next else "",
            life=_life(one) if one.hero or self.referee else None,
            own=one in own,
            tray=buttons.address(lineup, "fighter_tray", one.id) if plays else "",
            quick=(buttons.raise_button(lineup, one) or buttons.turn_button(lineup, one))
            if plays
            else None,
            offers=offers,
        )

    def _picture(self, one: Combatant) -> str:
        if one.hero and (portrait := one.hero.character.portrait_id):
            return reverse("picture", args=[one.fight.campaign_id, portrait])
        return one.row.page.picture_url if one.row.page and (self.referee or not one.alias) else ""

    def _doing(self, one: Combatant) -> str:
        if not one.able:
            return _absence(one)
        if move := one.move if one.has_acted else moves.intended(self.lineup, one):
            return text_of(moves.described(self.lineup, one, move), referee=self.referee)
        if one.has_acted:
            return "Sits this round out"
        return "Has half an action left" if one.on_half_action else "Yet to declare"

    def _tags(self, one: Combatant) -> list[str]:
        tags = {
            "cover": one.row.in_cover,
            "hurt": not (one.hero or self.referee) and (one.row.damage or one.row.non_lethal),
            "given a die": one.hero and one.hero.gifts,
            "acted": one.row.turn == Turn.DONE and one.move,
        }
        return [tag for tag, so in tags.items() if so and one.able]

    def blow(self, proposal: hits.Proposal) -> ShownHit:
        lineup, hit, target = self.lineup, proposal.hit, proposal.target
        reactions = [
            replace(button, label=f"{one.true_name}: {button.label}") if self.referee else button
            for one, shtick in hits.reactions(lineup, proposal)
            if self._plays(one) and (button := buttons.react_button(lineup, proposal, one, shtick))
        ]
        tray = f"{buttons.address(lineup, 'hit_tray')}?hit={proposal.key}"
        return ShownHit(
            key=proposal.key,
            attacker=proposal.attacker.name(referee=self.referee),
            target=target.name(referee=self.referee),
            damage=hit.damage,
            non_lethal=hit.non_lethal,
            felling=bool((target.hero or self.referee) and target.health.hurt(hit.damage).state),
            tray=tray if self.referee or reactions else "",
            reactions=reactions,
        )


def _life(one: Combatant) -> Life:
    health = one.health
    life, firm = max(0, health.life), max(0, health.life - health.non_lethal)
    return Life(health.life, health.life_max, *(100 * n // health.life_max for n in (life, firm)))


def _absence(one: Combatant) -> str:
    if one.hero and not one.hero.character.in_play:
        return "Dead" if one.hero.character.status == "dead" else "Out of play"
    if one.row.has_left:
        return "Has left the fight"
    if (left := steps.time_left(one)) is not None:
        return f"Dying: {count(left, 'round')} left" if left else "Dying: out of time"
    if state := one.health.state:
        return "Knocked out" if state == "knocked out" else "Down"
    return f"Out of the action until round {one.row.wakes_in}"


def prompts(campaign: Campaign) -> list[Prompt]:
    if not (fight := fight_on(campaign)):
        return []
    phase = "declare and bid" if fight.tier is None else f"{tier_name(fight.tier).lower()} acts"
    return [
        Prompt(
            key="fight",
            text="A fight is on",
            hint=f"Round {fight.round}: {phase}",
            action="Join in",
            address=reverse("rocketship:fight", args=[campaign.pk]),
            tab="fight",
        )
    ]
