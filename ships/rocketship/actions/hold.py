"""Cargo and spares."""

from dataclasses import asdict

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import fold
from rsecampaign.web.errors import NotFound
from sheets.rocketship.actions.gear import MOST_OF_ONE, Parcel, receive, remove_from
from sheets.rocketship.models import Hero, Item

from ..aboard import Aboard
from ..models import Cargo

MOST_LOTS = 200


def find_cargo(aboard: Aboard, cargo_id: int) -> Cargo:
    if cargo := aboard.vessel.hold.filter(pk=cargo_id, quantity__gt=0).first():
        return cargo
    raise NotFound("That is no longer in the hold.")


def stow(tap: Tap, cargo: Cargo) -> None:
    """Adds cargo to the hold, stacked with any lot of the same, unless it is ammo or freight."""

    def kind(lot: Cargo) -> tuple[object, ...]:
        return fold(lot.name), fold(lot.fitting), lot.worn, lot.equipment_id, lot.loaded, lot.spare

    lots = list(cargo.vessel.hold.filter(quantity__gt=0))
    same = next((lot for lot in lots if kind(lot) == kind(cargo) and not lot.bound_for), None)
    apart = cargo.loaded or cargo.spare or cargo.bound_for
    if same and not apart and same.quantity + cargo.quantity <= MOST_OF_ONE:
        tap.change(same, quantity=same.quantity + cargo.quantity)
    elif len(lots) >= MOST_LOTS:
        raise Refusal(f"The hold has {MOST_LOTS} lots in it. Unload one first.")
    else:
        tap.create(cargo)


def load(tap: Tap, *, aboard: Aboard, name: str, quantity: int, fitting: str, worn: bool) -> None:
    worn = worn and bool(fitting)
    stow(tap, Cargo(vessel=aboard.vessel, name=name, quantity=quantity, fitting=fitting, worn=worn))
    spare = f" ({'worn ' if worn else ''}{fitting} spare)" if fitting else ""
    tap.log(Kind.SHIP, f"{aboard.name} takes on {quantity} × {name}{spare}")


def stow_gear(tap: Tap, *, aboard: Aboard, item: Item, quantity: int) -> None:
    parcel = remove_from(tap, item, quantity)
    stow(tap, Cargo(vessel=aboard.vessel, **asdict(parcel)))
    tap.log(Kind.SHIP, f"{item.hero.name} stows {parcel} aboard {aboard.name}")


def unload(
    tap: Tap, *, aboard: Aboard, cargo: Cargo, quantity: int, to: Hero | None = None
) -> None:
    if quantity > cargo.quantity:
        raise Refusal(f"The hold has only {cargo.quantity} of that.")
    tap.change(cargo, quantity=cargo.quantity - quantity)
    if not to:
        tap.log(Kind.SHIP, f"{aboard.name} unloads {quantity} × {cargo.name}")
        return
    if cargo.bound_for:
        raise Refusal(f"{cargo.name} is freight, and is not the crew's to hand out.")
    if cargo.fitting:
        raise Refusal(f"{cargo.name} is a ship's spare, and too big to carry.")
    spare = 0 if cargo.quantity else cargo.spare
    parcel = Parcel(cargo.name, quantity, cargo.equipment_id, cargo.loaded, spare)
    receive(tap, to, parcel)
    tap.log(Kind.SHIP, f"{to.name} takes {parcel} from the hold of {aboard.name}")
