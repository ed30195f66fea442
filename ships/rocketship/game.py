from rsecampaign.campaigns.export_spec import FileCodec
from rsecampaign.rules.rocketship.ships.ship_file import ShipFile
from ships.game import Game

from . import adoption, api, display, exports, files, fleet, printing, search, television
from .actions import crew
from .mock_up import mock_up
from .poster import Poster
from .prompts import HAS_VOYAGE, prompts
from .screen import SCREEN

ROCKETSHIP = Game(
    urls=("vessels/", "ships.rocketship.urls"),
    hangar_route="vessels:hangar",
    landing_url=fleet.landing_url,
    bearers=fleet.bearers,
    leave_play=crew.leave_play,
    screen=SCREEN,
    prompts=prompts,
    readings=adoption.readings,
    refit=adoption.refit,
    illustrations={"packets": mock_up},
    card_template="rocketship/ships/card.html",
    cards=display.crewed_ships,
    cards_version=lambda campaign: fleet.fleet_to_render(campaign).version,
    print_sections=printing.sections,
    printouts={
        "ship": printing.ship,
        "packet": printing.packet,
        "cards": printing.deck,
        "chart": printing.chart,
        "hand": printing.hand,
    },
    passages=search.passages,
    public_fight=television.public_fight,
    television_template="rocketship/ships/television.html",
    chart=Poster,
    chart_template="rocketship/chart/television.html",
    is_traveling=HAS_VOYAGE.of,
    summaries=api.summaries,
    tables=exports.TABLES,
    codec=FileCodec(files.write, files.read, ShipFile),
)
