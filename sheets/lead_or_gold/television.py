"""What a television may know of a fight."""

from rsecampaign.campaigns.models import Campaign
from sheets.battlefield import PublicFight

from .display import on_stage
from .roster import roster_to_render


def public_fight(campaign: Campaign) -> PublicFight | None:
    roster = roster_to_render(campaign)
    if not (fight := roster.fight):
        return None
    everyone = on_stage(campaign)
    order = (everyone[who] for who in fight.line if who in everyone)
    figures = [one.figure_for(None, referee=False) for one in order]
    up = next((f"{one.name} is up" for one in figures if one.state == "now"), "")
    return PublicFight(fight.round, up, figures)
