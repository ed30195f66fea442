from rsecampaign.campaigns.luggage import Packed, Packing, Porter, Renumber, Row
from rsecampaign.rules import lead_or_gold
from rsecampaign.rules.lead_or_gold.ships import Gun
from sheets.lead_or_gold.models import Fighter
from sheets.lead_or_gold.packing import ORDER

from . import files
from .models import Battle, Berth, Craft

GAME = lead_or_gold.GAME
PORTER = Porter("ship", files.write, files.read)


def _battle(row: Row, renumber: Renumber) -> Row:
    order = {key: [renumber(Craft, one) for one in row[key]] for key in ORDER}
    return order | {"acted": [renumber(Fighter, one) for one in row["acted"]]}


PACKING: Packing = {
    Craft: Packed(shapes={"guns": list[Gun], "lost": list[int]}),
    Berth: Packed(),
    Battle: Packed(shapes=ORDER | {"acted": list[int], "fired": list[int]}, renumber=_battle),
}
