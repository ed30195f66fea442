"""A ship's visit to a port, and the market that is rolled for it."""

import random
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cached_property

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.ships.freight import Offer, Run, earned, hold_tons, runs_from
from rsecampaign.rules.rocketship.ships.market import Market, Ware, roll_market
from rsecampaign.rules.rocketship.ships.voyage import GROUNDED
from rsecampaign.rules.rocketship.ships.yard import SpareSupply, Tariff
from rsecampaign.rules.rocketship.stars.entries import World

from .aboard import Aboard
from .charts import chart_of
from .models import Cargo, Port

# Clear of the keys of a first market that was looked at and never stored.
_AFTER_THE_FIRST = 100


def port_near(aboard: Aboard) -> World | None:
    """The world that she is at, if it has a port that the players know of."""
    world = chart_of(aboard.campaign).worlds.get(aboard.where.world)
    return world if world and world.has_port else None


def port_of(aboard: Aboard) -> World | None:
    """The port that she is lying in, and can do business with."""
    return port_near(aboard) if aboard.where.berth in GROUNDED and not aboard.fight else None


def begin_visits(tap: Tap, ships: Sequence[Aboard]) -> None:
    """Rolls a market at each port that had no ship until now. Call it before they are saved."""
    occupied = {aboard.vessel.world for aboard in ships}
    for aboard in {one.where.world: one for one in ships}.values():
        if (
            aboard.where.world not in occupied
            and aboard.where.world
            and (world := port_near(aboard))
        ):
            visit = Visit(aboard, world)
            visit.save(tap, visit.rolled(visit.market.next_key if visit.row else _AFTER_THE_FIRST))


def pay_for(lot: Cargo, day: date) -> Decimal:
    """What a lot of freight would earn if it were delivered on `day`."""
    late = bool(lot.due_on and lot.due_on < day)
    return earned(lot.pay, signed_for=lot.signed_for, delivered=lot.quantity, late=late)


class Manifest:
    """What a ship carries."""

    def __init__(self, aboard: Aboard) -> None:
        self.aboard, self.campaign, self.book = aboard, aboard.campaign, aboard.ship.book

    @cached_property
    def today(self) -> date:
        return clock_of(self.campaign).day

    @cached_property
    def hold(self) -> list[Cargo]:
        return list(self.aboard.vessel.hold.filter(quantity__gt=0).order_by("pk"))

    @property
    def freight(self) -> list[Cargo]:
        return [lot for lot in self.hold if lot.bound_for]

    @property
    def room(self) -> int:
        """In tons. Only freight counts against it."""
        return max(0, hold_tons(self.aboard.packet) - sum(lot.quantity for lot in self.freight))

    def name_of(self, world_id: str, *, referee: bool) -> str:
        chart = chart_of(self.campaign, referee=referee)
        if not (world := chart.worlds.get(world_id)):
            return "a port off the chart"
        return f"{world.name}, {chart.stars[world.star].name}"


class Visit(Manifest):
    """A ship at a world's port. Every ship there shares one market."""

    def __init__(self, aboard: Aboard, world: World) -> None:
        super().__init__(aboard)
        self.world, self.name = world, world.name
        self.row = Port.objects.filter(campaign=self.campaign, world_id=world.id).first()

    @cached_property
    def market(self) -> Market:
        # A ship that was launched here never arrived, so her market is stored when first changed.
        return Market.model_validate(self.row.market) if self.row else self.rolled(1)

    def rolled(self, first_key: int) -> Market:
        """A fresh market. It is seeded, so undoing an arrival cannot fish for a better one."""
        chance = random.Random(f"{self.campaign.pk} {self.world.id} {first_key}")
        return roll_market(self.book, self.world, self.runs, chance, first_key)

    def save(self, tap: Tap, market: Market) -> None:
        stored, self.market = market.model_dump(mode="json"), market
        if self.row:
            tap.change(self.row, market=stored)
        else:
            row = Port(campaign=self.campaign, world_id=self.world.id, market=stored)
            self.row = tap.create(row)

    @cached_property
    def runs(self) -> list[Run]:
        return runs_from(chart_of(self.campaign), self.world)

    @property
    def tariff(self) -> Tariff:
        tariff = self.market.tariff
        return tariff if self.book.ports_charge else tariff.with_free_supplies()

    def offers(self, *, referee: bool) -> list[Offer]:
        """The board, without any offer for a world that has since been hidden."""
        known = chart_of(self.campaign, referee=referee).worlds
        return [offer for offer in self.market.offers if offer.to in known]

    def offer(self, key: int, *, referee: bool) -> Offer:
        if offer := next((one for one in self.offers(referee=referee) if one.key == key), None):
            return offer
        raise Refusal(f"That offer is no longer on the board at {self.name}.")

    def ware(self, key: int) -> Ware:
        if ware := next((one for one in self.market.wares if one.key == key), None):
            return ware
        raise Refusal(f"That is not for sale at {self.name}.")

    def bid(self, lot: Cargo) -> Decimal | None:
        return self.market.bid(self.book, lot.name, lot.fitting, worn=lot.worn)

    @property
    def deliverable(self) -> list[Cargo]:
        return [lot for lot in self.freight if lot.bound_for == self.world.id]

    def own_spares(self) -> list[tuple[Cargo, SpareSupply]]:
        lots = sorted((lot for lot in self.hold if lot.fitting), key=lambda lot: lot.worn)
        return [(s, SpareSupply(s.name, s.fitting, s.quantity, worn=s.worn)) for s in lots]

    def shelved_spares(self) -> list[tuple[Ware, SpareSupply]]:
        wares = (ware for ware in self.market.wares if ware.fitting)
        return [(w, SpareSupply(w.name, w.fitting, w.stock, w.price)) for w in wares]
