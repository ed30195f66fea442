"""The fight arranged for one viewer. What they may not see is never put in."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rsecampaign.campaigns.prompts import Button
from rsecampaign.rules.rocketship.fights import tier_name
from sheets.battlefield import battlefield

from . import buttons, hits
from .figures import figures_of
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
        figures = figures_of(lineup.campaign).seen_by(self.member_id, referee=self.referee)
        return {
            "fight": fight,
            "phase": lineup.phase,
            "tiers": self._tiers,
            "battlefield": battlefield(figures),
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
