"""Changes to a ship that are the same in every game."""

from collections.abc import Iterable

from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Kind, Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import with_name
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound

from .models import Ship

MOST_SHIPS = 30
NO_SHIP = "There is no such ship in this campaign. If it was deleted, the hangar can bring it back."


def find_ship(member: Member, ship_id: int) -> Ship:
    """A ship that this member may know of, even a deleted one."""
    ship = member.campaign.ships.filter(pk=ship_id).first()
    if ship and (member.is_referee or not ship.hidden):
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


def bring_on(tap: Tap, ids: Iterable[int]) -> list[Ship]:
    """Put any of these ships that are hidden in play, and return those. The caller logs."""
    waiting = list(tap.campaign.ships.filter(pk__in=ids, hidden=True).order_by("pk"))
    for ship in waiting:
        check_room(tap.campaign)
        tap.change(ship, hidden=False, deleted_at=None)
    return waiting


def set_deleted(tap: Tap, *, ship: Ship, deleted: bool) -> None:
    if not deleted and ship.hidden:
        bring_on(tap, [ship.pk])
        tap.log(Kind.SHIP, f"Enter {ship.name}")
    elif deleted != bool(ship.deleted_at):
        if not deleted:
            check_room(tap.campaign)
        tap.change(ship, deleted_at=timezone.now() if deleted else None)
        tap.log(Kind.SHIP, f"{ship.name} is {'deleted' if deleted else 'brought back'}")
