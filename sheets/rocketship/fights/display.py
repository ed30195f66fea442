"""The fight arranged for one viewer. What they may not see is never put in."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rsecampaign.campaigns.prompts import Button
from rsecampaign.rules.rocketship import GAME
from rsecampaign.rules.rocketship.fights import Move, tier_name
from rsecampaign.rules.words import count
from sheets.battlefield import Figure, Life, battlefield

from ..models.fights import Side, Turn
from . import buttons, hits, moves, steps
from .fight_log import text_of
from .lineup import Combatant, Lineup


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
        return {
            "fight": fight,
            "phase": "Declare and bid" if fight.tier is None else f"{tier_name(fight.tier)} acts",
            "tiers": self._tiers(),
            "battlefield": battlefield([self._figure(one) for one in lineup.everyone]),
            "blows": [self.blow(proposal) for proposal in hits.proposals(lineup)],
            "offers": [
                *(
                    gift
                    for one in lineup.up_next
                    for gift in buttons.gift_buttons(lineup, one, own)
                ),
                *(
                    button
                    for one in own
                    for button in buttons.shtick_buttons(one, powers_only=True)
                ),
            ],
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

    def _figure(self, one: Combatant) -> Figure:
        move = one.move if one.has_acted else moves.intended(self.lineup, one)
        target = self.lineup.get(move.target) if move and one.able else None
        return Figure(
            id=one.id,
            name=one.name(referee=self.referee),
            is_enemy=one.row.side == Side.ENEMIES,
            doing=self._doing(one, move),
            state="out" if not one.able else "now" if one.is_up_next else "",
            struck=one.hero.damage + one.hero.non_lethal if one.hero else one.row.struck,
            own=one.is_played_by(self.member_id),
            tray=buttons.address(self.lineup, "fighter_tray", one.id) if self._plays(one) else "",
            picture=self._picture(one),
            life=_life(one) if one.hero or self.referee else None,
            target_id=target.id if target and not one.has_acted else None,
            short=target.name(referee=self.referee)
            if target
            else ""
            if one.able
            else _absence(one),
            is_numbered=bool(one.row.name),
            alias=one.alias if self.referee else "",
            edge=range(one.row.edge if one.able else 0),
            tags=self._tags(one),
            conditions=one.bearer.conditions if one.standing else (),
        )

    def _picture(self, one: Combatant) -> str:
        if one.hero:
            return one.hero.character.face_url(GAME)
        return (
            one.row.page.face_url(GAME) if one.row.page and (self.referee or not one.alias) else ""
        )

    def _doing(self, one: Combatant, move: Move | None) -> str:
        if not one.able:
            return _absence(one)
        if move:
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
