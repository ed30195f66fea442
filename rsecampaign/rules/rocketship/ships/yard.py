"""Making a ship ready in port: what she lacks, and what it costs."""

from collections.abc import Collection, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from ...files import Record
from ...numbers import Price
from ...words import count, listed
from . import upkeep
from .hull import Hull

FUEL, AMMO, REPAIRS = SERVICES = ("fuel", "ammo", "repairs")
ONE_BLOCK = "block"
"""In place of `FUEL`, for a crew that cannot afford to fill the tank."""


class Tariff(Record):
    """What a port charges for one of each. None means that it has none to sell."""

    fuel: Price | None = None
    round: Price | None = None
    missile: Price | None = None
    countermeasure: Price | None = None
    repair: Price | None = None

    def with_free_supplies(self) -> "Tariff":
        """For a campaign whose ports do not charge. The yard's labor still has its price."""
        free = Decimal(0)
        return Tariff(fuel=free, round=free, missile=free, countermeasure=free, repair=self.repair)


@dataclass
class SpareSupply:
    """Spares that the yard may fit: from the ship's own hold at no price, or from the shelves."""

    name: str
    fitting: str
    quantity: int
    price: Decimal = Decimal(0)
    worn: bool = False
    used: int = 0


class Charge(NamedTuple):
    service: str
    what: str
    cost: Decimal


@dataclass
class Bill:
    charges: list[Charge] = field(default_factory=list)
    wanting: list[str] = field(default_factory=list)
    """What she needs and this port cannot supply."""

    @property
    def total(self) -> Decimal:
        return sum((charge.cost for charge in self.charges), Decimal(0))

    def __str__(self) -> str:
        return "; ".join(charge.what for charge in self.charges)

    def add(self, service: str, items: Sequence[tuple[str, Decimal]]) -> None:
        if items:
            cost = sum((cost for _, cost in items), Decimal(0))
            self.charges.append(Charge(service, listed(what for what, _ in items), cost))


def quote(hull: Hull, tariff: Tariff, spares: Sequence[SpareSupply] = ()) -> Bill:
    """The bill that `make_ready` would present, with nothing done."""
    return make_ready(deepcopy(hull, {id(hull.packet): hull.packet}), tariff, deepcopy(spares))


def make_ready(
    hull: Hull,
    tariff: Tariff,
    spares: Sequence[SpareSupply] = (),
    services: Collection[str] = SERVICES,
) -> Bill:
    """Does all that the port can of `services`. It takes each spare from the first that fits."""
    bill = Bill()
    if FUEL in services or ONE_BLOCK in services:
        blocks = hull.fuel_used if FUEL in services else min(1, hull.fuel_used)
        bill.add(FUEL, list(_refuel(hull, blocks, tariff, bill.wanting)))
    if AMMO in services:
        bill.add(AMMO, list(_rearm(hull, tariff, bill.wanting)))
    if REPAIRS in services:
        bill.add(REPAIRS, list(_repair(hull, tariff, spares, bill.wanting)))
    return bill


_Items = Iterator[tuple[str, Decimal]]


def _refuel(hull: Hull, blocks: int, tariff: Tariff, wanting: list[str]) -> _Items:
    if blocks and tariff.fuel is None:
        wanting.append("fuel")
    elif blocks and tariff.fuel is not None:
        hull.fuel_used -= blocks
        yield f"{count(blocks, 'block')} of fuel", blocks * tariff.fuel


def _rearm(hull: Hull, tariff: Tariff, wanting: list[str]) -> _Items:
    weapons = hull.packet.weapons
    for noun, price, used, keys in (
        ("round", tariff.round, hull.rounds_used, [w.id for w in weapons if w.kind == "gun"]),
        ("missile", tariff.missile, hull.rounds_used, [w.id for w in weapons if w.kind != "gun"]),
        ("countermeasure", tariff.countermeasure, hull.charges_used, list(hull.charges_used)),
    ):
        if not (number := sum(used.get(key, 0) for key in keys)):
            continue
        if price is None:
            wanting.append(f"{noun}s")
            continue
        for key in keys:
            used.pop(key, None)
        yield count(number, noun), number * price


def _repair(
    hull: Hull, tariff: Tariff, spares: Sequence[SpareSupply], wanting: list[str]
) -> _Items:
    if tariff.repair is None:
        wanting += ["a yard"] if any(upkeep.jobs(hull)) else []
        return
    done, given_up = 0, set[str]()
    while job := next((job for job in upkeep.jobs(hull) if job.key not in given_up), None):
        fitting = (
            (spare, part)
            for spare in spares
            for part in job.needs
            if spare.used < spare.quantity and upkeep.fits(spare.name, spare.fitting, part)
        )
        spare, part = next(fitting, (None, None))
        if job.needs and not spare:
            given_up.add(job.key)
            wanting.append(f"a spare {job.needs[0].name} ({job.needs[0].fitting})")
            continue
        upkeep.mend(hull, job, part, worn=bool(spare and spare.worn))
        done += 1
        if spare:
            spare.used += 1
            yield f"a spare {spare.name}{'' if spare.price else ' at no charge'}", spare.price
    if done:
        yield count(done, "yard job"), done * tariff.repair
