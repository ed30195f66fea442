"""A vessel as a ship file, and back. Her crew, and what they have learned of her, stay behind."""

from dataclasses import asdict
from typing import Any

from rsecampaign.campaigns.export_spec import FileBody, ParsedFile
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.pack import built_in_pack
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.ships.ship_file import Lot, read_ship, ship_keys
from rsecampaign.rules.words import listed
from ships.models import Ship

from .actions.crew import create_vessel
from .fleet import Fleet
from .models import Cargo


def write(member: Member, ship: Ship) -> FileBody:
    aboard = Fleet(member.campaign).aboard(ship.pk)
    packet = aboard.packet
    if packet.lettered and not member.is_referee and packet not in built_in_pack().packets:
        raise Refusal(
            f"{ship.name}'s file would tell what each of her lettered controls does, "
            "so only a referee can download it."
        )
    hold = map(_lot, aboard.vessel.hold.filter(quantity__gt=0).order_by("pk"))
    return FileBody(ship_keys(aboard.ship.hull, aboard.where) | {"hold": list(hold)})


def _lot(cargo: Cargo) -> dict[str, Any]:
    kept = {key: getattr(cargo, key) for key in Lot.model_fields if key != "item"}
    return {key: value for key, value in (kept | {"item": cargo.equipment_id}).items() if value}


def read(book: Rulebook, document: dict[str, Any]) -> ParsedFile:
    name, hull, where, hold = read_ship(book, document)
    packet = hull.packet

    def place(tap: Tap, ship: Ship) -> None:
        vessel = create_vessel(ship, hull, **asdict(where))
        Cargo.objects.bulk_create(
            Cargo(
                vessel=vessel,
                equipment_id=lot.item or "",
                **lot.model_dump(exclude={"item"}, exclude_none=True),
            )
            for lot in hold
        )

    facts = [
        packet.name,
        f"Structure {hull.structure} of {packet.structure}, fuel {hull.fuel} of {packet.fuel}",
        str(where),
        f"Holds {listed([lot.name for lot in hold] or ['nothing'])}",
    ]
    return ParsedFile(name, facts, (), place)
