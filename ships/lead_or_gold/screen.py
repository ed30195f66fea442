"""The ships' part of the referee's screen."""

from rsecampaign.campaigns.live.pages import LivePage
from rsecampaign.campaigns.models import Campaign
from sheets.screen import ScreenParts, Shortcut
from ships.scene_buttons import BringOnShip

from .fleet import fleet_of
from .scene_buttons import HandOverShip, StartBattle
from .views.hangar import hangar_page


def _fight(campaign: Campaign) -> LivePage | None:
    return hangar_page(campaign) if fleet_of(campaign).battle else None


def _whereabouts(campaign: Campaign) -> list[str]:
    decks = fleet_of(campaign).decks
    return [f"Aboard {deck.name}" for deck in decks if any(one.character for one in deck.crew)]


SCREEN = ScreenParts(
    actions=(StartBattle, HandOverShip, BringOnShip),
    fight=_fight,
    shortcuts=[Shortcut("Start a battle", "crafts:start_tray")],
    whereabouts=_whereabouts,
)
