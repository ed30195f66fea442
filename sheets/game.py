"""What a game must supply for shared code to show and run its characters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.summons import Summons
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.packs import Entry
from rsecampaign.story.models import Page

Readings = Sequence[tuple[str, Mapping[str, object]]]
"""In a fixed order: a name, and its numbers by their labels."""


@dataclass(frozen=True)
class Cast:
    """The fighting figures of the story's people, which only referees see."""

    templates: Callable[[Campaign], Sequence[Entry]]
    enlist: Callable[[Tap, Page, str], None]
    """Gives a new page the figures of a template, or plain ones for "". The caller logs."""
    figures: Callable[[Page], object]
    figures_template: str
    """Draws `figures`, with the buttons that edit them. It is also given `page` and `campaign`."""
    may_return: Callable[[Page], bool]
    """Whether, once dead, they can come back as another incarnation."""


@dataclass(frozen=True)
class Game:
    sheet_route: str
    builder_route: str
    fight_route: str
    card_template: str
    cards: Callable[[Campaign], Sequence[object]]
    """One for each character in play, in a fixed number of queries."""
    start_session: Callable[[Tap], None]
    end_session: Callable[[Tap, Mapping[int, str], Roller], list[ShownRoll]]
    """Given each character's fate, by id."""
    cast: Cast
    readings: Callable[[Campaign], Readings] = lambda campaign: ()
    """Of the characters in play, to compare before packs are adopted."""
    refit: Callable[[Campaign], None] = lambda campaign: None
    """Fits the characters' rows to packs that have just been adopted."""
    serials: Sequence[int] = ()
    """How many sessions each serial is meant to last, if the game has a plan."""
    charts: Callable[[Campaign], Sequence[tuple[str, object]]] = lambda campaign: ()
    """The game's own charts: for each, a template, and the `chart` that it draws."""
    card_version: Callable[[Any], tuple[int, object]] | None = None
    """A card's character's id, and all that it is drawn from. It is then redrawn by itself."""
    call_route: str = ""
    """The referee's tray for calling a roll, which ends in `sheets.calls.call`."""
    summonses: Callable[[Campaign], Sequence[Summons]] = lambda campaign: ()
    """The game's own banners, such as "A fight is on". Asked for every page: one query at most."""
