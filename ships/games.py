"""All that shared code knows about each game's ships."""

from collections.abc import Callable
from dataclasses import dataclass

from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.rules import rocketship

from .rocketship import fleet


@dataclass(frozen=True)
class Game:
    hangar_route: str
    post_of: Callable[[Member], str]
    """The address of wherever this member is most wanted: their panel, say."""


GAMES = {rocketship.GAME: Game(hangar_route="vessels:hangar", post_of=fleet.post_of)}


def game_of(campaign: Campaign) -> Game:
    return GAMES[campaign.game]
