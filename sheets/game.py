"""What a game must supply for shared code to show and run its characters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Model

from rsecampaign.campaigns.export_spec import ExportSpec, FileCodec
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import Prompt
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.packs import Entry
from rsecampaign.story.models import Page

from .models import Character
from .printouts import Printout


class Reading(NamedTuple):
    """One line of a sheet or ship, to compare under two rulebooks."""

    key: str
    """It stays the same when the thing is renamed."""
    label: str
    value: object


Readings = Sequence[tuple[str, Sequence[Reading]]]
"""For each character or ship, in a fixed order: its name, and its numbers."""
Refit = Callable[[Campaign, Any], Iterable[tuple[Model, dict[str, Any]]]]
"""Fits rows to a campaign's new rulebook, given the old one. What no longer fits it yields, as a
row and the values to cut it down to, so that the cut can be made good if the rules change back."""


@dataclass(frozen=True)
class Cast:
    """The fighting figures of the story's people, which only referees see."""

    templates: Callable[[Campaign], Sequence[Entry]]
    create_figures: Callable[[Tap, Page, str], None]
    """Gives a new page the figures of a template, or plain ones for "". The caller logs."""
    figures: Callable[[Page], object]
    figures_template: str
    """Renders `figures` and the buttons that edit them. It also gets `page` and `campaign`."""
    may_return: Callable[[Page], bool]
    """Whether this person, once dead, can come back as another incarnation."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """One game's characters and fights. `sheets.games.GAMES` lists them all."""

    urls: tuple[str, str]
    """The game's URL prefix within a campaign, and the dotted path of its URLconf."""
    sheet_route: str
    builder_route: str
    fight_route: str
    call_route: str = ""
    """The referee's tray for calling a roll. Its form must end in `sheets.calls.call`."""
    theme_template: str
    """The game's look and words on shared pages: the partials that `templates/themes` has."""
    card_template: str
    cards: Callable[[Campaign], Sequence[object]]
    """A card for each character in play, fetched in a fixed number of queries."""
    card_version: Callable[[Any], tuple[int, object]] | None = None
    """Returns a card's character id and region version, so that cards can be rendered singly."""
    cast: Cast
    printout: Callable[[Campaign, Character | None], Printout]
    """The paper sheet of a character or, given None, a blank one."""
    tables: ExportSpec
    """How the game's own models go into a campaign file."""
    codec: FileCodec
    """Writes and reads the game's part of a character file."""
    start_session: Callable[[Tap], Sequence[str]] = lambda tap: ()
    """Readies the characters for a session. Returns what that drops, for all to read."""
    leave_play: Callable[[Tap, Character], str] = lambda tap, character: ""
    """Lets play go on without a character who has just left it. Returns news for the log."""
    end_session: Callable[[Tap, Mapping[int, str], Roller], list[ShownRoll]] = lambda *_: []
    """Ends a session, given each character's fate by id. Returns any dice that it rolled."""
    readings: Callable[[Campaign], Readings] = lambda campaign: ()
    """The characters' numbers, which a referee compares before adopting packs."""
    refit: Refit = lambda campaign, before: ()
    serials: Sequence[int] = ()
    """How many sessions each serial is meant to last, if the game has a plan."""
    charts: Callable[[Campaign], Sequence[tuple[str, object]]] = lambda campaign: ()
    """The game's own charts: for each, a template and the `chart` that it renders."""
    fight_prompts: Callable[[Campaign], Sequence[Prompt]] = lambda campaign: ()
    """What a fight awaits. Every page calls this, so it must take a fixed number of queries."""
    prompts: Callable[[Campaign], Sequence[Prompt]] = lambda campaign: ()
    """Likewise whatever else is awaited."""
