"""Changes to a ship that are the same in every game."""

from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import with_name
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound

from .models import Ship

MOST_SHIPS = 30
NO_SHIP = "There is no such ship in this campaign. If it was deleted, the hangar can bring it back."


def find_ship(campaign: Campaign, ship_id: int) -> Ship:
    """A ship of this campaign, even a deleted one."""
    if ship := campaign.ships.filter(pk=ship_id).first():
        return ship
    raise NotFound(NO_SHIP)


def check_room(campaign: Campaign) -> None:
    if campaign.ships.filter(deleted_at=None).count() >= MOST_SHIPS:
        raise Refusal(f"A campaign has {MOST_SHIPS} ships at most. Delete one first.")


def set_name(tap: Tap, ship: Ship, name: str) -> None:
    """Change a ship's name, and keep the old one for links. The caller logs."""
    if name != ship.name:
        tap.change(ship, name=name, former_names=with_name(ship.former_names, ship.name))


def rename(tap: Tap, *, ship: Ship, name: str) -> None:
    if (was := ship.name) != name:
        set_name(tap, ship, name)
        tap.log(Kind.SHIP, f"{was} is now called {name}")


def set_deleted(tap: Tap, *, ship: Ship, deleted: bool) -> None:
    if deleted != bool(ship.deleted_at):
        if not deleted:
            check_room(tap.campaign)
        tap.change(ship, deleted_at=timezone.now() if deleted else None)
        tap.log(Kind.SHIP, f"{ship.name} is {'deleted' if deleted else 'brought back'}")
