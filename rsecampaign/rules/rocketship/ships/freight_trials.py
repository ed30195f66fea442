"""Seeded freight runs and repair bills, which is how the ports' prices are tuned."""

import random
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from ...dice import seeded_dice
from ...refusal import Refusal
from ..quick_build import quick_build
from ..rolls import Action, Attempt, Roll
from ..rulebook import Rulebook
from ..sheet import fold
from . import upkeep, yard
from .craft import Ship
from .freight import Offer, hold_tons, runs_from
from .hull import Hull
from .market import FULL_TARIFF, roll_market, spare_price
from .seats import Seat
from .trials import fly_out

FREIGHTER = "other-woman"
CREW = ("void-pilot", "astrogator", "soldier", "gangster", "mad-scientist")
RAIDER = "regular"
_MOST_BOARDS_A_RUN = 50


class Haul(NamedTuple):
    days: int
    pay: Decimal
    fuel: Decimal
    upkeep: Decimal

    @property
    def profit(self) -> Decimal:
        return self.pay - self.fuel - self.upkeep


class FreightTrials:
    """A level 1 crew in the Other Woman, who buy all that she needs at list prices."""

    def __init__(self, book: Rulebook, seed: int = 1936) -> None:
        self.book, self.packet, self.seed = book, book.packets[FREIGHTER], seed
        self._chance = random.Random(seed)
        self._dice = seeded_dice(self._chance)
        self._crew = [fold(book, quick_build(book, book.classes[key], 1)) for key in CREW]
        chart = book.chart(book.hidden({}))
        ports = [(w, runs_from(chart, w)) for w in chart.worlds.values() if w.port == "full"]
        self._ports = [(world, runs) for world, runs in ports if any(run.jumps for run in runs)]
        if not self._ports:
            raise Refusal("No full port on this chart has a route to a port of another star.")

    def hauls(self, number: int, *, ordinary: bool = True) -> list[Haul]:
        """Runs to another star, each from a random full port. `ordinary` shuns risk and haste."""
        self._chance.seed(self.seed)
        skill = self.book.skills[upkeep.REPAIR_SKILL]
        rolls = (
            Roll(Action(sheet, skill.stat, skill, station=True), Attempt(self.packet.upkeep))
            for sheet in self._crew
        )
        engineer = max(rolls, key=lambda roll: sum(die.chance for die in roll.dice()))
        hauls = []
        for _ in range(number * _MOST_BOARDS_A_RUN):
            world, runs = self._chance.choice(self._ports)
            board = roll_market(self.book, world, runs, self._chance).offers
            offers = [o for o in board if o.jumps and not (ordinary and (o.risky or o.within))]
            if load := self._best_load(offers):
                hauls.append(self._haul(load, engineer))
            if len(hauls) == number:
                return hauls
        raise Refusal("The ports of this chart offer too little freight for other stars.")

    def _best_load(self, offers: Sequence[Offer]) -> list[Offer]:
        """What fits in the hold, for the one destination that pays most after fuel."""
        loads = defaultdict[str, list[Offer]](list)
        for offer in sorted(offers, key=lambda offer: -offer.pay):
            if sum(one.tons for one in (*loads[offer.to], offer)) <= hold_tons(self.packet):
                loads[offer.to].append(offer)

        def worth(load: list[Offer]) -> Decimal:
            return sum(one.pay for one in load) - self._bill(
                Hull(self.packet, fuel_used=load[0].jumps)
            )

        return max(filter(None, loads.values()), key=worth, default=[])

    def _haul(self, load: Sequence[Offer], engineer: Roll) -> Haul:
        hull, jumps = Hull(self.packet), load[0].jumps
        for _ in range(jumps):
            upkeep.wear_out(hull, engineer.settle(self._dice).successes, self._dice)
        pay, fuel = sum((o.pay for o in load), Decimal(0)), Hull(self.packet, fuel_used=jumps)
        return Haul(load[0].days, pay, self._bill(fuel), self._bill(hull))

    def dogfight_bills(self, number: int, raiders: int) -> list[Decimal]:
        """The cost of making her ready after each of some fights with raiders, the least first."""
        self._chance.seed(self.seed)
        bills = []
        for _ in range(number):
            seated = zip(self.packet.stations, self._crew, strict=False)
            seats = [Seat(station, sheet, station.name) for station, sheet in seated]
            ship = Ship(book=self.book, key="s0", name="", hull=Hull(self.packet), seats=seats)
            fly_out([ship], [self.book.bogies[RAIDER]] * raiders, self._dice)
            bills.append(self._bill(ship.hull))
        return sorted(bills)

    def _bill(self, hull: Hull) -> Decimal:
        parts = self.packet.parts
        spares = [
            yard.SpareSupply(p.name, p.fitting, len(parts), spare_price(p.name)) for p in parts
        ]
        return yard.make_ready(hull, FULL_TARIFF, spares).total
