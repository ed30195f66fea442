"""What the shared page frame needs to know of a campaign's game."""

from django import template

import sheets.games
from rsecampaign.campaigns.models import Campaign

from ..games import game_of

register = template.Library()


@register.filter
def theme(campaign: Campaign, partial: str) -> str:
    return f"{sheets.games.game_of(campaign).theme_template}#{partial}"


@register.filter
def has_ships(campaign: Campaign) -> bool:
    return game_of(campaign) is not None
