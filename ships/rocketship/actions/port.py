"""A crew's business in port: supplies, repairs, spares, gear, salvage and freight."""

from collections.abc import Collection
from datetime import date, timedelta
from decimal import Decimal

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.money.purse import record
from rsecampaign.rules.numbers import dollars
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships import yard
from rsecampaign.rules.rocketship.ships.freight import Offer
from rsecampaign.rules.rocketship.ships.market import Ware
from rsecampaign.rules.words import count, listed
from sheets.rocketship.actions import gear
from sheets.rocketship.models import Hero

from ..fleet import Fleet
from ..models import Cargo
from ..ports import Visit, pay_for
from .hold import stow


def make_ready(
    tap: Tap,
    fleet: Fleet,
    *,
    visit: Visit,
    services: Collection[str] = yard.SERVICES,
    quoted: Decimal | None = None,
) -> None:
    """Buys fuel, ammo and repairs, for no more than was `quoted`."""
    aboard, market = visit.aboard, visit.market
    own, shelved = visit.own_spares(), visit.shelved_spares()
    spares = [supply for _, supply in (*own, *shelved)]
    bill = yard.make_ready(aboard.ship.hull, visit.tariff, spares, services)
    if not bill.charges:
        lacking = f"{visit.name} cannot supply {listed(bill.wanting)}." if bill.wanting else ""
        raise Refusal(lacking or f"{aboard.name} has no need of that now.")
    _check_price(bill.total, quoted)
    now = record(tap, -bill.total, f"{aboard.name} at {visit.name}: {bill}")
    for lot, supply in own:
        tap.change(lot, quantity=lot.quantity - supply.used)
    for ware, supply in shelved:
        market = market.less(ware, supply.used)
    visit.save(tap, market)
    fleet.save(tap)
    paid = f"for {dollars(bill.total)}: {now}" if bill.total else "for nothing"
    tap.log(Kind.SHIP, f"{aboard.name} is made ready at {visit.name} ({bill}) {paid}")


def buy(
    tap: Tap,
    *,
    visit: Visit,
    ware: Ware,
    quoted: Decimal | None = None,
    hero: Hero | None = None,
    own_cash: bool = False,
) -> None:
    """Buys one spare for the hold, or one piece of gear for `hero`."""
    if not ware.stock:
        raise Refusal(f"The last {ware} at {visit.name} has just been sold.")
    _check_price(ware.price, quoted)
    if ware.fitting:
        stow(tap, Cargo(vessel=visit.aboard.vessel, name=ware.name, fitting=ware.fitting))
        buyer = visit.aboard.name
    elif hero:
        gear.add(tap, hero=hero, name=ware.name, quantity=1)
        buyer = hero.name
    else:
        raise Refusal(f"Choose who is to carry the {ware}.")
    if hero and own_cash:
        gear.pay(tap, hero=hero, amount=-ware.price)
        now = f"{dollars(hero.cash)} in {hero.name}'s hand"
    else:
        now = record(tap, -ware.price, f"{ware} for {buyer}, at {visit.name}")
    visit.save(tap, visit.market.less(ware, 1))
    tap.log(
        Kind.SHIP, f"{ware} is bought for {buyer} at {visit.name}, for {dollars(ware.price)}: {now}"
    )


def _check_price(price: Decimal, quoted: Decimal | None) -> None:
    if quoted is not None and price > quoted:
        raise Refusal(f"That now costs {dollars(price)}, not {dollars(quoted)}. Look again.")


def sell(
    tap: Tap, *, visit: Visit, cargo: Cargo, quantity: int = 1, price: Decimal | None = None
) -> None:
    """Sells from the hold, for the port's bid or for a `price` each that a referee names."""
    if cargo.bound_for:
        raise Refusal(f"{cargo.name} is freight, and is not the crew's to sell.")
    if quantity > cargo.quantity:
        raise Refusal(f"The hold has only {cargo.quantity} of that.")
    if not (each := price or visit.bid(cargo)):
        raise Refusal(f"Nobody here has a price for {cargo.name}. The referee can name one.")
    tap.change(cargo, quantity=cargo.quantity - quantity)
    sold = f"{quantity} × {cargo.name} at {visit.name}"
    now = record(tap, each * quantity, f"Sold {sold}")
    tap.log(Kind.SHIP, f"{visit.aboard.name} sells {sold} for {dollars(each * quantity)}: {now}")


def take_freight(tap: Tap, *, visit: Visit, offer: Offer, quoted: Decimal | None = None) -> None:
    aboard, today = visit.aboard, visit.today
    if quoted is not None and offer.pay < quoted:
        raise Refusal(f"That now pays {dollars(offer.pay)}, not {dollars(quoted)}. Look again.")
    if offer.tons > visit.room:
        tap.forbid(
            f"That takes {count(offer.tons, 'ton')}, and {aboard.name} has room for {visit.room}."
        )
    allowed = offer.within and timedelta(days=min(offer.within, (date.max - today).days))
    cargo = Cargo(
        vessel=aboard.vessel,
        name=offer.name,
        quantity=offer.tons,
        signed_for=offer.tons,
        passengers=offer.passengers,
        bound_for=offer.to,
        pay=offer.pay,
        due_on=today + allowed if allowed else None,
        complication=offer.complication,
    )
    stow(tap, cargo)
    visit.save(tap, visit.market.without(offer))
    signs = f"{aboard.name} signs for {_described(cargo)} to"
    terms = f"at {dollars(offer.pay)} on delivery"
    public = f"{signs} {visit.name_of(offer.to, referee=False)}, {terms}"
    whole = f"{signs} {visit.name_of(offer.to, referee=True)}, {terms}"
    whole += f". The complication: {offer.complication}" if offer.complication else ""
    tap.log(Kind.SHIP, public, referee_text=whole if whole != public else "")


def deliver(tap: Tap, *, visit: Visit) -> None:
    """Lands all the freight that is bound for this port, and is paid for it."""
    if not (lots := visit.deliverable):
        raise Refusal(f"{visit.aboard.name} has nothing aboard for {visit.name}.")
    said, now = [], ""
    for lot in lots:
        pay, late = pay_for(lot, visit.today), bool(lot.due_on and lot.due_on < visit.today)
        what = _described(lot) + (", late," if late else "")
        now = record(tap, pay, f"Delivered {what} to {visit.name}")
        tap.change(lot, quantity=0)
        said.append(f"{what} for {dollars(pay)}")
    tap.log(Kind.SHIP, f"{visit.aboard.name} delivers {listed(said)} at {visit.name}: {now}")


def _described(lot: Cargo) -> str:
    return f"{lot.name} ({count(lot.quantity, 'passenger' if lot.passengers else 'ton')})"
