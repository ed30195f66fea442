from rsecampaign.campaigns.export_spec import FileCodec
from ships.game import Game

from . import exports, files, fleet, plans
from .prompts import prompts

LEAD_OR_GOLD = Game(
    urls=("harbor/", "ships.lead_or_gold.urls"),
    hangar_route="crafts:hangar",
    post_of=fleet.post_of,
    card_template="lead_or_gold/ships/card.html",
    cards=fleet.in_view,
    illustrations={"ships": plans.drawing},
    prompts=prompts,
    tables=exports.TABLES,
    codec=FileCodec(files.write, files.read),
)
