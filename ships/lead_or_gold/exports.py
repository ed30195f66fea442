from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, Renumber, Row
from rsecampaign.rules.lead_or_gold.conditions import Condition
from rsecampaign.rules.lead_or_gold.ships import Gun
from sheets.lead_or_gold.exports import ORDER
from sheets.lead_or_gold.models import Fighter

from .models import Battle, Berth, Craft


def _renumber_battle(row: Row, renumber: Renumber) -> Row:
    order = {key: [renumber(Craft, one) for one in row[key]] for key in ORDER}
    return order | {"acted": [renumber(Fighter, one) for one in row["acted"]]}


TABLES: ExportSpec = {
    Craft: ExportedTable(
        shapes={"guns": list[Gun], "lost": list[int], "conditions": list[Condition]}
    ),
    Berth: ExportedTable(),
    Battle: ExportedTable(
        shapes=ORDER | {"acted": list[int], "fired": list[int]}, renumber=_renumber_battle
    ),
}
