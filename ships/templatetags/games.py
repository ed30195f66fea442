"""What the shared page frame needs to know of a campaign's game."""

from django import template
from django.http import HttpRequest

import sheets.games
from rsecampaign.campaigns.models import Campaign
from rsecampaign.web.last_game import last_game

from ..games import game_of

register = template.Library()


@register.filter
def theme(campaign: Campaign, partial: str) -> str:
    return f"{sheets.games.game_of(campaign).theme_template}#{partial}"


@register.filter
def last_theme(request: HttpRequest, partial: str) -> str:
    """As `theme`, for the game of this request's campaign, or else the last one opened."""
    games = sheets.games.GAMES
    game = games.get(last_game(request)) or next(iter(games.values()))
    return f"{game.theme_template}#{partial}"


@register.filter
def has_ships(campaign: Campaign) -> bool:
    return game_of(campaign) is not None
