"""All that shared code knows about each game's characters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules import rocketship
from rsecampaign.rules.dice import Roller, ShownRoll

from .rocketship import display, packs
from .rocketship.actions import nights


@dataclass(frozen=True)
class Game:
    title: str
    first_day: date
    install_built_in_pack: Callable[[], str]
    """Returns the revision's digest."""
    sheet_route: str
    builder_route: str
    card_template: str
    cards: Callable[[Campaign], Sequence[object]]
    """One for each character in play, in a fixed number of queries."""
    start_session: Callable[[Tap], None]
    end_session: Callable[[Tap, Mapping[int, str], Roller], list[ShownRoll]]
    """Given each character's fate, by id."""


GAMES = {
    rocketship.GAME: Game(
        title=rocketship.TITLE,
        first_day=rocketship.FIRST_DAY,
        install_built_in_pack=packs.install_built_in,
        sheet_route="rocketship:sheet",
        builder_route="rocketship:builder",
        card_template="rocketship/card.html",
        cards=display.party,
        start_session=nights.start_session,
        end_session=nights.end_session,
    ),
}


def game_of(campaign: Campaign) -> Game:
    return GAMES[campaign.game]
