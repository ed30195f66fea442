"""Freight aboard, and the ports that ships are lying in, for the search."""

from collections.abc import Iterator

from rsecampaign.campaigns.models import Member
from rsecampaign.rules.numbers import dollars
from rsecampaign.rules.rocketship.ships.freight import Offer

from .fleet import fleet_to_render
from .models import Cargo
from .ports import Manifest, Visit, port_of


def passages(member: Member) -> Iterator[tuple[str, str, str, str, bool]]:
    referee = member.is_referee
    for aboard in fleet_to_render(member.campaign).ships:
        page, world = aboard.links["port"], port_of(aboard)
        ship = Visit(aboard, world) if world else Manifest(aboard)
        listed: list[tuple[Cargo | Offer, str, str, str]] = [
            (lot, lot.bound_for, f"Aboard {aboard.name}", "manifest") for lot in ship.freight
        ]
        if isinstance(ship, Visit):
            offers = ship.offers(referee=referee)
            listed += [(o, o.to, f"Offered at {ship.name}", f"offer-{o.key}") for o in offers]
            for ware in ship.market.wares:
                stock = f"{ware.stock} at {dollars(ware.price)}"
                yield str(ware), f"{page}#ware-{ware.key}", f"Sold at {ship.name}", stock, False
        for lot, to, label, anchor in listed:
            secret = lot.complication if referee else ""
            text = f"{dollars(lot.pay)} to {ship.name_of(to, referee=referee)}. {secret}"
            yield lot.name, f"{page}#{anchor}", label, text, bool(secret)
