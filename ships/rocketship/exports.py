import re
from dataclasses import fields
from typing import Annotated, Any, NotRequired, get_type_hints

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, Renumber, Row
from rsecampaign.rules.rocketship.conditions import Condition
from rsecampaign.rules.rocketship.ships.craft import Bogie, Turn
from rsecampaign.rules.rocketship.ships.dogfight import Hit
from rsecampaign.rules.rocketship.ships.hull import Hull
from rsecampaign.rules.rocketship.ships.market import Market
from sheets.rocketship.models import Hero

from .models import Cargo, CrewStation, Fight, Port, Vessel

# A bogie is checked strictly, and a model such as this cannot be.
_StoredCondition = Annotated[dict[str, Any], AfterValidator(Condition.model_validate)]
_HULL = {f.name: f.type for f in fields(Hull) if f.name != "packet" and f.type is not int}
_BOGIE = {name: kind for name, kind in get_type_hints(Bogie).items() if name != "book"}
del _BOGIE["hostile"]
_BOGIE["conditions"] = NotRequired[list[_StoredCondition]]
StoredBogie = TypedDict("StoredBogie", _BOGIE)  # type: ignore[misc]


def _rekey(value: Any, renumber: Renumber) -> Any:
    """A stored turn, bogie or hit (or a list of them) with its ship keys renumbered."""
    if isinstance(value, list):
        return [_rekey(one, renumber) for one in value]
    value = value | {key: _rekey(value[key], renumber) for key in ["turn"] if key in value}
    for key in ("attacker", "target", "card_target"):
        if ship := re.fullmatch("s([0-9]{1,18})", value.get(key, "")):
            value[key] = f"s{renumber(Vessel, int(ship[1]))}"
    return value


def _renumber_vessel(row: Row, renumber: Renumber) -> Row:
    tried = {renumber(Hero, int(hero)): keys for hero, keys in row["tried"].items()}
    known = {str(hero): keys for hero, keys in sorted(tried.items()) if hero}
    return {"turn": _rekey(row["turn"], renumber), "tried": known}


def _entries_used(row: Row) -> list[tuple[str, str]]:
    kinds = {"bogies": "template_id", "packets": "packet_id"}
    return [(kind, one[key]) for one in row["bogies"] for kind, key in kinds.items() if one[key]]


TABLES: ExportSpec = {
    Fight: ExportedTable(
        shapes={"bogies": list[StoredBogie], "hits": list[Hit]},
        renumber=lambda row, renumber: {k: _rekey(row[k], renumber) for k in ("bogies", "hits")},
        names=_entries_used,
    ),
    Vessel: ExportedTable(
        shapes=_HULL
        | {"conditions": list[Condition], "turn": Turn, "track": list[tuple[str, str]]}
        | {"tried": dict[Annotated[str, Field(pattern="^[0-9]{1,18}$")], list[str]]},
        renumber=_renumber_vessel,
        names=lambda row: [("packets", row["packet_id"])],
    ),
    CrewStation: ExportedTable(shapes={"dice": list[tuple[str, int]], "rolled": dict[str, int]}),
    Cargo: ExportedTable(),
    Port: ExportedTable(shapes={"market": Market}),
}
