from rsecampaign.campaigns.export_spec import FileCodec
from ships.game import Game

from . import adoption, display, exports, files, fleet, printing
from .mock_up import mock_up

ROCKETSHIP = Game(
    urls=("vessels/", "ships.rocketship.urls"),
    hangar_route="vessels:hangar",
    landing_url=fleet.landing_url,
    readings=adoption.readings,
    refit=adoption.refit,
    illustrations={"packets": mock_up},
    card_template="rocketship/ships/card.html",
    cards=display.crewed_ships,
    print_sections=printing.sections,
    printouts={
        "ship": printing.ship,
        "packet": printing.packet,
        "cards": printing.deck,
        "hand": printing.hand,
    },
    tables=exports.TABLES,
    codec=FileCodec(files.write, files.read),
)
