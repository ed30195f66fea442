"""The one place where shared code meets each game's ships."""

from collections.abc import Sequence

import sheets.game
import sheets.games
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import Prompt
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules import lead_or_gold, rocketship
from sheets.models import Character

from .game import Game
from .lead_or_gold.game import LEAD_OR_GOLD
from .rocketship.game import ROCKETSHIP

GAMES = {rocketship.GAME: ROCKETSHIP, lead_or_gold.GAME: LEAD_OR_GOLD}


def game_of(campaign: Campaign) -> Game | None:
    """The ships' `Game` for this campaign, or None if its game has no ships."""
    return GAMES.get(campaign.game)


def games_of(game: str) -> list[sheets.game.Game | Game]:
    """A game's `Game` for characters and, if it has ships, its `Game` for those."""
    return [table[game] for table in (sheets.games.GAMES, GAMES) if game in table]


def prompts(campaign: Campaign) -> Sequence[Prompt]:
    game = game_of(campaign)
    return game.prompts(campaign) if game else ()


def leave_play(tap: Tap, character: Character) -> str:
    game = game_of(tap.campaign)
    return game.leave_play(tap, character) if game else ""
