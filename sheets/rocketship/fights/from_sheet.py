"""What a hero does from their sheet while they are in a fight, which is part of that fight."""

from dataclasses import dataclass

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.fights import Deed, Move
from rsecampaign.rules.rocketship.rolls import PLAIN, Attempt, Dice

from ..actions import gear
from ..models import Hero, Item
from . import acting, declaring, moves, steps
from .lineup import Combatant, Lineup, lineup_if_any


@dataclass(frozen=True)
class InFight:
    lineup: Lineup
    one: Combatant

    def takes_turn(self, move: Move) -> bool:
        """Whether this is an action. A skill may be rolled on the side, as for noticing a trap."""
        if move.deed != Deed.SKILL:
            return True
        declared = moves.intended(self.lineup, self.one)
        return self.one.is_up_next and bool(declared and declared.skill == move.skill)

    def declares(self) -> bool:
        """Whether a move begun now is a declaration, to be made when the hero's tier comes."""
        return not self.one.is_up_next and declaring.may_declare(self.lineup, self.one)

    def objection(self, move: Move) -> str:
        """Why the move cannot be made at once, or ""."""
        try:
            acting.move_to_make(self.lineup, self.one, wanted=move)
        except Refusal as refusal:
            return f"{refusal} Nothing is spent."
        return ""

    def perform(
        self,
        tap: Tap,
        move: Move,
        roller: Roller,
        dice: Dice | None = None,
        chosen: Attempt = PLAIN,
    ) -> bool:
        """Makes or declares the move. Returns False if a referee has allowed it out of turn."""
        lineup, one = self.lineup, self.one
        if (
            self.declares()
            and not move.is_rolled
            and (legal := moves.revalidated(lineup, one, move))
        ):
            declaring.declare(tap, lineup, one, legal, edge=None)
            return True
        if objection := self.objection(move):
            tap.forbid(objection)
            return False
        move = acting.move_to_make(lineup, one, move.target, move)
        dice = roller if dice is None else dice
        acting.take_turn(tap, lineup, one, move, dice=dice, roller=roller, chosen=chosen)
        steps.advance(tap, lineup, roller)
        return True

    def id_of(self, hero: Hero) -> int | None:
        return next((one.id for one in self.lineup.everyone if one.row.hero_id == hero.pk), None)


def in_fight(campaign: Campaign, hero: Hero) -> InFight | None:
    # Only a hero in a fight counts uses by the round, so everyone else is spared the queries.
    if hero.round_uses is None or not (lineup := lineup_if_any(campaign)):
        return None
    there = (one for one in lineup.everyone if one.row.hero_id == hero.pk and one.present)
    return next((InFight(lineup, one) for one in there), None)


def reload_weapon(tap: Tap, item: Item) -> None:
    """Reloads at once or, in a fight, as a move."""
    fighting = in_fight(tap.campaign, item.hero)
    if not (fighting and fighting.perform(tap, Move(Deed.RELOAD, str(item.pk)), system_dice)):
        gear.reload(tap, item=item)
