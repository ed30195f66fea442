"""A packet as it would look when launched, for the reference and the homebrew editor."""

from dataclasses import dataclass

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.refusal import strictly
from rsecampaign.rules.rocketship.ships.craft import Ship
from rsecampaign.rules.rocketship.ships.hull import Hull
from rsecampaign.rules.rocketship.ships.moves import Post
from rsecampaign.rules.rocketship.ships.packets import Packet
from rsecampaign.rules.rocketship.ships.seats import Seat, stand_in
from sheets.rocketship.packs import rulebook_of

from .display import Art, art_of
from .panels import Panel


@dataclass(frozen=True)
class MockUp:
    art: Art
    ship: Ship
    template: str = "rocketship/ships/mock_up.html"

    @property
    def panels(self) -> list[Panel]:
        return [Panel(Post(self.ship, seat, None, strictly)) for seat in self.ship.seats]


def mock_up(campaign: Campaign, packet: Packet, hull: Hull | None = None) -> MockUp:
    book = rulebook_of(campaign)
    seats = [Seat(station, stand_in(book)) for station in packet.stations]
    hull = hull or Hull.new(packet)
    ship = Ship(book=book, key="mock-up", name=packet.name, hull=hull, seats=seats)
    return MockUp(art_of(packet, campaign.pk), ship)
