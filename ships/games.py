"""The one place where shared code meets each game's ships."""

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules import rocketship

from .game import Game
from .rocketship.game import ROCKETSHIP

GAMES = {rocketship.GAME: ROCKETSHIP}


def game_of(campaign: Campaign) -> Game:
    return GAMES[campaign.game]
