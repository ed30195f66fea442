from django.apps import apps
from typing_extensions import TypedDict

from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, Renumber, Row
from rsecampaign.campaigns.exports import StoredDie
from rsecampaign.rules.lead_or_gold.conditions import Condition
from rsecampaign.rules.lead_or_gold.pack import Figures

from .models import CastFigures, Contest, Fight, Fighter, SceneCount

ORDER = dict.fromkeys(("line", "to_act", "waiting", "owing"), list[int])
_WORDS = ("cultural_virtues", "personal_virtues", "flaws", "given_flaws", "crossed", "plunder")
# The keys of a deed's detail that hold ids. Ships are named, since they are a layer above.
_IDS = {"patient": "lead_or_gold.Fighter", "ship": "ships.Ship", "target": "ships.Ship"}


class StoredArm(TypedDict):
    id: str
    fired: int
    loading: int


def _renumber_order(row: Row, renumber: Renumber) -> Row:
    return {key: [renumber(Fighter, one) for one in row[key]] for key in ORDER}


def _renumber_detail(row: Row, renumber: Renumber) -> Row:
    held = {key: value for key, value in row["detail"].items() if key in _IDS}
    ids = {key: renumber(apps.get_model(_IDS[key]), int(value)) for key, value in held.items()}
    return {"detail": row["detail"] | ids}


TABLES: ExportSpec = {
    Fighter: ExportedTable(
        shapes=dict.fromkeys(_WORDS, list[str])
        | {"weapons": list[StoredArm], "conditions": list[Condition]}
    ),
    CastFigures: ExportedTable(shapes={"values": Figures}),
    SceneCount: ExportedTable(),
    Fight: ExportedTable(shapes=ORDER, renumber=_renumber_order),
    Contest: ExportedTable(
        shapes={
            "detail": dict[str, bool | int | str | None],
            "dice": list[StoredDie],
            "expended": list[str],
            "expended_against": list[str],
        },
        renumber=_renumber_detail,
    ),
}
