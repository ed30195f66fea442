"""The rocketships' part of the referee's screen."""

from rsecampaign.campaigns.live.pages import LivePage
from rsecampaign.campaigns.models import Campaign
from sheets.rocketship.packs import rulebook_of
from sheets.screen import LookupTable, ScreenParts, Shortcut
from ships.scene_buttons import BringOnShip

from .fleet import fleet_to_render
from .prompts import HAS_DOGFIGHT
from .scene_buttons import HandOverShip, SetCourse, StartDogfight
from .views.dogfight import dogfight_page


def _fight(campaign: Campaign) -> LivePage | None:
    return dogfight_page(campaign) if HAS_DOGFIGHT.of(campaign) else None


def _whereabouts(campaign: Campaign) -> list[str]:
    return [f"{one.name}: {one.where}" for one in fleet_to_render(campaign).ships if one.crew]


def _tables(campaign: Campaign) -> list[LookupTable]:
    bogies = rulebook_of(campaign).bogies.offered
    rows = [[one.name, one.structure, one.armor, one.gunnery, one.defense] for one in bogies]
    return [LookupTable("Bogies", ["Name", "Structure", "Armor", "Gunnery", "Defense"], rows)]


SCREEN = ScreenParts(
    actions=(StartDogfight, HandOverShip, SetCourse, BringOnShip),
    fight=_fight,
    stylesheets=["css/ships.css", "css/panel.css"],
    shortcuts=[Shortcut("Start a dogfight", "vessels:start_tray")],
    date_route="vessels:clock_tray",
    whereabouts=_whereabouts,
    tables=_tables,
)
