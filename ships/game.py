"""What a game must supply for shared code to show its ships."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from rsecampaign.campaigns.export_spec import ExportSpec, FileCodec
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.prompts import Prompt
from rsecampaign.campaigns.taps import Tap
from sheets.conditions import Bearer
from sheets.game import Readings, Refit
from sheets.models import Character
from sheets.printouts import Printout, PrintRequest, PrintSection
from sheets.screen import ScreenParts


class Illustration(Protocol):
    @property
    def template(self) -> str:
        """The template that renders `illustration`. Secrets go under `if for_referee`."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """One game's ships. `ships.games.GAMES` lists them all."""

    urls: tuple[str, str]
    """The game's URL prefix within a campaign, and the dotted path of its URLconf."""
    hangar_route: str
    landing_url: Callable[[Member], str]
    """The URL that the Ship tab opens for this member, such as their panel's."""
    card_template: str
    """Renders one of `cards`, as `shown`, with no secret and no button."""
    cards: Callable[[Campaign], Sequence[object]]
    """The ships that the party is aboard, in a fixed number of queries."""
    summaries: Callable[[Member], Sequence[dict[str, Any]]] = lambda member: ()
    """For the API: what the ships' pages show this member. Each has an `id` and a `name`."""
    tables: ExportSpec
    """How the game's own models go into a campaign file."""
    codec: FileCodec
    """Writes and reads the game's part of a ship file."""
    leave_play: Callable[[Tap, Character], str] = lambda tap, character: ""
    """Frees the seat of a character who has just left play. Returns news for the log."""
    cards_version: Callable[[Campaign], object] = lambda campaign: None
    """A region version for `cards`. With None, they are rendered after every tap."""
    screen: ScreenParts = field(default_factory=ScreenParts)
    bearers: Callable[[Campaign], Sequence[Bearer]] = lambda campaign: ()
    """The ships that can be put under a condition."""
    print_sections: Callable[[Campaign], Sequence[PrintSection]] = lambda campaign: ()
    """The game's sections of the Print page."""
    printouts: Mapping[str, Callable[[PrintRequest], Printout]] = field(default_factory=dict)
    """The printouts that those sections link to, by the first word of their URL."""
    readings: Callable[[Campaign], Readings] = lambda campaign: ()
    """Every ship's numbers, which a referee compares before adopting packs."""
    refit: Refit = lambda campaign, before: ()
    illustrations: Mapping[str, Callable[[Campaign, Any], Illustration]] = field(
        default_factory=dict
    )
    """By pack list, what builds an entry's illustration for the reference and the editor."""
    passages: Callable[[Member], Iterable[tuple[str, str, str, str, bool]]] = lambda member: ()
    """More for the search: the title, address, label, text and privacy of each."""
    public_fight: Callable[[Campaign], object] = lambda campaign: None
    """Any fight between ships, as a stranger may see it."""
    television_template: str = ""
    """Renders that as `fight`."""
    chart: Callable[[Campaign], object] | None = None
    """The game's chart, as players know it."""
    chart_template: str = ""
    """Renders that as `poster`, for the television."""
    is_traveling: Callable[[Campaign], bool] = lambda campaign: False
    """Whether a voyage is under way, which puts the chart on the television."""
    prompts: Callable[[Campaign], Sequence[Prompt]] = lambda campaign: ()
    """The ships' prompts. Every page calls this, so it must take a fixed number of queries."""
