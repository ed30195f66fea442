"""Freight and passengers: what a port's board offers, and what a delivery pays."""

import random
from collections.abc import Iterator, Sequence
from decimal import ROUND_DOWN, Decimal
from math import ceil
from typing import Annotated, NamedTuple

from pydantic import Field

from ...files import Name, Record
from ...numbers import CENT, Price
from ..stars.chart import Chart, cruise_au
from ..stars.entries import World
from .packets import Packet

A_TON_A_DAY = Decimal("0.44")
A_PASSENGER_A_DAY = Decimal("1.75")
FOR_RISK, FOR_HASTE = Decimal("1.5"), Decimal("1.25")
DAYS_OF_GRACE = 2
DAYS_AN_AU = 4
"""The pace that shippers reckon by, whoever carries their goods."""
LONGEST_RUN = 45
"""In days. A port offers longer ones only if it has no others."""
MOST_TONS, MOST_DAYS, LONGEST_COMPLICATION = 999, 999, 500

GOODS = (
    "Tinned beef",
    "Wireless valves",
    "Mining machinery",
    "Seed potatoes",
    "Newsreels and serials",
    "Corrugated iron",
    "Quinine",
    "Mail sacks",
    "Upright pianos",
    "Pitchblende",
    "Bolts of silk",
    "Bottled oxygen",
    "Tractor parts",
    "Coffee in the bean",
    "Ball bearings",
    "Prefabricated chapels",
)
RISKY_GOODS = (
    "Blasting gelatin",
    "A mine's payroll",
    "Radium needles",
    "Agricultural implements",
    "Sealed consular crates",
    "Live specimens",
)
PASSENGERS = (
    "Homesteaders",
    "A touring dance band",
    "Mining engineers",
    "Missionaries",
    "Commercial travelers",
    "A newsreel unit",
)
RISKY_PASSENGERS = ("Exiles without papers", "Witnesses for a trial", "A deposed cabinet")
GOODS_COMPLICATIONS = (
    "Under the top layer are rifles, and the customs at the far end have had a letter about it.",
    "A girl of twelve has made a nest in the third crate. Her father owns the shipping line.",
    "It is insured for ten times its worth, and the shipper has told some pirates the route.",
    "The consignee died last week. Two widows will be on the quay, each with a lawyer.",
    "It was stolen from a Martian, who is following at a polite distance.",
    "Something has laid eggs in the packing straw. They hatch during the first jump.",
    "One crate ticks. It is only a clock, but the one beside it is a homing wireless.",
    "The dockers at the far end are on strike, and this is the cargo that they are striking over.",
)
PASSENGER_COMPLICATIONS = (
    "One is a police spy, and another knows it. Neither means to let the other land.",
    "One more comes down to breakfast than came up the gangway.",
    "The quiet one has the plans of a jump drive sewn into her coat.",
    "One has Venusian fever, and is hiding it under face powder.",
    "They mean to take the ship at the second star, and are very sorry about it.",
    "One of them knew a member of the crew under another name.",
)


class Run(NamedTuple):
    """The way from one port to another, at a freighter's pace."""

    to: str
    """The id of a world."""
    days: int
    jumps: int


class Offer(Record):
    key: int
    name: Name
    tons: Annotated[int, Field(ge=1, le=MOST_TONS)]
    """A passenger, with berth and baggage, takes one."""
    passengers: bool = False
    to: Name
    days: Annotated[int, Field(ge=0)]
    jumps: Annotated[int, Field(ge=0)]
    pay: Price
    within: Annotated[int, Field(ge=1, le=MOST_DAYS)] | None = None
    """For a rush job, the days allowed from signing."""
    risky: bool = False
    complication: Annotated[str, Field(max_length=LONGEST_COMPLICATION)] = ""
    """For referees only."""


def hold_tons(packet: Packet) -> int:
    """A ship of three seats or more has a hold. A fighter has only room behind the seats."""
    seats = len(packet.stations)
    return max(seats, packet.structure * packet.fuel // 50) if seats >= 3 else seats


def runs_from(chart: Chart, start: World) -> list[Run]:
    """The run to each other port that can be reached."""
    runs, reach = [], chart.reach(start.star)
    for world in chart.worlds.values():
        if world.has_port and world.star in reach and world.id != start.id:
            days, jumps = reach[world.star]
            cruises = [(start.au, 0.0), (0.0, world.au)] if jumps else [(start.au, world.au)]
            au = sum(cruise_au(*ends) for ends in cruises)
            runs.append(Run(world.id, days + ceil(au * DAYS_AN_AU), jumps))
    return runs


def roll_offers(
    runs: Sequence[Run], number: int, keys: Iterator[int], chance: random.Random
) -> list[Offer]:
    """A board, with about two offers for each destination so that a hold can be filled."""
    near = [run for run in runs if run.days <= LONGEST_RUN]
    near = near or sorted(runs, key=lambda run: run.days)[:1]
    bound = chance.sample(near, min(len(near), (number + 1) // 2))
    offers: list[Offer] = []
    for run in sorted((bound * number)[:number]):
        offers.append(_offer(run, next(keys), chance, {one.complication for one in offers}))
    return offers


def _offer(run: Run, key: int, chance: random.Random, told: set[str]) -> Offer:
    passengers, risky, hasty = (chance.random() < odds for odds in (1 / 4, 1 / 6, 1 / 6))
    names: Sequence[str]
    troubles: Sequence[str]
    if passengers:
        names, troubles = RISKY_PASSENGERS if risky else PASSENGERS, PASSENGER_COMPLICATIONS
        tons, rate = chance.randint(2, 6), A_PASSENGER_A_DAY
    else:
        names, troubles = RISKY_GOODS if risky else GOODS, GOODS_COMPLICATIONS
        tons, rate = chance.randint(8, 24), A_TON_A_DAY
    rate *= (FOR_RISK if risky else 1) * (FOR_HASTE if hasty else 1)
    untold = [one for one in troubles if one not in told] or troubles
    haggled = Decimal(chance.randint(60, 140)) / 100
    return Offer(
        key=key,
        name=chance.choice(names),
        tons=tons,
        passengers=passengers,
        pay=Decimal(max(1, round(rate * haggled * tons * run.days))),
        within=min(MOST_DAYS, run.days + DAYS_OF_GRACE) if hasty else None,
        risky=risky,
        complication=chance.choice(untold) if risky or chance.random() < 1 / 4 else "",
        **run._asdict(),
    )


def earned(pay: Decimal, *, signed_for: int, delivered: int, late: bool) -> Decimal:
    """What a delivery pays: its share of the tons that were signed for, and half if late."""
    share = pay * min(delivered, signed_for) / signed_for
    return (share / 2 if late else share).quantize(CENT, ROUND_DOWN)
