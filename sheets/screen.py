"""What a game adds to the referee's screen, once for its characters and once for its ships."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rsecampaign.campaigns.live.pages import LivePage
from rsecampaign.campaigns.models import Campaign

from .scene_buttons import Action


class Shortcut(NamedTuple):
    """A referee's tray, by a route that takes only the campaign's id."""

    label: str
    route: str
    on_screen: bool = True
    """If false, only the command box offers it."""


class LookupTable(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class ScreenParts:
    actions: Sequence[type[Action]] = ()
    """The game's own kinds of prepared button."""
    fight: Callable[[Campaign], LivePage | None] = lambda campaign: None
    """The page of the fight that is on, if one is. The screen draws its regions in order."""
    stylesheets: Sequence[str] = ()
    """Those that the fight's regions need."""
    shortcuts: Sequence[Shortcut] = ()
    date_route: str = ""
    """The referee's tray for setting the date."""
    whereabouts: Callable[[Campaign], Sequence[str]] = lambda campaign: ()
    """Where the party is, as far as the rules keep track."""
    tables: Callable[[Campaign], Sequence[LookupTable]] = lambda campaign: ()
    """What a referee looks up. The first is printed on the screen itself."""
