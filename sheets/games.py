"""The one place where shared code meets each game's characters."""

from collections.abc import Sequence

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import Prompt
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules import lead_or_gold, rocketship

from .game import Game
from .lead_or_gold.game import LEAD_OR_GOLD
from .models import Character
from .rocketship.game import ROCKETSHIP

GAMES = {rocketship.GAME: ROCKETSHIP, lead_or_gold.GAME: LEAD_OR_GOLD}


def game_of(campaign: Campaign) -> Game:
    return GAMES[campaign.game]


def fight_prompts(campaign: Campaign) -> Sequence[Prompt]:
    return game_of(campaign).fight_prompts(campaign)


def prompts(campaign: Campaign) -> Sequence[Prompt]:
    return game_of(campaign).prompts(campaign)


def leave_play(tap: Tap, character: Character) -> str:
    return game_of(tap.campaign).leave_play(tap, character)
