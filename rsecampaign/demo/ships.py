"""The demo's ships: a freighter in the second turn of a dogfight, and a German prize in port."""

from collections.abc import Iterator
from contextlib import contextmanager

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap, tapping
from rsecampaign.rules.rocketship.rolls import PLAIN
from rsecampaign.rules.rocketship.ships.moves import most_rounds
from ships.rocketship.actions import crew, dogfight, hold, panel, port, voyage
from ships.rocketship.fleet import Fleet
from ships.rocketship.ports import Visit

from .party import Party

PLACEMENTS = {
    "pilot": "control control communications communications defense:b1 defense:b1",
    "navigator": "sensors sensors aim:b3 aim:b3",
    "dorsal-gunner": "aim:b1 aim:b1 defense:b1 defense:b2",
    "belly-gunner": "aim:b2 aim:b2 defense:b2 defense:b3",
    "engineer": "shields shields velocity velocity",
}
CARGO = [
    ("Crates of Martian tea", 40, ""),
    ("Fuel pump", 1, "Whitworth"),
    ("Gyroscope", 1, "Metric"),
]


@contextmanager
def _as(member: Member) -> Iterator[tuple[Tap, Fleet]]:
    with tapping(member) as tap:
        yield tap, Fleet(tap.campaign)


def add_ships(party: Party, ship: int) -> None:
    with _as(party.referee) as (tap, fleet):
        packet, earth = fleet.book.packets["me-109"], fleet.book.worlds["earth"]
        crew.launch(tap, packet=packet, name="Finders Keepers", world=earth)
    with _as(party.referee) as (tap, fleet):
        visit = Visit(fleet.aboard(ship), fleet.book.worlds["ceres"])
        port.take_freight(tap, visit=visit, offer=max(visit.market.offers, key=lambda o: o.pay))
    for name, quantity, fitting in CARGO:
        with _as(party.referee) as (tap, fleet):
            aboard = fleet.aboard(ship)
            hold.load(tap, aboard=aboard, name=name, quantity=quantity, fitting=fitting, worn=False)
    players = {}
    for station, hero_id in zip(PLACEMENTS, party.crew, strict=True):
        players[station] = party.players[hero_id]
        with _as(players[station]) as (tap, fleet):
            aboard, hero = fleet.aboard(ship), fleet.heroes[hero_id]
            crew.take_seat(tap, fleet, aboard=aboard, place=aboard.place(station), hero=hero)
    with _as(players["navigator"]) as (tap, fleet):
        voyage.maneuver(tap, fleet, aboard=fleet.aboard(ship), berth="space", place="Ceres")
    _ambush(party, ship)
    for station, member in players.items():
        _first_turn(party, member, ship, station)
    while (fight := Fleet(party.campaign).open_fight).turn == 1:
        with _as(party.referee) as (tap, fleet):
            dogfight.step(tap, fleet, turn=1, phase=fight.phase, force=True, roller=party.dice)
    with _as(players["engineer"]) as (tap, fleet):
        aboard = fleet.aboard(ship)
        panel.set_ready(tap, fleet, aboard=aboard, place=aboard.place("engineer"), ready=True)


def _ambush(party: Party, ship: int) -> None:
    with _as(party.referee) as (tap, fleet):
        dogfight.scramble(tap, fleet, aboard=fleet.aboard(ship))
    for bogie in ("ace", "regular", "rocketeer"):
        with _as(party.referee) as (tap, fleet):
            template = fleet.book.bogies[bogie]
            dogfight.add_bogie(tap, fleet, template=template, packet=None, roller=party.dice)


def _first_turn(party: Party, member: Member, ship: int, station: str) -> None:
    for on in PLACEMENTS[station].split():
        with _as(member) as (tap, fleet):
            aboard = fleet.aboard(ship)
            panel.move_die(
                tap, fleet, aboard=aboard, place=aboard.place(station), on=on, lift=False
            )
    with _as(member) as (tap, fleet):
        aboard = fleet.aboard(ship)
        place = aboard.place(station)
        for weapon in aboard.packet.weapons:
            if place.seat.has(weapon.id):
                aim = next(on for on in place.seat.dice if on.startswith("aim:"))
                panel.fire(
                    tap,
                    fleet,
                    aboard=aboard,
                    place=place,
                    weapon=weapon,
                    target=aim.removeprefix("aim:"),
                    rounds=most_rounds(weapon),
                    attempt=PLAIN,
                    dice=party.dice,
                )
