"""What a game must supply for shared code to show its ships."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from rsecampaign.campaigns.export_spec import ExportSpec, FileCodec
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.prompts import Prompt
from sheets.game import Readings
from sheets.printouts import Printout, PrintRequest, PrintSection


class Illustration(Protocol):
    @property
    def template(self) -> str:
        """It draws `illustration`. What only referees may see goes under `if for_referee`."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """One game's ships. `ships.games.GAMES` lists them all."""

    urls: tuple[str, str]
    """Where its routes start within a campaign, and the dotted path of their module."""
    hangar_route: str
    post_of: Callable[[Member], str]
    """The address of wherever this member is most wanted: their panel, say."""
    card_template: str
    """Draws one of `cards`, as `shown`, with no secret and no button."""
    cards: Callable[[Campaign], Sequence[object]]
    """The ships that the party is aboard, in a fixed number of queries."""
    tables: ExportSpec
    """How the game's own models go into a campaign file."""
    codec: FileCodec
    """Writes and reads the game's part of a ship file."""
    print_sections: Callable[[Campaign], Sequence[PrintSection]] = lambda campaign: ()
    """Its sections of the Print page."""
    printouts: Mapping[str, Callable[[PrintRequest], Printout]] = field(default_factory=dict)
    """What those sections link to, by the first word of the address."""
    readings: Callable[[Campaign], Readings] = lambda campaign: ()
    """Of every ship, to compare before packs are adopted."""
    refit: Callable[[Campaign], None] = lambda campaign: None
    """Fits the ships' rows to packs that have just been adopted."""
    illustrations: Mapping[str, Callable[[Campaign, Any], Illustration]] = field(
        default_factory=dict
    )
    """By a pack's list, what the reference and the editor's preview draw for an entry."""
    prompts: Callable[[Campaign], Sequence[Prompt]] = lambda campaign: ()
    """The ships' own banners. Asked for every page, so in a fixed number of queries."""
