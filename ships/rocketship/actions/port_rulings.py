"""A referee's changes to a port's prices, stock and offers. They last for the visit."""

from decimal import Decimal

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.numbers import dollars
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships.freight import Offer
from rsecampaign.rules.rocketship.ships.market import MOST_LISTED, Market, Ware
from rsecampaign.rules.rocketship.ships.yard import Tariff

from ..ports import Visit


def set_tariff(tap: Tap, *, visit: Visit, tariff: Tariff) -> None:
    prices = ", ".join(
        f"{name} {'not sold' if price is None else dollars(price)}" for name, price in tariff
    )
    _rule(tap, visit, visit.market.changed(tariff=tariff), f"charges: {prices}")


def write_ware(
    tap: Tap,
    *,
    visit: Visit,
    key: int | None = None,
    name: str,
    fitting: str = "",
    price: Decimal,
    stock: int,
) -> None:
    """Puts a new line on the shelves, or changes the one that has `key`."""
    key = visit.ware(key).key if key else _new_key(visit, len(visit.market.wares))
    ware = Ware(key=key, name=name, fitting=fitting, price=price, stock=stock)
    _rule(tap, visit, visit.market.with_ware(ware), f"stocks {stock} × {ware} at {dollars(price)}")


def write_offer(
    tap: Tap,
    *,
    visit: Visit,
    key: int | None = None,
    name: str,
    to: str,
    tons: int,
    pay: Decimal,
    passengers: bool = False,
    within: int | None = None,
    risky: bool = False,
    complication: str = "",
) -> None:
    """Posts a new offer on the board, or changes the one that has `key`."""
    if not (run := next((run for run in visit.runs if run.to == to), None)):
        raise Refusal(f"Bound for: Choose another port that can be reached from {visit.name}.")
    offer = Offer(
        key=visit.offer(key, referee=True).key
        if key
        else _new_key(visit, len(visit.market.offers)),
        name=name,
        tons=tons,
        pay=pay,
        passengers=passengers,
        within=within,
        risky=risky,
        complication=complication,
        **run._asdict(),
    )
    news = f"offers {dollars(pay)} to carry {name} to {visit.name_of(to, referee=True)}"
    _rule(tap, visit, visit.market.with_offer(offer), news)


def withdraw_offer(tap: Tap, *, visit: Visit, offer: Offer) -> None:
    _rule(tap, visit, visit.market.without(offer), f"withdraws an offer: {offer.name}")


def roll_again(tap: Tap, *, visit: Visit) -> None:
    _rule(tap, visit, visit.rolled(visit.market.next_key), "has fresh stock and a fresh board")


def _new_key(visit: Visit, listed: int) -> int:
    if listed >= MOST_LISTED:
        raise Refusal(f"A port lists {MOST_LISTED} at most. Change one of those instead.")
    return visit.market.next_key


def _rule(tap: Tap, visit: Visit, market: Market, news: str) -> None:
    visit.save(tap, market)
    if tap.has_changes:
        # Players see the result on the board, and need not know what was the referee's doing.
        tap.log(Kind.RULING, f"{visit.name} {news}", seen_by=SeenBy.REFEREES)
