"""What a television may know of a fight."""

from rsecampaign.campaigns.models import Campaign
from sheets.battlefield import PublicFight

from .display import FighterDisplay, figure
from .roster import roster_to_render


def public_fight(campaign: Campaign) -> PublicFight | None:
    roster = roster_to_render(campaign)
    if not (fight := roster.fight):
        return None
    everyone = {fighter.pk: FighterDisplay(roster, fighter) for fighter in roster.in_play}
    order = (everyone[who] for who in fight.line if who in everyone)
    figures = [figure(one, referee=False, member_id=None) for one in order]
    up = next((f"{one.name} is up" for one in figures if one.state == "now"), "")
    return PublicFight(fight.round, up, figures)
