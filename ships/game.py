"""What a game must supply for shared code to show its ships."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.summons import Summons
from sheets.game import Readings


class Illustration(Protocol):
    @property
    def template(self) -> str:
        """It draws `illustration`. What only referees may see goes under `if for_referee`."""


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
    illustrations: Mapping[str, Callable[[Campaign, Any], Illustration]] = field(
        default_factory=dict
    )
    """By a pack's list, what the reference and the editor's preview draw for an entry."""
    summonses: Callable[[Campaign], Sequence[Summons]] = lambda campaign: ()
    """The ships' own banners. Asked for every page, so in a fixed number of queries."""
