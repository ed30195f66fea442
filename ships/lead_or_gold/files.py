"""A craft as a ship file, and back. Whoever is aboard stays behind."""

from typing import Any

from rsecampaign.campaigns.export_spec import FileBody, ParsedFile
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.lead_or_gold.ship_file import read_ship
from rsecampaign.rules.refusal import Refusal
from ships.models import Ship

from .models import Craft

_REFEREES = "An enemy ship is the referee's to download or bring in."


def write(member: Member, ship: Ship) -> FileBody:
    craft = Craft.objects.get(ship=ship)
    if craft.hostile and not member.is_referee:
        raise Refusal(_REFEREES)
    state = {key: getattr(craft, key) for key in ("hostile", "damage", "lost", "unplaced")}
    design = craft.design.model_dump(mode="json")
    return FileBody(design | {key: value for key, value in state.items() if value})


def read(book: Rulebook, document: dict[str, Any]) -> ParsedFile:
    file, hull = read_ship(document)
    design = hull.design

    def place(tap: Tap, ship: Ship) -> None:
        if file.hostile and not tap.member.is_referee:
            raise Refusal(_REFEREES)
        columns = design.model_dump(mode="json") | Craft.columns(hull)
        Craft.objects.create(ship=ship, hostile=file.hostile, **columns)

    facts = [
        f"{design.ship_class.capitalize()} class{', an enemy' if file.hostile else ''}",
        f"Structure {hull.structure} of {hull.full_structure}",
        ", ".join(f"{name} {points}" for name, points in design.areas),
    ]
    illegal = [*design.omissions(), *filter(None, [design.overspending])]
    return ParsedFile(" ".join(file.name.split()), facts, illegal, place)
