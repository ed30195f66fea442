"""What a port has to sell and will buy, rolled once for each visit."""

import random
from collections.abc import Sequence
from decimal import ROUND_DOWN, Decimal
from itertools import count
from typing import Annotated, Any, Self

from pydantic import Field

from ...files import Name, Record
from ...numbers import CENT, Price
from ...words import fold
from ..rulebook import Rulebook
from ..stars.entries import World
from .freight import Offer, Run, roll_offers
from .yard import Tariff

FULL_TARIFF = Tariff(
    fuel=Decimal(100),
    round=Decimal("0.50"),
    missile=Decimal(12),
    countermeasure=Decimal(8),
    repair=Decimal(10),
)
ROUGH_MARKUP = Decimal("1.5")
ROUGH_TARIFF = Tariff(fuel=Decimal(150))
SPARE_PRICES = {
    "valve set": 25,
    "gun solenoid": 30,
    "launch relay": 35,
    "air scrubber": 40,
    "fuel pump": 60,
    "gyroscope": 70,
    "shield condenser": 110,
    "field coil": 150,
    "gravity lens": 300,
    "veil prism": 400,
}
USUAL_SPARE_PRICE = 80
FITTINGS = {
    "american federal territories": ("whitworth",),
    "british star empire": ("whitworth",),
    "china": ("treaty port", "whitworth"),
    "japan": ("metric",),
    "martian hegemony": ("martian",),
    "soviet union": ("metric",),
    "the reich": ("metric",),
}
MOST_LISTED, MOST_STOCK = 40, 99


class Ware(Record):
    """A line on the shelves: a spare if it has a fitting, and otherwise gear for a hero."""

    key: int
    name: Name
    fitting: Annotated[str, Field(max_length=60)] = ""
    price: Price
    stock: Annotated[int, Field(ge=0, le=MOST_STOCK)]

    def __str__(self) -> str:
        return f"{self.name} ({self.fitting})" if self.fitting else self.name


class Market(Record):
    tariff: Tariff
    wares: Annotated[tuple[Ware, ...], Field(max_length=MOST_LISTED)]
    offers: Annotated[tuple[Offer, ...], Field(max_length=MOST_LISTED)]
    next_key: int
    """Keys are never used again, so a button drawn on an earlier visit buys nothing."""

    def changed(self, **values: Any) -> Self:
        return self.model_copy(update=values)

    def with_ware(self, ware: Ware) -> Self:
        wares = {one.key: one for one in (*self.wares, ware)}
        return self.changed(wares=tuple(wares.values()), next_key=max(self.next_key, ware.key + 1))

    def with_offer(self, offer: Offer) -> Self:
        offers = tuple({one.key: one for one in (*self.offers, offer)}.values())
        return self.changed(offers=offers, next_key=max(self.next_key, offer.key + 1))

    def without(self, offer: Offer) -> Self:
        return self.changed(offers=tuple(one for one in self.offers if one.key != offer.key))

    def less(self, ware: Ware, sold: int) -> Self:
        return self.with_ware(ware.model_copy(update={"stock": ware.stock - sold}))

    def bid(
        self, book: Rulebook, name: str, fitting: str = "", *, worn: bool = False
    ) -> Decimal | None:
        """What the port pays for one: half its lowest price here, or else half its list price."""
        same = (
            w for w in self.wares if (fold(w.name), fold(w.fitting)) == (fold(name), fold(fitting))
        )
        price = min((ware.price for ware in same), default=list_price(book, name, fitting))
        return price and (price / (4 if worn else 2)).quantize(CENT, ROUND_DOWN)


def list_price(book: Rulebook, name: str, fitting: str = "") -> Decimal | None:
    """The usual price of a spare, or of gear on the equipment list."""
    if fitting:
        return spare_price(name)
    return next((e.price for e in book.equipment.offered if fold(e.name) == fold(name)), None)


def spare_price(name: str) -> Decimal:
    return Decimal(SPARE_PRICES.get(fold(name), USUAL_SPARE_PRICE))


def is_local(fitting: str, power: str) -> bool:
    """Whether a power stocks a fitting. One with no standard stocks all but Martian ones."""
    if standards := FITTINGS.get(fold(power)):
        return fold(fitting) in standards
    return fold(fitting) != "martian"


def roll_market(
    book: Rulebook, world: World, runs: Sequence[Run], chance: random.Random, first_key: int = 1
) -> Market:
    """A port's prices, stock and board for one visit."""
    keys, full = count(first_key), world.port == "full"
    parts = (part for packet in book.packets.offered for part in packet.parts)
    spares = sorted(
        {(part.name, part.fitting) for part in parts if is_local(part.fitting, world.power)}
    )
    gear = sorted((one.name, one.price) for one in book.equipment.offered if one.price)
    wares = [
        Ware(
            key=next(keys),
            name=name,
            fitting=fitting,
            price=spare_price(name) * (1 if full else ROUGH_MARKUP),
            stock=chance.randint(1, 3) if full else 1,
        )
        for name, fitting in sorted(chance.sample(spares, min(len(spares), 7 if full else 2)))
    ]
    wares += [
        Ware(key=next(keys), name=name, price=price, stock=chance.randint(1, 4))
        for name, price in sorted(chance.sample(gear, min(len(gear), 8 if full else 0)))
    ]
    offers = roll_offers(runs, 6 if full else 3, keys, chance)
    tariff = FULL_TARIFF if full else ROUGH_TARIFF
    return Market(tariff=tariff, wares=tuple(wares), offers=tuple(offers), next_key=next(keys))
