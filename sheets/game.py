"""What a game must supply for shared code to show and run its characters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import Model

from rsecampaign.campaigns.export_spec import ExportSpec, FileCodec
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import Prompt
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.files import Record
from rsecampaign.rules.packs import Entry
from rsecampaign.story.models import Page

from .battlefield import PublicFight
from .cast import AbstractCastFigures
from .conditions import Bearer, ConditionEffects
from .encounters import Encounter
from .models import Character
from .printouts import Printout
from .screen import ScreenParts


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
    schema: type[Record] | None = None
    """The keys of the figures, as an adventure file has them."""
    model: type[AbstractCastFigures] | None = None


@dataclass(frozen=True, kw_only=True)
class PurseWords:
    """What a game calls the party's common money, and the things done with it."""

    write: Callable[[Decimal], str]
    """A sum, with its unit."""
    tab: str = "Purse"
    name: str = "the purse"
    ledger: str = "The ledger"
    debts: str = "Debts"
    a_debt: str = "wages"
    pay_in: str = "Pay in"
    draw_out: str = "Draw out"
    share: str = "Share it out"

    @property
    def title(self) -> str:
        return self.name.capitalize()


@dataclass(frozen=True, kw_only=True)
class PartyActions:
    """What a referee can do to several characters. Each acts on one, and logs unless it is idle."""

    money: str
    coin: Decimal
    """The smallest sum."""
    purse: PurseWords
    pay: Callable[[Tap, Character, Decimal, str], None]
    goods: Callable[[Campaign], Sequence[str]]
    """The names of the things that have rules, to suggest as loot."""
    give: Callable[[Tap, Character, str, int], None]
    harms: Mapping[str, str]
    """The label of each kind of harm, by the key that `hurt` takes."""
    hurt: Callable[[Tap, Character, int, str], None]
    heal: Callable[[Tap, Character, int], None]
    rest: Callable[[Tap, Character, int], None]
    after_wounds: Callable[[Tap], str] = lambda tap: ""
    """Moves a fight past anyone who has just been put out of it. Returns news for the log."""
    hint: str
    """What the number means, for hurting, healing and resting."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """One game's characters and fights. `sheets.games.GAMES` lists them all."""

    urls: tuple[str, str]
    """The game's URL prefix within a campaign, and the dotted path of its URLconf."""
    api: str = ""
    """The dotted path of its `sheets.api.CharacterApi`, if programs may play it."""
    sheet_route: str
    builder_route: str
    fight_route: str
    screen: ScreenParts = field(default_factory=ScreenParts)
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
    pocket_template: str = "offline/pocket.html"
    """The pocket sheet, which extends that template and is given the context of `printout`."""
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
    danger: Callable[[Campaign, Encounter], Danger | None] = lambda campaign, encounter: None
    """Simulates a fight for the party as it stands, or gives None if a side is empty.

    It takes some tenths of a second, so call it from a GET of its own and never in a tap.
    """
    quick_fight: Callable[[Tap, Encounter, Roller], None] | None = None
    """Starts a fight between an encounter's heroes and its enemies' squads."""
    party_actions: PartyActions | None = None
    bearers: Callable[[Campaign], Sequence[Bearer]] = lambda campaign: ()
    """The characters and enemies who can be put under a condition."""
    condition_effects: ConditionEffects | None = None
    serials: Sequence[int] = ()
    """How many sessions each serial is meant to last, if the game has a plan."""
    charts: Callable[[Campaign], Sequence[tuple[str, object]]] = lambda campaign: ()
    """The game's own charts: for each, a template and the `chart` that it renders."""
    public_fight: Callable[[Campaign], PublicFight | None] = lambda campaign: None
    promotions: Callable[[Campaign], Mapping[int, str]] = lambda campaign: {}
    """By character id, what the last session that they survived has earned them, in words."""
    fight_prompts: Callable[[Campaign], Sequence[Prompt]] = lambda campaign: ()
    """What a fight awaits. Every page calls this, so it must take a fixed number of queries."""
    prompts: Callable[[Campaign], Sequence[Prompt]] = lambda campaign: ()
    """Likewise whatever else is awaited."""
