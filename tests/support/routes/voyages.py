from types import SimpleNamespace

from ships.models import Ship
from ships.rocketship.models import Cargo, Vessel

from ..ships import Flight
from . import EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    theirs = Flight(table, "other-woman")
    ship = Flight(table, "me-109")
    table.referee.taps("reveal", ship, "pilot", control=12)
    table.ann.taps("load", ship, name="Tea", quantity=3)
    Vessel.objects.update(berth="space", upkeep_due=1, fuel_used=1, damage=5, repairs=3)
    return SimpleNamespace(
        ship=ship.pk,
        other=theirs.pk,
        hero=table.joe,
        cargo=Cargo.objects.get().pk,
        gun=table.item(table.joe, "rifle").pk,
    )


def foreign(table, s):
    ship = Ship.objects.create(campaign=table.elsewhere, name="Theirs")
    vessel = Vessel.objects.create(ship=ship, packet_id="me-109")
    cargo = Cargo.objects.create(vessel=vessel, name="Gin")
    gun = table.item(table.stranger, "rifle")
    return {"ship": ship.pk, "hero": table.stranger, "cargo": cargo.pk, "gun": gun.pk}


def routes(s):
    ship, pilot = s.ship, (s.ship, "pilot")
    return {
        "vessels:start_tray": [get(REFEREE)],
        "vessels:start_dogfight": [post(REFEREE, ships=s.ship, template="regular", number=2)],
        "ships": [get(MEMBERS)],
        "vessels:hangar": [get(MEMBERS), get(MEMBERS, live=0)],
        "vessels:packet_tray": [get(MEMBERS, packet="hurricane")],
        "vessels:launch": [post(MEMBERS, packet="hurricane", name="Gale")],
        "vessels:newest_ship": [get(MEMBERS)],
        "vessels:clock_tray": [get(REFEREE)],
        "vessels:set_clock": [post(REFEREE, day="2036-05-01", hour=3)],
        "vessels:overview": [get(MEMBERS, ship), get(MEMBERS, ship, live=0)],
        "vessels:manage_ship": [get(EDITORS, ship)],
        "vessels:rename_ship": [post(EDITORS, ship, name="Gale")],
        "vessels:set_ship_deleted": [post(REFEREE, ship, on="yes")],
        "vessels:seat_tray": [get(MEMBERS, *pilot)],
        "vessels:take_seat": [post(EDITORS, s.other, "pilot", hero=s.hero)],
        "vessels:leave_seat": [post(EDITORS, *pilot)],
        "vessels:try_control": [post(EDITORS, *pilot, control=1)],
        "vessels:reveal": [post(REFEREE, *pilot, control=1)],
        "vessels:cargo_tray": [get(EDITORS, ship, cargo=s.cargo)],
        "vessels:load": [post(EDITORS, ship, name="Fuel pump", quantity=1, fitting="Metric")],
        "vessels:unload": [post(EDITORS, ship, cargo=s.cargo, quantity=1, hero=s.hero)],
        "vessels:stow": [post(EDITORS, ship, hero=s.hero, item=s.gun, quantity=1)],
        "vessels:maneuver": [post(EDITORS, ship, berth="port", place="Ceres")],
        "vessels:cruise_tray": [get(EDITORS, ship, au="1.5", berth="star")],
        "vessels:cruise": [post(EDITORS, ship, au="1.5", berth="star", place="Sol")],
        "vessels:wait": [post(EDITORS, ship, hours=30)],
        "vessels:resupply": [post(REFEREE, ship, override="yes")._replace(refused_with=(403, 409))],
        "vessels:repair": [post(EDITORS, ship, job="structure")],
        "vessels:chore_tray": [get(EDITORS, ship, chore="upkeep")],
        "vessels:chore": [post(EDITORS, ship, chore="upkeep", psyche="logic-1")],
    }
