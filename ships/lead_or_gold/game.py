from rsecampaign.campaigns.export_spec import FileCodec
from rsecampaign.rules.lead_or_gold.ship_file import ShipFile
from ships.game import Game

from . import api, exports, files, fleet, plans, printing, television
from .actions import battles
from .prompts import prompts
from .screen import SCREEN

LEAD_OR_GOLD = Game(
    urls=("harbor/", "ships.lead_or_gold.urls"),
    hangar_route="crafts:hangar",
    landing_url=fleet.landing_url,
    bearers=fleet.bearers,
    card_template="lead_or_gold/ships/card.html",
    cards=fleet.visible_decks,
    illustrations={"ships": plans.illustration},
    print_sections=printing.sections,
    printouts={"ship": printing.ship},
    prompts=prompts,
    screen=SCREEN,
    leave_play=battles.leave_play,
    public_fight=television.public_fight,
    television_template="lead_or_gold/ships/television.html",
    summaries=api.summaries,
    tables=exports.TABLES,
    codec=FileCodec(files.write, files.read, ShipFile),
)
