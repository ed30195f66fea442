"""What a game must supply for shared code to show its ships."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rsecampaign.campaigns.models import Campaign, Member
from sheets.game import Readings


@dataclass(frozen=True)
class Game:
    hangar_route: str
    post_of: Callable[[Member], str]
    """The address of wherever this member is most wanted: their panel, say."""
    card_template: str
    """Draws one of `cards`, as `shown`, with no secret and no button."""
    cards: Callable[[Campaign], Sequence[object]]
    """The ships that the party is aboard, in a fixed number of queries."""
    readings: Callable[[Campaign], Readings] = lambda campaign: ()
    """Of every ship, to compare before packs are adopted."""
    refit: Callable[[Campaign], None] = lambda campaign: None
    """Fits the ships' rows to packs that have just been adopted."""
