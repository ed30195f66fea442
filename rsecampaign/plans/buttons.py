"""The closed list of what a prepared button can do: the kinds that all games share, and theirs."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any

from pydantic import Field

from rsecampaign.campaigns.models import Campaign
from sheets.games import GAMES
from sheets.scene_buttons import Action
from ships.games import games_of

from .models import SceneButton
from .story_buttons import Reveal, Show, TitleCard
from .tool_buttons import AdvanceClock, GiveLoot, Heal, Hurt, Pay, RollOnTable

ON_THE_PARTY = (GiveLoot, Pay, Hurt, Heal)
SHARED = (Show, Reveal, *ON_THE_PARTY, AdvanceClock, RollOnTable, TitleCard)


@cache
def kinds_of(game: str) -> dict[str, type[Action]]:
    own = (action for layer in games_of(game) for action in layer.screen.actions)
    shared = (one for one in SHARED if GAMES[game].party_actions or one not in ON_THE_PARTY)
    return {action.model_fields["kind"].default: action for action in (*own, *shared)}


def any_action(game: str) -> Any:
    """The type that a stored button of this game must have."""
    return Annotated[reduce(or_, kinds_of(game).values()), Field(discriminator="kind")]


def action_of(campaign: Campaign, button: SceneButton) -> Action:
    return kinds_of(campaign.game)[button.action["kind"]].model_validate(button.action)
